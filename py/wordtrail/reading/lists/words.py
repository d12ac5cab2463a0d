"""Word lists: skip what is not an entry, and part the rest. Also the list's written form."""

import re
from collections.abc import Iterable
from contextlib import suppress

from wordtrail.errors import MAX_WORDS, InputError, quoted
from wordtrail.reading.code.literals import find_literals, is_code, take_words, word_lists
from wordtrail.reading.evidence import Evidence, Rows, tokens
from wordtrail.reading.lists.columns import SMALL_WORD, skip_all_but_words
from wordtrail.reading.lists.entries import WordList, entries_of, too_many_words
from wordtrail.reading.lists.titles import BULLETS, skip_markup, skip_titles
from wordtrail.reading.record import Record
from wordtrail.reading.text import check_length, has_text, sample, share, tidy

EXACT = "# One entry a line"
"""Under this first line, each line is an entry just as it stands."""
_STEMS_ONLY = "Read a hunspell dictionary, which holds stems only: no plurals or endings."
_SIGNS = ' \t,;|/:#%([*+=_.)"–—0123456789' + BULLETS
"""A text with none of these is a bare list, an entry a line."""
_LAST_AND = r"(?:[^,\s]*+,\s*+){2,}+((\w++ )?and [^,\n]++)"
"""A list of single words that ends as a sentence does: `otter, newt, carp and toad`."""
_BETWEEN = r"(?:[\n\t,;|]|(?<![:/<*])/| (?= ))[\s,;|]*+"


def read_words(text: str, *, phrases: bool | None = None, rows: Rows = ()) -> WordList:
    """The word list in the text. `phrases` says whether text with spaces is one entry.

    The `rows` of the board that it is for, if known, settle doubts.
    """
    return required(words_in(Record(tidy_list(text)), phrases, Evidence(rows)))


def write_words(entries: Iterable[str]) -> str:
    """The text that `read_words` reads as these very entries, which are one to a line."""
    lines = [line for entry in entries if (line := " ".join(entry.split()))]
    text = "".join([line + "\n" for line in lines])
    with suppress(InputError):
        if not lines or read_words(text).entries == lines:
            return text
    return f"{EXACT}\n{text}"


def tidy_list(text: str) -> str:
    check_length(len(text))
    return text if is_exact(text) and "\0" not in text else tidy(text)


def is_exact(text: str) -> bool:
    return bool(re.match(rf"\s*+{EXACT}[ \t]*+[\r\n]", text))


def required(found: WordList) -> WordList:
    if not found.entries:
        raise InputError(" ".join(["The word list has no words: enter some.", *found.notes[-1:]]))
    return found


def words_in(record: Record, phrases: bool | None, evidence: Evidence) -> WordList:
    """The word list in what is left of the text. It may be empty."""
    _refuse_if_too_long(record.left)
    if is_exact(record.left):
        record.skip(rf"\A\s*+({EXACT})", "marker")
        lines = (" ".join(line.split()) for line in record.left.splitlines())
        return WordList(list(filter(None, lines)), record.notes())
    if is_code(record.left) and (lists := word_lists(find_literals(record.left))):
        return parted(take_words(record, lists), record, phrases, evidence)
    skip_titles(record, evidence)
    body = record.left.strip()
    if not any(sign in body for sign in _SIGNS):
        return WordList(entries_of(body.split(), record), record.notes())
    if _is_hunspell(sample(body)):
        record.skip(r"\A\s*+(\d++)$|([/\t].*+| \w\w:.*+)", "marker")
        record.assumptions.append(_STEMS_ONLY)
        return parted(_cells(record), record, phrases, evidence)
    is_parted = skip_markup(record) | skip_all_but_words(record, evidence)
    last = re.fullmatch(_LAST_AND, record.left.strip()[-2000:])
    if last and not (last[2] and (phrases or evidence.holds(last[1]))):
        record.skip(r"\b(and) (?=[^,\n]*+\s*+\Z)", "marker")
    cells = _cells(record)
    return parted(cells, record, phrases, evidence, is_parted or _are_phrases(cells))


def _refuse_if_too_long(text: str) -> None:
    """Count what is surely too many entries without splitting them. The exact count comes last."""
    if len(text) > MAX_WORDS * 2:
        lines = max(1, text.count("\n") - text.count("\n\n") * 2)
        signs = max(map(text.count, ",;\t|"))
        is_table = signs < lines * 50 and (
            signs < lines * 4 or bool(re.search(r"[\d ]", text[:9999]))
        )
        is_table |= text.lstrip()[:1] in "[{"
        if (lines if is_table else signs) > MAX_WORDS + 100:
            raise too_many_words()


def _is_hunspell(some: list[str]) -> bool:
    if some[:1] and some[0].isdecimal():
        return share(r"^[^/\s]++/[^/\s]++(?:\s|$)", some) > 0
    return share(r"^[^/\s]*[^/\sA-Z]/[A-Z\d]++$", some) > 0.1


def _cells(record: Record) -> list[str]:
    cells = re.split(_BETWEEN, record.left, maxsplit=MAX_WORDS + 2)
    return [cell.strip() for cell in cells if cell.isalpha() or has_text(cell)]


def _are_phrases(cells: list[str]) -> bool:
    """Whether a line with spaces is likelier one phrase than several words."""
    some = cells[:: len(cells) // 600 + 1]
    spaces = [len(cell.split(maxsplit=20)) - 1 for cell in some]
    if len(some) > 1 and max(spaces) < 8 and share(f"^(?=.* ).*{SMALL_WORD}", some) >= 0.5:
        return True
    if len(some) > 1 and spaces.count(1) * 2 > len(some):
        # Two columns would give two words to every line, and seldom names or a word twice.
        words = " ".join(some).split()
        if max(spaces) > 1 or len(set(words)) < len(words) or all(map(str.istitle, words)):
            return True
    full = spaces[:-1] if len(some) > 1 and min(spaces[:-1]) > 1 else spaces
    return full.count(0) * 10 > len(full) and sum(spaces) < len(some) * 2.5


def parted(
    cells: list[str], record: Record, phrases: bool | None, evidence: Evidence, guess: bool = True
) -> WordList:
    """The list, with each cell that has spaces taken as a phrase or as several words."""
    spaced = [cell for cell in cells if " " in cell]
    if not spaced:
        return WordList(entries_of(cells, record), record.notes())
    verdicts = {cell: _is_phrase(cell, evidence) for cell in spaced[:500] if phrases is None}
    known = {cell: verdict for cell, verdict in verdicts.items() if verdict is not None}
    usual = guess if phrases is None else phrases
    usual = sum(known.values()) * 2 >= len(known) if known else usual
    pieces = ([c] if known.get(c, usual) else c.split(maxsplit=MAX_WORDS) for c in cells)
    entries = entries_of([piece for some in pieces for piece in some], record)
    how = "one phrase" if (is_phrase := known.get(spaced[0], usual)) else "separate words"
    return WordList(entries, [*record.notes(), f"Read {quoted(spaced[0])} as {how}."], is_phrase)


def _is_phrase(cell: str, evidence: Evidence) -> bool | None:
    """What the grid says: it holds the cell whole, or its words one by one, or neither."""
    found = [evidence.holds(word) for word in tokens(cell[:500])]
    return evidence.holds(cell) or (False if sum(found) > max(1, len(found) / 2) else None)
