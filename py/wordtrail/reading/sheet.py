"""Reading plain text as a sheet: its likeliest grid, and the word bank among the other lines."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from wordtrail.board import HOLE, Board, make_board
from wordtrail.errors import InputError
from wordtrail.games import Game
from wordtrail.reading.bank import read_bank
from wordtrail.reading.boards.candidates import Weighing
from wordtrail.reading.boards.lines import Line
from wordtrail.reading.boards.tiles import Grid, is_even
from wordtrail.reading.evidence import Evidence
from wordtrail.reading.lists.entries import WordList
from wordtrail.reading.record import Choice, Record
from wordtrail.reading.text import sample, share

Kind = Literal["board", "words"]
_TITLE = r".*:\s*|(?=.*[A-Z])(?=.*[a-z])[^:]*"
Reading = tuple[Board, Grid, WordList, Record]


class Reader(NamedTuple):
    """A text, and all that bears on how to read it."""

    text: str
    game: Game
    phrases: bool | None
    choices: Sequence[Choice]
    is_word: Callable[[str], bool]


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


def _is_board(other: Grid, first: Grid) -> bool:
    """Whether a second grid is a board or a solution, and not a bank of words of one length."""
    rows = list(map("".join, other.rows))
    if other.rows == first.rows or (other.written == "tiles" and is_even(other.rows)):
        return True
    is_alike = other.written == "tiles" or len(other.rows[0]) in (len(rows), len(first.rows[0]))
    return is_alike and share(Evidence(first.rows).holds, rows) < 0.3


def checked_board(grid: Grid) -> Board:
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
