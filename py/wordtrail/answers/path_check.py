"""Checking a path that someone else has traced."""

from wordtrail.board import Board, Path
from wordtrail.puzzle import Puzzle
from wordtrail.search.grid import Grid
from wordtrail.search.paths import best_paths
from wordtrail.work import Work


def is_walk(puzzle: Puzzle, path: Path) -> bool:
    """Whether the game allows each of its moves, and it uses no tile twice."""
    layout = puzzle.grid.layout
    places = layout.places_of(path[0]) if path else 0
    for cell in path[1:]:
        places = layout.onward(places) & layout.places_of(cell)
    return bool(places) and len(set(path)) == len(path)


def as_row(board: Board, path: Path) -> Board:
    """The path's tiles as a board of one row, on which it is the only way from end to end."""
    return Board(1, len(path), tuple([board.tiles[cell] for cell in path]))


def spells(puzzle: Puzzle, path: Path, key: str) -> Work[bool]:
    row = Grid(as_row(puzzle.board, path), "four", puzzle.accents)
    return bool((yield from best_paths(row, key, start=0, through=len(path) - 1)))
