"""The pieces that a cover is made of: words with their paths and costs."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from wordtrail.board import HOLE, Board, Path
from wordtrail.languages import english
from wordtrail.puzzle import Puzzle
from wordtrail.search.paths import best_paths, every_path
from wordtrail.search.plan import Search
from wordtrail.strands import knowledge
from wordtrail.words.trie import Trie
from wordtrail.work import Work

T = TypeVar("T")

OWN_WORD = 800
"""The cost of any word that the user listed."""
JOINER = 700
THEME_WEIGHT = 1600
"""The discount for a word, times its mean likeness to the words of the theme."""
PLURALS_AGREE = 400
"""The discount for a plural, times the share of the theme's words that are plurals."""
DEAREST = 1700
DEAREST_PER_LETTER = 330
"""A word that costs more than both of these allow is not tried."""

# Bounds on the work, for boards that are huge, repetitive or full of blanks.
_TURNS = 10_000
_TURNS_PER_CELL = 10
_MOST_TURNS = 50_000
_FALLBACK_TURNS = 3000
_PIECES = 30_000
_PATHS = 200
_PATHS_PER_START = 20


class Piece(NamedTuple):
    cost: int
    key: str
    path: Path
    topics: str = ""
    is_locked: bool = False
    discount: int = 0
    """How much of the cost has been taken off for being like the theme."""


def tiled_cells(board: Board) -> list[int]:
    return [cell for cell, tile in enumerate(board.tiles) if tile.face != HOLE]


def footprint(path: Path, width: int) -> int:
    """What a path takes up, as two bits for each cell from the path's lowest.

    The first bit is the cell. The second is the corner at its bottom left, which a diagonal step
    passes through, so two paths cross only if they share such a bit.
    """
    first = min(path)
    bits, last = 0, path[0]
    for cell in path:
        bits |= 1 << 2 * (cell - first)
        across = cell % width - last % width
        if across and cell - last != across:
            upper, lower = (last, cell) if last < cell else (cell, last)
            bits |= 2 << 2 * (upper + (upper % width < lower % width) - first)
        last = cell
    return bits


def within(turns: int, work: Work[T]) -> Work[T | None]:
    """The result of the work, or None if it takes more than so many turns."""
    try:
        for _ in range(turns):
            yield next(work)
    except StopIteration as end:
        result: T = end.value
        return result
    return None


def find_pieces(puzzle: Puzzle, unwanted: set[str]) -> Work[list[Piece]]:
    """Every path of every word that might be in a cover; the likeliest if there are too many."""
    paths: dict[str, list[Path]] = {}
    for trie in [*puzzle.tries, knowledge.extras()] if puzzle.is_built_in else puzzle.tries:
        yield
        paths |= yield from _paths(puzzle, trie)
    # The vocabulary is for the list of results. A theme word is right however rare it is.
    hidden = {key for key, why in puzzle.hidden(list(paths)).items() if why != "rare"}
    words = []
    for key in paths:
        if key not in unwanted and key not in hidden and (facts := _facts(puzzle, key)):
            words.append((facts.cost / len(key), key, facts))
        yield
    pieces: list[Piece] = []
    thinning = 1 + sum([len(paths[key]) for _, key, _ in words]) // _PIECES
    for _, key, (cost, topics) in sorted(words):
        if len(pieces) < _PIECES:
            pieces += [Piece(cost, key, path, topics) for path in paths[key][::thinning]]
            yield
    return pieces


def themed(pieces: list[Piece], theme: Iterable[Piece]) -> Work[list[Piece]]:
    """The pieces, each made cheaper the more it is like the words of the theme."""
    anchors = [word for word in theme if word.topics]
    meanings = [(frozenset(word.topics), knowledge.looks_plural(word.key)) for word in anchors]
    places = [frozenset(word.path) for word in anchors]
    priced = []
    key, likenesses = "", []
    for piece in pieces:
        if piece.key != key:
            key = piece.key
            agreement = PLURALS_AGREE * knowledge.looks_plural(key)
            likenesses = [
                THEME_WEIGHT * knowledge.likeness(piece.topics, topics) + agreement * is_plural
                for topics, is_plural in meanings
            ]
            yield
        if any(likenesses):
            # A word is no evidence for itself, or against its rivals for the same tiles.
            apart = [
                likeness
                for likeness, cells in zip(likenesses, places, strict=True)
                if len(cells.intersection(piece.path)) < 2
            ]
            discount = round(sum(apart) / max(len(apart), 4))
            piece = Piece(piece.cost - discount, key, piece.path, piece.topics, False, discount)
        priced.append(piece)
    return priced


def _facts(puzzle: Puzzle, key: str) -> knowledge.Facts | None:
    """None for a word too unlikely to be worth trying."""
    if not puzzle.is_built_in:
        return knowledge.Facts(OWN_WORD, "")
    facts = knowledge.facts(key)
    is_added = puzzle.level(key) < english.level(key)
    if facts is None or is_added:
        return knowledge.Facts(OWN_WORD, facts.topics if facts else "")
    if len(key) >= puzzle.game.shortest:
        return facts if facts.cost <= max(DEAREST, DEAREST_PER_LETTER * len(key)) else None
    if key in knowledge.JOINERS:
        return knowledge.Facts(JOINER, "")
    return facts if len(key) > 2 and english.level(key) < 2 else None


def _paths(puzzle: Puzzle, trie: Trie) -> Work[dict[str, list[Path]]]:
    """Every path of every key; or if there are too many, some from as many cells as time allows."""
    grid, size = puzzle.grid, len(puzzle.board.tiles)
    turns = min(_TURNS + _TURNS_PER_CELL * size, _MOST_TURNS)
    paths = yield from within(turns, every_path(grid, trie, limit=_PATHS))
    if paths is None:
        search = Search(grid, [trie], 1)
        yield from within(_FALLBACK_TURNS, search.work())
        paths = {key: [grid.layout.path(trail)] for key, trail in search.found.items()}
        lacking = list(paths)
    else:
        lacking = [key for key in paths if len(paths[key]) == _PATHS]
    # One of these turns takes time in proportion to the board.
    yield from within(_FALLBACK_TURNS // (1 + size // 100), _add_paths(puzzle, lacking, paths))
    return paths


def _add_paths(puzzle: Puzzle, keys: list[str], paths: dict[str, list[Path]]) -> Work[None]:
    """Short theme words come first, since they fit in most places."""
    cells = tiled_cells(puzzle.board)
    for key in sorted([key for key in keys if len(key) >= puzzle.game.shortest], key=len):
        for cell in cells:
            more = yield from best_paths(puzzle.grid, key, limit=_PATHS_PER_START, start=cell)
            paths[key] += more
