"""Reading a paste: is it a board, a word list or both, and what was left out?"""

import re
from typing import Literal, NamedTuple

from wordtrail.board import HOLE, Board, make_board
from wordtrail.errors import MAX_SIDE, InputError
from wordtrail.games import WORD_SEARCH_II, Game
from wordtrail.languages import english
from wordtrail.reading.bank import words_after_code, words_around
from wordtrail.reading.code import Program, grid_in_code, has_table
from wordtrail.reading.entries import WordList
from wordtrail.reading.grid import Grid
from wordtrail.reading.literals import Strings, find_literals
from wordtrail.reading.sheet import Sheet, find_grid, no_grid
from wordtrail.reading.text import tidy
from wordtrail.reading.tiles import is_even, is_whole
from wordtrail.reading.words import read_words, words_in_code, words_in_text

Kind = Literal["board", "words"]


class Paste(NamedTuple):
    board: Board | None
    """As written: the game has not yet turned Q into Qu."""
    words: WordList | None
    game: Game | None
    """The game that the text itself calls for."""
    notes: list[str]
    """What was skipped or assumed, the word list's own notes included."""
    could_be: Kind | None = None
    """The other reading, if that is plausible too."""

    @property
    def game_note(self) -> str:
        """What to say after switching to `game`."""
        assert self.game
        return f"Switched to {self.game.id}, since this is a Word Search II problem."


class _Found(NamedTuple):
    grid: Grid
    words: WordList | None
    notes: list[str]
    game: Game | None = None


def read_paste(
    text: str, game: Game, *, kind: Kind | None = None, phrases: bool | None = None
) -> Paste:
    """What the text holds. With no `kind` it is a board, unless it is plainly a word list."""
    if kind == "words":
        return _as_words(text, game, phrases)
    text = tidy(text)
    try:
        found = _find(text, game, phrases)
    except InputError:
        if kind is None and (listed := _plain_list(text, phrases)):
            return listed
        raise
    if kind is None and _is_list(found, game):
        return _as_words(text, game, phrases)
    board = _board(found.grid)
    notes = [*found.grid.notes, *found.notes, *(found.words.notes if found.words else ())]
    return Paste(board, found.words, found.game, notes, "words" if _is_wordy(found.grid) else None)


def _find(text: str, game: Game, phrases: bool | None) -> _Found:
    literals = find_literals(text)
    if not literals:
        sheet: Sheet | None = find_grid(text, game)
    else:
        sheet = None if has_table(literals) else _sheet_outside_code(text, game)
    if sheet:
        return _Found(sheet.grid, *words_around(sheet.before, sheet.after, phrases))
    program = grid_in_code(literals, game)
    if program is None:
        raise no_grid()
    words = words_in_code(_word_lists(program), phrases)
    if not (words and words.entries):
        return _Found(program.grid, words_after_code(text, phrases), [])
    return _Found(program.grid, words, [], WORD_SEARCH_II if program.is_problem else None)


def _word_lists(program: Program) -> list[Strings]:
    """What is named as words, or else the first other list: any later one is the answer."""
    named = [found for found in program.others if found.role == "words"]
    lists = [found for found in program.others if found.form == "list" and not found.key]
    if not program.is_problem:
        lists = [found for found in lists if max(map(len, found.items), default=0) > 1]
    return named or lists[:1]


def _sheet_outside_code(text: str, game: Game) -> Sheet | None:
    """A grid in plain rows, in text that has code only in its title or its word list."""
    try:
        sheet = find_grid(text, game)
    except InputError:
        return None
    is_quoted = any(sheet.before.count(quote) % 2 for quote in ('"""', "'''", "`"))
    is_rows = "\n" in sheet.source or "/" in sheet.source
    is_plain = not re.search(r"""["'“”‘’`\[\]{}=]""", sheet.source)
    return sheet if is_rows and is_plain and not is_quoted and "[\n" not in sheet.before else None


def _board(grid: Grid) -> Board:
    board = make_board(grid.rows)
    if all(tile.face == HOLE for tile in board.tiles):
        raise InputError("The board is empty: it has only holes, so enter some letters.")
    return board


def _as_words(text: str, game: Game, phrases: bool | None) -> Paste:
    words = read_words(text, phrases=phrases)
    is_board = len(words.entries) <= MAX_SIDE**2 and _makes_a_board(text, game)
    return Paste(None, words, None, words.notes, "board" if is_board else None)


def _makes_a_board(text: str, game: Game) -> bool:
    try:
        paste = read_paste(text, game, kind="board")
    except InputError:
        return False
    return paste.board is not None and (not paste.words or len(paste.board.tiles) > 8)


def _plain_list(text: str, phrases: bool | None) -> Paste | None:
    """The text as a word list, if it has several entries and they are not tiles or long rows."""
    words = words_in_text(text, phrases)
    some = words.entries[:: len(words.entries) // 1000 + 1]
    is_list = len(some) > 1 and sum(2 < len(word) < 40 for word in some) * 2 > len(some)
    return Paste(None, words, None, words.notes) if is_list else None


def _is_wordy(grid: Grid) -> bool:
    """Whether each row is written as a word would be."""
    is_letters = all("".join(row).isalnum() for row in grid.rows)
    return grid.written != "tiles" and is_letters and 2 < len(grid.rows[0]) < 20


def _is_list(found: _Found, game: Game) -> bool:
    """Whether what looked like a grid is only a word list, or a part of one."""
    if (found.words or found.notes) and not found.game and _is_fragment(found):
        return True
    if found.grid.written == "tiles":
        return False
    rows = found.grid.rows
    widths = list(map(len, rows))
    usual = max(widths, key=widths.count)
    if usual > 1 and len(rows) > 3 * usual:
        return True
    if is_even(rows):
        is_loose = found.grid.written == "inline" and not is_whole(len(rows), usual, game)
        return is_loose and (abs(len(rows) - usual) > 2 or _are_english(rows))
    odd = [abs(width - usual) for width in widths if width != usual]
    if usual > 9 and max(odd) < 3 and len(rows) > 6:
        return False  # A printed word search, copied with a slip in many rows.
    return len(odd) > max(1, len(rows) // 5) or len(rows) < usual - 1 or _are_english(rows)


def _is_fragment(found: _Found) -> bool:
    """Whether a grid with other lines round it is just some entries that happen to line up."""
    rows = found.grid.rows
    tiles = [tile for row in rows for tile in row]
    if found.grid.written == "tiles":
        has_counts = all(len(row) == 2 and row[0].isalpha() and row[1].isdecimal() for row in rows)
        return has_counts or (len(tiles) == 4 and _are_english([tiles]))
    if not found.words:
        return False
    is_small = len(tiles) < 9 and len(rows[0]) > 2
    is_outnumbered = is_small and len(found.words.entries) > len(rows) + 1
    return is_outnumbered or (found.grid.written == "lines" and _are_english(rows))


def _are_english(rows: list[list[str]]) -> bool:
    wanted = {"".join(row).lower() for row in rows}
    return wanted == wanted.intersection(english.words())
