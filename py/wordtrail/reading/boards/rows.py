"""The grid that some rows make, once it is settled that they are rows."""

import re
from collections.abc import Iterable
from math import gcd

from wordtrail.board import HOLE, Board, check_size, make_board
from wordtrail.errors import MAX_SIDE
from wordtrail.games import DEFAULT_GAME, Game
from wordtrail.reading.boards.one_line import cut_run
from wordtrail.reading.boards.tiles import Grid, even_rows, is_even, is_tile_like, split_cells
from wordtrail.reading.text import share


def read_rows(rows: Iterable[Iterable[str]]) -> Board:
    """The board with these rows, where `c a t` and `c,a,t` are three tiles if all rows are so."""
    given = list(rows) if isinstance(rows, Iterable) else rows
    if isinstance(given, list) and given and all(map(_is_plainly_spaced, given)):
        return make_board(even_rows([split_cells(str(row).strip()) for row in given], DEFAULT_GAME))
    return make_board(given)


def grid_of_strings(rows: list[str], game: Game) -> Grid:
    """The grid in a list of strings, where spaces are holes unless they plainly part tiles."""
    if listed := _from_list(rows, game):
        return listed
    check_size(len(rows), len(rows[0]) if len(rows) > MAX_SIDE else 1)
    if all(map(_is_plainly_spaced, rows)):
        return Grid(even_rows([split_cells(row) for row in rows], game))
    return Grid(even_rows([[row.replace(" ", HOLE)] for row in rows], game), "lines")


def grid_of_lines(texts: list[str], table: list[list[str]], game: Game) -> Grid:
    """The grid in these lines of plain text, which have these cells."""
    filled = [list(filter(None, cells)) for cells in table if any(cells)]
    is_column = all(len(cells) == 1 and not is_tile_like(cells[0]) for cells in filled)
    if filled and (is_column or sum(len(cells) == 1 for cells in table) * 2 > len(table)):
        runs = [[*cells[:-1], cells[-1].rstrip("/")] for cells in filled]
        grid = _from_list(list(map(" ".join, runs)), game) or Grid(even_rows(runs, game), "lines")
    else:
        grid = Grid(even_rows(_trimmed(table), game))
    return _without_spacers(grid) if is_even(grid.rows) else _from_drawing(texts) or grid


def _is_plainly_spaced(row: object) -> bool:
    cells = split_cells(row) if isinstance(row, str) else []
    is_tiles = share(r"^.$|\W", cells) > 0 and share(is_tile_like, cells) > 0.5
    is_spaced = is_tiles and str(row).rstrip("\n") == " ".join(cells)
    return len(cells) > 1 and (is_spaced or bool(re.search("[,\t]", str(row))))


def _trimmed(rows: list[list[str]]) -> list[list[str]]:
    """The table without the wholly empty rows and columns at its edges."""
    used = [at for at, row in enumerate(rows) if any(row)]
    columns = [at for row in rows for at, cell in enumerate(row) if cell]
    if not used:
        return [[]]
    left, right = min(columns), max(columns) + 1
    blank = [""] * (right - left)
    return [row[left:right] if any(row) else blank for row in rows[used[0] : used[-1] + 1]]


def _from_list(tiles: list[str], game: Game) -> Grid | None:
    """The game's board, if these are just enough tiles for it, listed one by one."""
    fits = any(shape.tile_count == len(tiles) >= 16 for shape in game.shapes)
    if fits and all(map(is_tile_like, tiles)) and min(map(len, tiles)) < 2:
        return Grid(cut_run(tiles, game), note="Laid the list of tiles out in rows.")
    return None


def _from_drawing(lines: list[str]) -> Grid | None:
    """A shape drawn with spaces for holes. Only its symmetry tells it from ragged rows."""
    if not all(re.fullmatch(r" *+[\w?][\w? ]*+", line) for line in lines):
        return None
    columns = [[at for at, char in enumerate(line) if char != " "] for line in lines]
    left, right = min(map(min, columns)), max(map(max, columns))
    if any(row != [left + right - at for at in reversed(row)] for row in columns):
        return None
    step = gcd(*(at - left for row in columns for at in row)) or 1
    rows = [line.ljust(right + 1)[left : right + 1 : step].replace(" ", HOLE) for line in lines]
    if all(HOLE in row for row in rows) or any(re.search(r"\w\.\w\.\w", row) for row in rows):
        return None  # Rows that are merely centred or spaced out.
    return Grid(list(map(list, rows)), note="Read the gaps as holes.")


def _without_spacers(grid: Grid) -> Grid:
    """The square that is left of `a - b - c`, `- a b c` or `* a b c *`: the signs are no tiles."""
    side, width = len(grid.rows), len(grid.rows[0])
    ways = (side - 1, "-·", slice(0, None, 2)), (1, "-*•", slice(1, None)), (2, "*", slice(1, -1))
    for count, signs, tiles in ways:
        others = {row[at] for row in grid.rows for at in {*range(width)} - {*range(width)[tiles]}}
        if side > 2 and width == side + count and len(others) == 1 and others <= set(signs):
            return Grid([row[tiles] for row in grid.rows])
    return grid
