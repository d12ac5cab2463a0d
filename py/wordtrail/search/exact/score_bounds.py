"""Where a board's points lie, and so the most that a half-chosen path could score."""

from collections.abc import Sequence

from wordtrail.scoring import Scorer, multiplier
from wordtrail.search.exact.tilings import Tiling
from wordtrail.search.grid import Grid
from wordtrail.search.layout import Trail, members
from wordtrail.work import Work

Planes = list[int]
"""A number for each place, in binary: plane `n` is the set of places whose number has bit `n`."""


class ScoreBounds:
    """For a board on which a word's score depends on its path: scores, and bounds on them."""

    def __init__(self, grid: Grid, scorer: Scorer) -> None:
        self.grid = grid
        self.scorer = scorer
        self._fixed: dict[Trail, tuple[int, int]] = {}
        self._worths: dict[str, Planes] = {}
        self._factors: dict[str, Planes] = {}

    def score(self, key: str, trail: Trail) -> int:
        worth, factor = 0, 1
        for mark in trail:
            try:
                adds, multiplies = self._fixed[mark]
            except KeyError:
                return self._score_afresh(key, trail)
            worth += adds
            factor *= multiplies
        return self.scorer.total(len(key), worth * factor)

    def _score_afresh(self, key: str, trail: Trail) -> int:
        """Score a trail, and note each tile whose worth is the same in every word."""
        scorer, path = self.scorer, self.grid.layout.path(trail)
        for mark, cell, piece in zip(trail, path, scorer.pieces(key, path), strict=True):
            tile = scorer.tiles[cell]
            if tile.value is not None or "/" not in tile.face:
                self._fixed[mark] = (scorer.worth(tile, piece), multiplier(tile))
        return scorer.score(key, path)

    def learn(self, pieces: Sequence[str]) -> Work[None]:
        """Find what each place is worth as each of these pieces. `bound` needs this first."""
        for piece in set(pieces) - self._worths.keys():
            worths: Planes = []
            factors: Planes = []
            for count, place in enumerate(members(self.grid.fitting(piece, 0, len(piece)))):
                tile = self.scorer.tiles[self.grid.layout.cells[place]]
                _enter(worths, place, self.scorer.worth(tile, piece))
                _enter(factors, place, multiplier(tile))
                if count % 32 == 31:
                    yield
            self._worths[piece], self._factors[piece] = worths, factors

    def bound(self, tiling: Tiling) -> tuple[int, int]:
        """The most that the tiling could score, and the place that matters most, as a set.

        The tiles that stand for one piece take the dearest places open to any of them. The set is
        empty if no choice of places could lower the score.
        """
        groups: dict[tuple[str, int], tuple[int, int]] = {}
        for piece, places in zip(*tiling, strict=True):
            name = (piece, places.bit_length() if places.bit_count() == 1 else 0)
            count, before = groups.get(name, (0, 0))
            groups[name] = (count + 1, before | places)
        worth, factor, dearest = 0, 1, (0, 0, 0)
        for (piece, _), (count, places) in groups.items():
            for rank, planes in enumerate((self._worths[piece], self._factors[piece])):
                left, wanted = places, count
                while wanted > 0 and left:
                    number, best = _greatest(planes, left)
                    taken = min(wanted, best.bit_count())
                    if rank:
                        factor *= number**taken
                    else:
                        worth += number * taken
                    if best != places and left == places:
                        dearest = max(dearest, (rank, number, 1 << best.bit_length() - 1))
                    left, wanted = left ^ best, wanted - taken
        length = sum(map(len, tiling.pieces))
        return self.scorer.total(length, worth * factor), dearest[2]

    def so_far(self, tiling: Tiling) -> tuple[int, int]:
        """The worth and the multiplier of the tiles that have their places."""
        worth, factor = 0, 1
        for piece, places in zip(*tiling, strict=True):
            if places.bit_count() == 1:
                tile = self.scorer.tiles[self.grid.layout.cells[places.bit_length() - 1]]
                worth += self.scorer.worth(tile, piece)
                factor *= multiplier(tile)
        return worth, factor


def _enter(planes: Planes, place: int, number: int) -> None:
    planes += [0] * (number.bit_length() - len(planes))
    for bit in members(number):
        planes[bit] |= 1 << place


def _greatest(planes: Planes, places: int) -> tuple[int, int]:
    """The greatest number that any of these places has, and the places that have it."""
    number = 0
    for plane in reversed(planes):
        number <<= 1
        if better := places & plane:
            number, places = number | 1, better
    return number, places
