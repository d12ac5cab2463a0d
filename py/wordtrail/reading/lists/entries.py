"""The last step in reading a word list: keep each real word once, and record the rest."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import lt
from typing import NamedTuple
from unicodedata import normalize

from wordtrail.errors import MAX_LETTERS, MAX_WORDS, InputError
from wordtrail.letters import fold, fold_all, is_letter
from wordtrail.reading.record import Record, Span

# Quotes, emphasis, closing punctuation, and the marks that tournament lists put after a word.
_WRAPPING = ' \t"“”„«»`*_~…。#+$%^&:;,'


class WordList(NamedTuple):
    entries: list[str]
    notes: list[str]
    phrases: bool | None = None
    """Whether text with spaces was read as one phrase; None if the list raised no such doubt."""


def too_many_words() -> InputError:
    return InputError(f"The list is too long: the limit is {MAX_WORDS // 10**6} million words.")


def entries_of(cells: list[str], record: Record) -> list[str]:
    """The entries in these cells, which are what is left of the record's text, in order."""
    if len(cells) > MAX_WORDS:
        raise too_many_words()
    letters, words, unwanted = "".join(cells), cells, {}
    if not letters.isascii() and normalize("NFC", letters) != letters:
        words = [normalize("NFC", word) for word in words]
    if not (letters.isalpha() and all(words)):
        are_numbers = sum(map(str.isdecimal, words)) * 10 > len(words) * 9
        words = [word if word.isalpha() else _word_in(word, are_numbers) for word in words]
        unwanted = {at: "non-word" for at, word in enumerate(words) if not word}
    # Folding can lengthen a word, as ß becomes ss, but never by more than a few times.
    if max(map(len, words), default=0) > MAX_LETTERS // 4:
        long = (at for at, w in enumerate(words) if w[MAX_LETTERS // 4 :] and fold(w)[MAX_LETTERS:])
        unwanted |= dict.fromkeys(long, "overlong word")
    # Capitals alone tell words apart as well as their keys would, and need no second copy.
    is_capitals = letters.isascii() and letters.encode().isalpha() and letters.encode().isupper()
    keys = words if is_capitals else fold_all(words, accents=True)
    unwanted = dict.fromkeys(_repeats(keys), "duplicate") | unwanted
    if not unwanted:
        return words
    spans: dict[str, list[Span]] = {}
    for at, span in enumerate(_places(cells[: max(unwanted) + 1], record.left)):
        if at in unwanted:
            spans.setdefault(unwanted[at], []).append(span)
    for reason, places in spans.items():
        record.take(places, reason)
    return [word for at, word in enumerate(words) if at not in unwanted]


def _word_in(cell: str, are_numbers: bool) -> str:
    """The cell unwrapped, or nothing if it is no word. Numbers are words in a list of numbers."""
    if cell[:1].isalpha() and cell.replace("'", "").isalpha():
        return cell
    word = " ".join(cell.strip(_WRAPPING).split())
    if word[:1] + word[-1:] in ("''", "‘’", "()", "[]"):
        word = word[1:-1]
    if " " not in word:  # A phrase keeps its punctuation, as in `Sammy Davis Jr.`
        word = (word.removesuffix(".") if word.count(".") == 1 else word).strip("!?¡¿")
    key = fold(word.strip("!?¡¿"), accents=True)
    is_word = key.isalnum() or (bool(key) and all(map(is_letter, key)))
    return word if is_word and (are_numbers or any(map(str.isalpha, word))) else ""


def _repeats(keys: Sequence[str]) -> list[int]:
    # Most long lists are in order, which is quicker to check than a set is to build.
    if all(map(lt, keys, islice(keys, 1, None))) or len(set(keys)) == len(keys):
        return []
    first: dict[str, int] = {}
    return [at for at, key in enumerate(keys) if first.setdefault(key, at) != at]


def _places(cells: list[str], text: str) -> Iterator[Span]:
    """Where each cell is. One that code spelled with escapes has no place."""
    end = len(text) - len(text.lstrip())
    for cell in cells:
        start = text.find(cell, end, end + len(cell) + 100_000)
        yield (start, end := start + len(cell)) if start >= 0 else (0, 0)
