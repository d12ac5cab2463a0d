"""The ways to cut a key into tiles, each with the places that every tile could take.

There is only one way unless the board has tiles of several letters.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordtrail.letters import is_letter
from wordtrail.search.grid import WILD, Grid
from wordtrail.work import Work

Domains = list[int]
"""For each tile of a path, the set of places that it could be."""


class Tiling(NamedTuple):
    pieces: tuple[str, ...]
    domains: Domains


class Cuts:
    """A key's pieces, kept only where a walk that may reuse tiles can finish the key."""

    def __init__(self, grid: Grid, key: str) -> None:
        self.grid = grid
        self.key = key
        self.pieces: list[list[tuple[int, int]]] = [[] for _ in key]
        """For each letter, the pieces that start there: where they stop, and their places."""
        self.places = 0
        """The places of all the pieces."""

    def prepare(self) -> Work[bool]:
        """Whether there is such a walk at all."""
        grid, key = self.grid, self.key
        leads_on = [0] * len(key) + [-1]
        for start in reversed(range(len(key))):
            starts = 0
            for length in grid.piece_lengths:
                end = start + length
                if end <= len(key) and (places := leads_on[end] & grid.fitting(key, start, end)):
                    self.pieces[start].append((end, places))
                    starts |= places
                yield
            self.places |= starts
            leads_on[start] = grid.layout.backward(starts)
        return bool(self.pieces[0])

    def tilings(self, salt: int) -> Iterator[Tiling | None]:
        """Every tiling, in an order that depends on the salt; None is a pause."""
        stack = [(0, Tiling((), []))]
        while stack:
            start, (pieces, domains) = stack.pop()
            if start == len(self.key):
                yield Tiling(pieces, domains)
                continue
            reach = self.grid.layout.onward(domains[-1]) if domains else -1
            options = self.pieces[start]
            for end, places in options if salt >> start % 7 & 1 else options[::-1]:
                piece = self.key[start:end]
                if reach & places and self._is_left(piece, pieces):
                    stack.append((end, Tiling((*pieces, piece), [*domains, reach & places])))
            yield None

    def _is_left(self, piece: str, used: tuple[str, ...]) -> bool:
        if len(self.grid.piece_lengths) == 1:
            return True
        return used.count(piece) < self.grid.fitting(piece, 0, len(piece)).bit_count()


def shortages(grid: Grid, key: str) -> dict[str, int]:
    """The letters that the board has too few of, blanks and all, with how many it has."""
    supply = grid.supply
    lacking = {letter: n - supply[letter] for letter, n in Counter(key).items()}
    lacking = {letter: n for letter, n in lacking.items() if n > 0}
    if sum(lacking.values()) <= supply[WILD] and all(map(is_letter, lacking)):
        return {}
    return {letter: supply[letter] for letter in lacking}
