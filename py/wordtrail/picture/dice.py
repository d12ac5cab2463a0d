"""Reads a tray of dice, which lie any way up."""

from itertools import product
from operator import mul
from statistics import median
from typing import NamedTuple

from wordtrail.board import Cell
from wordtrail.games import GAMES
from wordtrail.picture.glyph import DIE_REACH, DIE_SIDE, die_features
from wordtrail.picture.lattice import Lattice, neighbours
from wordtrail.picture.models import BLOCK, DICE, PAIRS
from wordtrail.picture.network import JUNK, Odds
from wordtrail.picture.photo import Photo
from wordtrail.picture.spelling import Choices, best_few
from wordtrail.work import Work

SIDES = (4, 5, 6)
NUDGE = 0.2
"""How far from its expected place a face is looked for, in letter heights."""
LEAST_GAP = 12
"""In gray, between a die and the hole where four dice meet."""
PLAIN_DIE = 0.95
NEARNESS_COST = 7
"""The sides of the nearest dice show letters too, so of two squares the further is likelier."""
OFF_SET = 0.25
"""What a reading costs if the game's dice could not show it. Other sets exist, so not much."""


class Tray(NamedTuple):
    lattice: Lattice
    rows: range
    columns: range
    choices: dict[Cell, Choices]
    presence: dict[Cell, float]
    """For each cell that was looked at, in the tray or beside it: how surely it has a die."""

    @property
    def cells(self) -> list[Cell]:
        return list(product(self.rows, self.columns))

    @property
    def sureness(self) -> float:
        return sum([self.choices[cell][0][0] for cell in self.cells]) / len(self.cells)


def die_odds(photo: Photo, lattice: Lattice, cell: Cell, at: complex, turns: int) -> Odds:
    """The mean of what the network makes of a patch at this many quarter turns."""
    pixel = 2 * DIE_REACH * lattice.long / DIE_SIDE
    across, down = lattice.plane.steps(*cell)
    patch = photo.window(at, across * pixel, down * pixel, DIE_SIDE, DIE_SIDE)
    views = []
    for _ in range(turns):
        views.append(DICE.classify(die_features(patch, lattice.light)))
        patch = patch.quarter_turned()
    return {name: sum([odds[name] for odds in views]) / turns for name in DICE.classes}


def has_gaps(photo: Photo, lattice: Lattice) -> bool:
    """Whether the cells are things with gaps between them, and not print on a page."""
    contrasts = []
    for cell in lattice.scattered()[:9]:
        across, down = lattice.plane.steps(*cell)
        face = sorted(photo.window(lattice.centre(cell), across / 10, down / 10, 7, 7).data)
        gap = sorted(photo.window(lattice.corners(cell)[2], across / 20, down / 20, 5, 5).data)
        contrasts.append(gap[-5] - face[12] if lattice.light else face[-12] - gap[4])
    return median(contrasts) >= LEAST_GAP


def read_tray(
    photo: Photo, lattice: Lattice, square: tuple[range, range] | None = None
) -> Work[Tray]:
    """Reads outward from the marks, and takes the square that has most dice and least else."""
    faces: dict[Cell, Odds] = {}
    queue = list(product(*square) if square else lattice.marks)
    for cell in queue:
        faces[cell] = yield from _read_die(photo, lattice, cell)
        if not square and _presence(faces[cell]) > 0.5 and len(queue) < 100:
            queue += [near for near in neighbours(cell)[:4] if near not in queue]
    presence = {cell: _presence(odds) for cell, odds in faces.items()}
    rows, columns = square or _best_square(lattice, presence)
    cells = list(product(rows, columns))
    # Clutter that fell in line bends the plane, so it is fitted again to the plain dice alone.
    plain = [cell for cell in cells if cell in lattice.marks and _plainness(faces[cell]) > 0.8]
    if len(plain) > 0.55 * len(cells):
        lattice = Lattice({cell: lattice.marks[cell] for cell in plain}, lattice.light)
    for cell in cells:
        if cell not in faces or _plainness(faces[cell]) < PLAIN_DIE:
            again = yield from _read_die(photo, lattice, cell)
            faces[cell] = _blend([faces.get(cell, again), again])
            presence[cell] = _presence(faces[cell])
    choices = by_the_set([_choices(faces[cell], len(rows)) for cell in cells])
    return Tray(lattice, rows, columns, dict(zip(cells, choices, strict=True)), presence)


def _presence(odds: Odds) -> float:
    """A rim or a gap can pass for an I, and a shadow for a block."""
    return 1 - odds[JUNK] - 0.35 * odds["I"] - 0.6 * odds[BLOCK]


def _read_die(photo: Photo, lattice: Lattice, cell: Cell) -> Work[Odds]:
    """Dice are loose in their tray, so a face that is not plain is looked for round about."""
    yield
    expected = lattice.centre(cell)
    at = lattice.extent(cell)[0] if cell in lattice.marks else expected
    odds = die_odds(photo, lattice, cell, at, 2)
    if max(odds.values()) > PLAIN_DIE and (odds[JUNK] < 0.5 or cell not in lattice.marks):
        return odds
    across, down = (NUDGE * lattice.long * step for step in lattice.plane.steps(*cell))
    views = []
    for place in [at] + [
        expected + x * across + y * down for x, y in product((-1, 0, 1), repeat=2)
    ]:
        yield
        views.append((_plainness(die_odds(photo, lattice, cell, place, 1)), place))
    places = [place for _, place in sorted(views, key=lambda view: -view[0])[:2]]
    return _blend([die_odds(photo, lattice, cell, place, 4) for place in (at, *places)])


def _blend(views: list[Odds]) -> Odds:
    """The mean, in which the plainer views count for more."""
    weights = [_plainness(odds) ** 2 + 1e-6 for odds in views]
    shares = [weight / sum(weights) for weight in weights]
    return {name: sum(map(mul, [odds[name] for odds in views], shares)) for name in DICE.classes}


def _plainness(odds: Odds) -> float:
    return max([share for name, share in odds.items() if name != JUNK])


def _best_square(lattice: Lattice, presence: dict[Cell, float]) -> tuple[range, range]:
    rows, columns = zip(*presence, strict=True)
    squares = [
        (range(top, top + side), range(left, left + side))
        for side in SIDES
        for top in range(min(rows), max(max(rows) - side + 1, min(rows)) + 1)
        for left in range(min(columns), max(max(columns) - side + 1, min(columns)) + 1)
    ]

    def worth(square: tuple[range, range]) -> float:
        rows, columns = square
        steps = lattice.plane.steps((rows[0] + rows[-1]) / 2, (columns[0] + columns[-1]) / 2)
        nearness = sum(map(abs, steps)) / (abs(lattice.across) + abs(lattice.down)) - 1
        dice = sum([presence.get(cell, 0) - 0.5 for cell in product(rows, columns)])
        return dice - NEARNESS_COST * len(rows) * min(max(nearness, -0.1), 0.1)

    return max(squares, key=worth)


def _choices(odds: Odds, side: int) -> Choices:
    """Only the biggest set has blocks, and pairs other than Qu."""
    rare = () if side == max(SIDES) else (*PAIRS[1:], BLOCK)
    shares = {name: share * (0.1 if name in rare else 1) for name, share in odds.items()}
    whole = sum(shares.values()) - 0.6 * shares.pop(JUNK)
    return best_few([(share / whole, name.lower()) for name, share in shares.items()])


def by_the_set(tray: list[Choices]) -> list[Choices]:
    """Favours the faces that the game's dice can show together, each die once."""
    for game in GAMES.values():
        dice = game.dice_faces()
        if len(dice) == len(tray):
            sets = [{face.lower().replace("#", BLOCK) for face in die} for die in dice]
            break
    else:
        return tray
    faces = [choices[0][1] for choices in tray]
    result = []
    for at, choices in enumerate(tray):
        if choices[0][0] < 0.95:
            fits = [_matched([*faces[:at], face, *faces[at + 1 :]], sets) for _, face in choices]
            weighed = [
                (p * OFF_SET ** (max(fits) - fit), f)
                for (p, f), fit in zip(choices, fits, strict=True)
            ]
            # The order may change, but the tile stays as doubtful as it looked.
            order = sorted(weighed, reverse=True)
            choices = [(p, face) for (p, _), (_, face) in zip(choices, order, strict=True)]
        result.append(choices)
    return result


def _matched(faces: list[str], dice: list[set[str]]) -> int:
    """How many of the faces can each have a die of its own."""
    owners: dict[int, str] = {}

    def seat(face: str, tried: set[int]) -> bool:
        for number, die in enumerate(dice):
            if face in die and number not in tried:
                tried.add(number)
                if number not in owners or seat(owners[number], tried):
                    owners[number] = face
                    return True
        return False

    return sum([seat(face, set()) for face in faces])
