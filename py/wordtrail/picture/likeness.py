"""A sheet is set in one type, so its clear letters show what its unclear ones should look like."""

from collections import defaultdict
from itertools import product
from math import dist, exp, hypot
from statistics import median

from wordtrail.board import Cell
from wordtrail.picture.cell import SURE
from wordtrail.picture.gray import Box, Gray
from wordtrail.picture.grid import LIKELY, Printed
from wordtrail.picture.photo import Photo
from wordtrail.picture.spelling import best_few
from wordtrail.work import Work

SIDE = 18
"""Of a patch, in pixels. A letter is two thirds as tall."""
SLACK = 2
"""How many pixels an unclear letter may be from where it is expected."""
EXAMPLES = 6
MOST_COMPARED = 60
UNSEEN = 1.8
"""How unlike its pattern a letter that has none is taken to be, where 1 is usual."""
SHARPNESS = 1.5
"""Each step of unlikeness makes a letter e to this power less likely."""
LEAST_ODDS = 0.01

Pattern = list[float]


def compare_letters(photo: Photo, grid: Printed) -> Work[None]:
    """Weighs each unclear cell's choices by how like it is to the mean of each clear letter."""
    clear: dict[str, list[Pattern]] = defaultdict(list)
    unclear = [
        c for c in grid.cells if 0 < grid.spellings[c].sureness < SURE and not grid.is_grain(c)
    ]
    for cell in grid.cells if 0 < len(unclear) <= MOST_COMPARED else ():
        spelling = grid.spellings[cell]
        if spelling.sureness >= SURE and len(clear[spelling.face]) < EXAMPLES:
            yield
            clear[spelling.face].append(_pattern(_patch(photo, grid, cell, 0).data))
    patterns = {
        face: _pattern(list(map(sum, zip(*seen, strict=True)))) for face, seen in clear.items()
    }
    spread = [
        dist(one, patterns[face]) for face, seen in clear.items() for one in seen if len(seen) > 2
    ]
    usual = max(median(spread or [0]), 0.25)
    for cell in unclear if spread else ():
        yield
        patch, spelling = _patch(photo, grid, cell, SLACK), grid.spellings[cell]
        shifts = product(range(2 * SLACK + 1), repeat=2)
        views = [_pattern(patch.crop(Box(x, y, x + SIDE, y + SIDE)).data) for x, y in shifts]
        unlike = {
            face: min([dist(view, mean) for view in views]) / usual
            for face, mean in patterns.items()
        }
        odds = {face: share for share, face in spelling.choices}
        weights = {
            face: (odds.get(face, 0) + LEAST_ODDS) * exp(-SHARPNESS * unlike.get(face, UNSEEN))
            for face in unlike | odds
        }
        whole = sum(weights.values())
        choices = best_few([(weight / whole, face) for face, weight in weights.items()])
        # It stays in doubt unless the network and a close likeness agree.
        is_agreed = choices[0][1] == spelling.face and unlike.get(spelling.face, UNSEEN) < 1.3
        is_agreed &= spelling.sureness >= LIKELY and choices[0][0] > 0.97
        if min(unlike.values()) < 2.5:
            grid.spellings[cell] = spelling._replace(choices=choices).times(1 if is_agreed else 0.8)


def _patch(photo: Photo, grid: Printed, cell: Cell, margin: int) -> Gray:
    lattice = grid.lattice
    across, down = lattice.plane.steps(*cell)
    down *= 1.5 * lattice.tall / SIDE
    across *= 1.5 * lattice.tall / SIDE * abs(lattice.down / lattice.across)
    at = lattice.extent(cell)[0] if cell in lattice.marks and not margin else lattice.centre(cell)
    return photo.window(at, across, down, SIDE + 2 * margin, SIDE + 2 * margin)


def _pattern(levels: bytes | list[float]) -> Pattern:
    """With the brightness and the contrast taken out."""
    mean = sum(levels) / len(levels)
    centred = [level - mean for level in levels]
    length = hypot(*centred) or 1
    return [level / length for level in centred]
