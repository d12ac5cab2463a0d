"""Backtracking: look for a key's paths backwards from where it may end, for a limited time.

Nearly every candidate is proved or refuted here within a few steps a letter.
"""

from collections.abc import Iterable

from wordtrail.search.frontier import Frontier
from wordtrail.search.grid import ODD, Grid
from wordtrail.search.layout import Trail


def backtrack(
    grid: Grid, key: str, ends: Iterable[int], fuel: int, every: bool, guide: Frontier | None = None
) -> list[Trail] | None:
    """One path of the key, or every one; [] if it has none; None if `fuel` steps were too few.

    With the frontier that gave the key as a guide, it takes no step that cannot lead to a start.
    """
    search = _Backtracker(grid, key, fuel, every, guide)
    for end in ends:
        if search.stops(end, (0,), len(key), "", guide.top if guide else 0):
            break
    return None if search.fuel < 0 else search.found


class _Backtracker:
    def __init__(
        self, grid: Grid, key: str, fuel: int, every: bool, guide: Frontier | None
    ) -> None:
        self.grid, self.key, self.fuel, self.every = grid, key, fuel, every
        # Testing one member of a large set would take longer than the steps that it saves.
        self.guide = guide.ends if guide and guide.is_small else None
        self.shifts = guide.shifts if guide else {}
        self.found: list[Trail] = []

    def stops(self, last: int, moves: tuple[int, ...], left: int, trail: Trail, layer: int) -> bool:
        """Spell the first `left` letters, up to a move before `last`. True if the search is over.

        `layer` is the guide's layer for the blanks that are still free.
        """
        if not left:
            self.found.append(trail)
            return not self.every
        self.fuel -= 1
        if self.fuel < 0:
            return True
        grid, key = self.grid, self.key
        text, steps, letter = grid.text, grid.layout.steps, key[left - 1]
        open_places = self.guide[left] >> layer if self.guide else 0
        odd = []
        for move in moves:
            place = last - move
            if text[place] != letter and text[place] not in ODD:
                continue
            if (self.guide and not open_places >> place & 1) or (mark := chr(place)) in trail:
                continue
            if text[place] != letter:
                odd.append(place)
            elif self.stops(place, steps, left - 1, mark + trail, layer):
                return True
        # After the real letters, so that a blank is spent last.
        for place in odd:
            below = layer - self.shifts.get(place, 0)
            for start in grid.pieces_ending(place, key, left):
                if self.stops(place, steps, start, chr(place) + trail, below):
                    return True
        return False
