"""Places for the words of a word search.

Every line of the board, in each of the eight directions, is a run of bits in one integer, with a
gap after it. The next cell along any line is then the next bit, and one shift for each letter tries
a word in every place.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_

from wordtrail.board import Path
from wordtrail.games import Shape
from wordtrail.making.canvas import Canvas, set_bits
from wordtrail.making.chance import Chance

Step = tuple[int, int]
"""Rows down and columns to the right."""

DIRECTIONS: dict[str, Step] = {
    "right": (0, 1),
    "down": (1, 0),
    "down-right": (1, 1),
    "up-right": (-1, 1),
    "left": (0, -1),
    "up": (-1, 0),
    "up-left": (-1, -1),
    "down-left": (1, -1),
}
_GAP = -1
_CROSSING_SHARE = 0.5
"""How often a loosely placed word crosses another, if it can."""
_FORGETFULNESS = 0.05
"""How often a word may go back to places that it shuns, since their neighbours change."""


class Lines(Canvas):
    def __init__(self, shape: Shape, chance: Chance, steps: Sequence[Step]) -> None:
        super().__init__(shape, chance)
        self._cell_at: list[int] = []
        self._positions: dict[int, list[int]] = {cell: [] for cell in self.cells}
        runs = {step: self._add_lines(step) for step in DIRECTIONS.values()}
        self._open = self.empty = sum(runs.values())
        self._directions = [
            (down * self.width + across, runs[down, across])
            for down, across in chance.shuffled(steps)
        ]
        self._allowed = sum(runs[step] for step in steps)
        self._shunned: dict[str, int] = {}
        # A large board's cells would together take hundreds of megabytes.
        self._bits = lru_cache(1024)(lambda cell: sum([1 << at for at in self._positions[cell]]))

    def shun(self, word: str) -> None:
        """Keep the word from the place that it has now, which may be its tightest."""
        path = self.paths[word]
        starts = [at for at in self._positions[path[0]] if self._path(at, word) == path]
        self._shunned[word] = self._shunned.get(word, 0) | sum([1 << at for at in starts])

    def bits(self, cell: int) -> int:
        return self._bits(cell)

    def can_hold(self, word: str) -> bool:
        starts = self._allowed
        for at in range(len(word)):
            starts &= self._open >> at
        return bool(starts)

    def tight_place(self, word: str, most_shared: int) -> Path | None:
        starts = next(filter(None, reversed(self._starts(word)[: most_shared + 1])), 0)
        return self._any_path(starts, word)

    def loose_place(self, word: str, most_shared: int) -> Path | None:
        choices = self._starts(word)[: min(most_shared, 1) + 1]
        if self.chance.fraction() < _CROSSING_SHARE:
            choices.reverse()
        # Left to chance, rows and columns would have most of the long words.
        uses = Counter([path[1] - path[0] for path in self.paths.values() if len(path) > 1])
        directions = sorted(self._directions, key=lambda direction: uses[direction[0]])
        starts = (some & runs for _, runs in directions for some in choices)
        return self._any_path(next(filter(None, starts), 0), word)

    def place_through(self, word: str, cell: int) -> Path | None:
        starts = reduce(or_, [self.bits(cell) >> at for at in range(len(word))])
        return self._any_path(starts & reduce(or_, self._starts(word)[:2]), word)

    def occurrences(self, word: str) -> Iterator[Path]:
        starts = self._open
        for at, letter in enumerate(word):
            if not (starts := starts & self.holding[letter] >> at):
                break
        return (self._path(start, word) for start in set_bits(starts))

    def _starts(self, word: str) -> list[int]:
        """Where the word can start, by how many letters it would share."""
        if word in self._shunned and self.chance.fraction() < _FORGETFULNESS:
            del self._shunned[word]
        by_shared = [self._allowed & ~self._shunned.get(word, 0)]
        for at, letter in enumerate(word):
            same, empty = self.holding[letter] >> at, self.empty >> at
            fewer = 0
            for shared, starts in enumerate(by_shared):
                by_shared[shared] = starts & empty | fewer & same
                fewer = starts
            if more := fewer & same:
                by_shared.append(more)
        return by_shared

    def _any_path(self, starts: int, word: str) -> Path | None:
        return self._path(self.chance.pick_bit(starts), word) if starts else None

    def _path(self, start: int, word: str) -> Path:
        return tuple(self._cell_at[start : start + len(word)])

    def _add_lines(self, step: Step) -> int:
        """Give bits to the lines that run this way, and return them."""
        down, across = step
        places = {divmod(cell, self.width): cell for cell in self.cells}
        runs = 0
        for row, column in places:
            if (row - down, column - across) in places:
                continue
            start = len(self._cell_at)
            while (cell := places.get((row, column))) is not None:
                self._positions[cell].append(len(self._cell_at))
                self._cell_at.append(cell)
                row, column = row + down, column + across
            runs |= (1 << len(self._cell_at)) - (1 << start)
            self._cell_at.append(_GAP)
        return runs
