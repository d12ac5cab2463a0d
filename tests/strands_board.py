"""Boards like those of Strands, made by laying words along a winding path through every cell."""

import random
from itertools import pairwise
from typing import NamedTuple

from wordtrail.languages import ENGLISH


class Planted(NamedTuple):
    rows: list[str]
    words: dict[str, tuple[int, ...]]
    """Each word, the spangram among them, with its cells."""
    spangram: str


def strands_board(seed, height=8, width=6):
    """Everyday words that fill the board without crossing; the longest touches opposite sides."""
    rng = random.Random(seed)
    pool = [word for word in rng.sample(ENGLISH.words(), 6000) if _is_plain(word)]
    while True:
        words = rng.sample(pool, round(height * width / 7))
        if len("".join(words)) == height * width:
            rows, paths = plant(words, height, width, rng)
            longest = max(words, key=len)
            if spans(paths[longest], height, width):
                return Planted(rows, paths, longest)


def plant(words, height, width, rng):
    """The rows of a board that the words fill exactly, and the cells of each word."""
    cells = iter(_winding(height, width, rng))
    paths = {word: tuple(next(cells) for _ in word) for word in words}
    letters = {
        cell: letter for word in words for cell, letter in zip(paths[word], word, strict=True)
    }
    rows = ["".join(letters[row * width + at] for at in range(width)) for row in range(height)]
    return rows, paths


def spans(path, height, width):
    rows, columns = zip(*(divmod(cell, width) for cell in path), strict=True)
    return {0, height - 1} <= set(rows) or {0, width - 1} <= set(columns)


def crosses(path, other, width):
    """Whether a step of one path has the same midpoint as a step of the other."""
    return not _midpoints(path, width).isdisjoint(_midpoints(other, width))


def _midpoints(path, width):
    return {(a // width + b // width, a % width + b % width) for a, b in pairwise(path)}


def _is_plain(word):
    return (
        4 <= len(word) <= 11
        and ENGLISH.level(word) == 0
        and not word.endswith(("s", "ed", "ing", "er", "est", "ly"))
        and word not in ENGLISH.offensive()
    )


def _winding(height, width, rng):
    """Start from a snake, and keep joining its end to a neighbour and reversing the loop."""
    path = [row * width + at for row in range(height) for at in range(width)[:: (-1) ** row]]
    for _ in range(10 * len(path)):
        if rng.random() < 0.5:
            path.reverse()
        row, column = divmod(path[-1], width)
        row, column = row + rng.randint(-1, 1), column + rng.randint(-1, 1)
        if 0 <= row < height and 0 <= column < width:
            at = path.index(row * width + column) + 1
            if not crosses(path, (path[at - 1], path[-1]), width):
                path[at:] = reversed(path[at:])
    return path
