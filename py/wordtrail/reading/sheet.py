"""Reading plain text as a sheet: its likeliest grid, and the word bank among the other lines.

A line is skipped only if it looks like something else and its words are not in the grid.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from wordtrail.board import HOLE, Board, make_board
from wordtrail.errors import InputError
from wordtrail.games import Game
from wordtrail.languages import Language
from wordtrail.reading.boards.candidates import Weighing
from wordtrail.reading.boards.lines import Line
from wordtrail.reading.boards.tiles import WrittenBoard
from wordtrail.reading.evidence import Evidence, tokens
from wordtrail.reading.lists.titles import is_sentence, words_heading
from wordtrail.reading.lists.words import WordList, words_in
from wordtrail.reading.record import Choice, Record
from wordtrail.reading.text import first_lines, has_text, sample, share

Kind = Literal["board", "words"]
Reading = tuple[Board, WrittenBoard, WordList, Record]
_TITLE = r".*:\s*|(?=.*[A-Z])(?=.*[a-z])[^:]*"
_MOST_LINES = 600
"""Later lines can only be a long word list."""
_ANSWERS = (
    r'(?i)[\s#*="-]*+(?:(?P<output>(?:output|expected|explanation)\W*:|example \d)'
    r"|(?:answers?|solutions?|key)(?: key)?(?:(?: \([^()]*+\))?:|(?=\W*+$)))"
)
_REMARK = (
    r"[^\d\s][.!?]$|[:©]|www\.|\.com\b|^sep=|^[\W\d]++$|^\w(?: ++\w){2,}+$|^\w++\d,\w++\d,"
    r"|(?i:^(?:page|score|time|name|date)\s++[\d_]|^\W*+(?:board|grid|puzzle|letters)\W*+$)"
)
_LEADING_WORD = r"^(?!.*__)(?:[^\W\d]++(?: \w++)??(?= ?[:=(\t]| [-–—] |  )|[A-Z]++(?= .*[a-z\d]))"


class Reader(NamedTuple):
    """A text, and all that bears on how to read it."""

    text: str
    game: Game
    phrases: bool | None
    choices: Sequence[Choice]
    language: Language

    def is_word(self, text: str) -> bool:
        return text[:40].isalpha() and self.language.lists(self.language.key(text[:40]))


class Doubt(InputError):
    """The text may be meant as one of `kinds`, but only the person can say so."""

    def __init__(self, message: str, code: str, *kinds: Kind) -> None:
        super().__init__(message)
        self.code, self.kinds = code, kinds


class NoGrid(InputError):
    def __init__(self) -> None:
        super().__init__("There is no grid here, only words: put each row on its own line.")


def read_sheet(reader: Reader) -> Reading:
    record = Record(reader.text, reader.choices)
    if not re.search(r"[^\W_]|[?*]", record.left):
        raise InputError("The board is empty: enter some letters.")
    weighing = Weighing(record, reader.game, reader.is_word)
    best, *others = weighing.grids() or [weighing.alone(_main_line(weighing.lines))]
    rows, evidence = best.grid.rows, Evidence(best.grid.rows)
    try:
        board = checked_board(best.grid)
    except InputError as fault:
        is_list = len(rows) > 2 * len(rows[0]) or share(reader.is_word, map("".join, rows)) > 0.3
        if best.is_sure() and not is_list:
            raise Doubt(str(fault), "ragged", "words") from None
        raise
    if best.header and (size := best.header.size) and size not in (board[:2], board[1::-1]):
        stated, actual = f"{size[0]}×{size[1]}", f"{board.height}×{board.width}"
        raise InputError(f"The header says {stated} but the grid is {actual}: correct one of them.")
    record.take([best.header.span] if best.header else [], "size")
    record.take([line.label for line in best.lines], "label")
    record.take([line.span for line in best.lines], "board")
    for other in (one for one in others if one.is_sure() and _is_board(one.grid, best.grid)):
        start, end = other.lines[0].start, other.lines[-1].span[1]
        between = sample(record.left[best.lines[-1].start : start])
        is_next_puzzle = any(evidence.share_of(line) > 0.5 for line in between)
        record.skip_lines([(start, len(record.text) if is_next_puzzle else end)], "other board")
    words = read_bank(record, evidence, best.lines[0].start, reader.phrases)
    return board, best.grid, words, record


def _is_board(other: WrittenBoard, first: WrittenBoard) -> bool:
    """Whether a second grid is a board or a solution, and not a bank of words of one length."""
    rows = list(map("".join, other.rows))
    if other.rows == first.rows or (other.written == "tiles" and other.is_even):
        return True
    is_alike = other.written == "tiles" or len(other.rows[0]) in (len(rows), len(first.rows[0]))
    return is_alike and share(Evidence(first.rows).holds, rows) < 0.3


def checked_board(grid: WrittenBoard) -> Board:
    board = make_board(grid.rows)
    if all(tile.face == HOLE for tile in board.tiles):
        raise InputError("The board is empty: it has only holes, so enter some letters.")
    return board


def _main_line(lines: list[Line]) -> int:
    """The line that holds most of a text that has no rows, titles apart."""
    rest = [line for line in lines if not line.size] or lines
    untitled = [n for n in rest if n.kind != "prose" or not re.fullmatch(_TITLE, n.text[:300])]
    sizes = [len(line.text.strip()) for line in untitled or rest]
    if not sizes or max(sizes) * 3 < sum(sizes) * 2 or (rest[1:] and max(sizes) < 9):
        raise NoGrid
    return lines.index((untitled or rest)[sizes.index(max(sizes))])


class _Line(NamedTuple):
    start: int
    end: int
    text: str
    is_found: bool
    paragraph: int


def read_bank(record: Record, evidence: Evidence, grid: int, phrases: bool | None) -> WordList:
    """The words in what is left of a sheet, whose grid started at `grid`."""
    _skip_answers(record, _lines(record, evidence, grid))
    lines = _lines(record, evidence, grid)
    has_bank = any(line.is_found for line in lines)
    headings, others, is_headed = [], [], False
    for _, group in groupby(lines, lambda line: line.paragraph):
        paragraph, unsure = list(group), []
        for line in paragraph:
            if end := _end_of_heading(line, evidence):
                headings.append((line.start, line.start + end))
                is_headed = is_headed or bool(words_heading(line.text))
            elif not line.is_found and _is_remark(line.text.strip(' \t,;"'), is_headed, has_bank):
                others += [line] if has_bank or evidence.share_of(line.text) < 0.4 else []
            elif not is_headed:
                unsure.append(line)
        is_found = any(line.is_found for line in paragraph)
        if unsure and not is_found and not _is_bank(unsure, unsure[0].start < grid, has_bank):
            others += unsure
        is_headed = is_headed and bool(headings) and paragraph[-1].start == headings[-1][0]
    record.skip_lines(headings, "heading")
    record.skip_lines([line[:2] for line in sorted(others) if line.start < grid], "title line")
    record.skip_lines([line[:2] for line in sorted(others) if line.start >= grid], "line")
    return words_in(record, phrases, evidence)


def _lines(record: Record, evidence: Evidence, grid: int) -> list[_Line]:
    lines, paragraph = [], 0
    for start, text in first_lines(record.left, _MOST_LINES):
        paragraph += not has_text(text) or start == grid
        if has_text(text):
            first = re.search(_LEADING_WORD, text[:200].lstrip(" \t*•-.)0123456789"))
            body = text.partition(":")[2] or text
            enough = 0.9 if is_sentence(body) or ":" in body or len(tokens(body)) < 3 else 0.5
            is_found = evidence.share_of(body) > enough or evidence.holds(first[0] if first else "")
            lines.append(_Line(start, start + len(text), text, is_found, paragraph))
    return lines


def _skip_answers(record: Record, lines: list[_Line]) -> None:
    """Skip from a heading such as `Answer key` to the next bank, unless the key is the bank."""
    for at, line in enumerate(lines):
        is_listed = line.is_found or (at and lines[at - 1].paragraph == line.paragraph)
        is_entry = is_listed and line.text.strip(" \t,;|").isalpha()
        if not is_entry and (heading := re.match(_ANSWERS, line.text)):
            banks = (n.start for n in lines[at + 1 :] if words_heading(n.text) and not n.is_found)
            end = len(record.text) if heading["output"] else next(banks, len(record.text))
            has_bank = any(n.is_found and not line.start <= n.start < end for n in lines)
            end = end if has_bank or heading["output"] else line.start + heading.end()
            return record.skip_lines([(line.start, end)], "answer key")
    return None


def _end_of_heading(line: _Line, evidence: Evidence) -> int:
    """Where a heading ends, such as `Words to find:` or the `Fruits:` of `Fruits: fig, lime`."""
    label, colon, rest = line.text.partition(":")
    heading = words_heading(line.text)
    if colon and not label.strip().isdecimal():
        is_group = (heading or re.match(r"\D*,\D*,", rest)) and not is_sentence(rest)
        is_heading = is_group or not rest.strip(' \t,;*"') or evidence.share_of(rest) > 0.6
        return len(label) + 1 if is_heading else 0
    return heading.end() if heading and not evidence.holds(line.text) else 0


def _is_remark(text: str, is_headed: bool, has_bank: bool) -> bool:
    if is_sentence(text) and (has_bank or not text[0].isdecimal()):
        return True
    is_entry = re.match(r"[-•*]\s|\d++[.)]|\D++,\D++,", text) or (is_headed and " " not in text)
    return not is_entry and bool(re.search(_REMARK, text[:500]))


def _is_bank(lines: list[_Line], is_above: bool, has_bank: bool) -> bool:
    """Whether lines with no heading, and no word in the grid, are still words to look for."""
    texts = [line.text.strip(" \t,;")[:500] for line in lines]
    is_parted = any(re.search(r"\w\w\W?[,;\t] ?\W?[^\W\d]{2,}+\W?(?:[,;\t]|$)", t) for t in texts)
    if is_above:
        return is_parted or (len(texts) > 2 and (not has_bank or "".join(texts).count(" ") < 2))
    return len(texts) > 1 or is_parted or not re.fullmatch(r"[A-Z]\S*[a-z] \S++", texts[0])
