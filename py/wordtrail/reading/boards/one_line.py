"""The grid that one line holds: rows with a sign between them, or a run to be cut into shape."""

import re
from math import isqrt

from wordtrail.board import HOLE, parse_tile
from wordtrail.errors import MAX_SIDE, InputError
from wordtrail.games import GAMES, Game
from wordtrail.reading.boards.tiles import Grid, even_rows, is_tile_like, readings, split_cells

Size = tuple[int, int]
_TOO_LARGE = f"The board is too large: the limit is {MAX_SIDE} tiles a side."
_LONGEST_LINE = MAX_SIDE**2 * 24
"""Room for the largest board on one line, with a value and a bonus on every tile."""


def grid_in_line(line: str, game: Game, size: Size | None = None) -> Grid:
    """The grid in one line: rows with a separator between them, or one run of tiles."""
    if len(line) > _LONGEST_LINE or line.count(",") > MAX_SIDE * (MAX_SIDE + 1):
        raise InputError(_TOO_LARGE)
    line = re.sub(r"""^["“'‘`]([^"“”'‘’`]*+)["”'’`]$""", r"\1", line.strip())
    rows = _slashed_rows(line) or _rows_by_rarer_gap(line)
    if rows:
        return Grid(even_rows([split_cells(row.strip()) for row in rows], game))
    cells = split_cells(line.rstrip(",;"))
    if line.startswith("|") and all(map(is_tile_like, cells)):
        return Grid([cells])
    if len(cells) == 1 and re.fullmatch(r"[\w.?*]{3,}+(?:-[\w.?*]{3,}+){2,}+", cells[0]):
        cells = cells[0].split("-")
    if len(cells) > 1 and _are_rows(cells):
        if len(cells) > MAX_SIDE:
            raise InputError(_TOO_LARGE)
        return Grid(even_rows([[cell] for cell in cells if cell], game), "inline")
    return Grid(cut_run(cells, game, size))


def _slashed_rows(line: str) -> list[str]:
    if not re.search(r"/(?![^()\[\]/]*+(?:/[^()\[\]/]*+){0,20}+[)\]])", line):
        return []
    rows = re.findall(r"(?:\([^()]*+\)|\[[^\[\]]*+\]|[^/])++", line)
    if len(rows) > MAX_SIDE + 1:
        raise InputError(_TOO_LARGE)
    return [row for row in rows if row.strip()] or [""]


def _rows_by_rarer_gap(line: str) -> list[str]:
    """The rows of `a b, c d` or `a,b; c,d`, where one kind of gap parts tiles and one rows."""
    parts = re.split(r"([\s,;|]++)", line.strip(" \t,;|"))
    gaps = [gap.strip() or gap[:2] for gap in parts[1::2]]
    if len(set(gaps)) != 2 or not all(map(is_tile_like, parts[::2])):
        return []
    rare = min(sorted(set(gaps)), key=gaps.count)
    if len(rare.strip()) > 1 or rare == "\t\t":  # An empty cell.
        return []
    parts[1::2] = ["\n" if gap == rare else " " for gap in gaps]
    rows = "".join(parts).split("\n")
    # Uneven spacing is no sign of rows, unless the rows come out even.
    is_even = len({row.count(" ") for row in rows}) == 1
    return rows if is_even or rare.strip() else []


def _are_rows(cells: list[str]) -> bool:
    if len(cells) == 2 and all(len(cell) == 2 for cell in cells):
        return True
    return sum(map(is_tile_like, cells)) * 2 < len(cells) + (len(cells) < 4)


def cut_run(cells: list[str], game: Game, size: Size | None = None) -> list[list[str]]:
    """Tiles that came with no rows, laid out in the size stated, a game's shape or a square."""
    for tiles in (options := readings(cells, game)):
        side, supply = isqrt(len(tiles)), iter(tiles)
        plans = [("X" * size[1],) * size[0]] if size else []
        for plan in (*plans, *(shape.rows for shape in game.shapes), ("X" * side,) * side):
            if "".join(plan).count("X") == len(tiles):
                return [[HOLE if sign == HOLE else next(supply) for sign in row] for row in plan]
    if (count := len(options[0])) > MAX_SIDE**2:
        raise InputError(_TOO_LARGE)
    for at, tile in enumerate(options[0], 1):
        try:
            parse_tile(tile)
        except InputError as error:
            raise InputError(f"Tile {at}: {error}") from None
    others = [g.name for g in GAMES.values() if any(s.tile_count == count for s in g.shapes)]
    usual = game.shapes[0]
    cure = f"choose {others[0]}" if others else f"give {usual.tile_count} for {usual.name}"
    rows = "end each row with / or a new line"
    raise InputError(f"{count:,} tiles do not make a square: {cure}, or {rows}.")
