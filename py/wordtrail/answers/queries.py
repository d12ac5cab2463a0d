"""Questions about where words lie: all of a word's paths, and the words of a tile."""

import sys
from collections.abc import Iterable

from wordtrail.board import BLANK, Path
from wordtrail.puzzle import Puzzle
from wordtrail.search.paths import best_paths, count_uses, every_path
from wordtrail.words.trie import Trie
from wordtrail.work import Work

_MOST_LETTERS = 20_000
"""What the occurrences of one word may hold in all. Only a repetitive board has more."""


def paths_of(
    puzzle: Puzzle, word: str, limit: int, through: int | None = None, start: int | None = None
) -> Work[list[Path]]:
    """Up to `limit` of the word's paths, best first, that go `through` a cell and `start` at one.

    On straight lines, a word that reads the same both ways is one occurrence.
    """
    key, is_straight = puzzle.key(word), puzzle.game.moves == "straight"
    if not key or limit < 1:
        return []
    # A lone tile lies on eight lines, and a longer path on two.
    wanted = (
        limit * (8 if len(key) <= puzzle.grid.piece_lengths[0] else 2) if is_straight else limit
    )
    paths = yield from best_paths(puzzle.grid, key, puzzle.score_bounds, wanted, through, start)
    return _one_way(paths)[:limit] if is_straight else paths


def words_at(
    puzzle: Puzzle, words: Iterable[str], cell: int, start: bool = False
) -> Work[list[tuple[str, Path]]]:
    """The words that have a path through the cell, or from it, each with the best such path."""
    found = []
    for word in words:
        for path in (yield from paths_of(puzzle, word, 1, cell, cell if start else None)):
            found.append((word, path))
        yield
    return found


def heat(puzzle: Puzzle, words: Iterable[str]) -> Work[list[int]]:
    """For each cell, how many of the words have some path through it."""
    return (yield from count_uses(puzzle.grid, set(puzzle.keys(list(words)))))


def occurrences(puzzle: Puzzle, words: Iterable[str]) -> Work[dict[str, list[Path]]]:
    """Every path of each word along a straight line, up to `most_occurrences` of them."""
    words = list(words)
    keys = puzzle.keys(words)
    scanned = None
    if not puzzle.score_bounds:
        scanned = yield from every_path(puzzle.grid, Trie(sorted(set(keys))), limit=sys.maxsize)
    found = {}
    for word, key in zip(words, keys, strict=True):
        if scanned is None:
            found[word] = yield from paths_of(puzzle, word, most_occurrences(word))
        else:
            found[word] = _one_way(scanned.get(key, [])[::-1][: 8 * most_occurrences(word)])
            del found[word][most_occurrences(word) :]
        yield
    return found


def most_occurrences(word: str) -> int:
    return _MOST_LETTERS // len(word)


def leftovers(puzzle: Puzzle, paths: Iterable[Path]) -> str:
    """The letters that none of the paths use, in reading order."""
    used = set[int]().union(*paths)
    tiles = [tile for cell, tile in enumerate(puzzle.board.tiles) if cell not in used]
    return "".join([BLANK if tile.face == BLANK else "/".join(tile.spellings) for tile in tiles])


def _one_way(paths: list[Path]) -> list[Path]:
    """Of each path and its reverse, the one that comes first."""
    kept: dict[Path, None] = {}
    for path in paths:
        if path[::-1] not in kept:
            kept[path] = None
    return list(kept)
