"""Looks over the whole picture for lattices, and judges from a sample what each one holds."""

from collections.abc import Callable
from typing import NamedTuple

from wordtrail.board import Cell
from wordtrail.picture.blobs import Blob
from wordtrail.picture.dice import die_odds, has_gaps
from wordtrail.picture.glyph import FAINTEST, features, ink_and_paper, shade_table
from wordtrail.picture.gray import Box, Gray
from wordtrail.picture.growing import find_lattices
from wordtrail.picture.lattice import Lattice
from wordtrail.picture.marks import Mark, find_marks
from wordtrail.picture.models import CAPITALS, GLYPHS, SMALL_LETTERS
from wordtrail.picture.network import JUNK, Odds
from wordtrail.picture.photo import Photo
from wordtrail.work import Work

LATTICES_PROBED = 14
MARKS_PROBED = 16
LATTICES_KEPT = 3
MOST_TRAY_MARKS = 60
PROBE_SIDE = 20


class Look(NamedTuple):
    level: int
    """How many times the picture is halved."""
    depth: int
    """The least relief that counts as ink."""


class Find(NamedTuple):
    lattice: Lattice
    """Turned so that most of its letters are upright."""
    upright: float
    """The share of its marks that are upright letters."""
    dice: float
    """The share that are faces of dice."""
    is_mixed: bool
    """Whether letters lie different ways up."""
    is_small: bool
    """Whether they are small letters."""

    @property
    def promise(self) -> float:
        return _bulk(self.lattice) * min(max(self.upright, self.dice), 0.7) ** 3


def looks(photo: Photo) -> list[Look]:
    """Small sizes are quick and find big soft letters. A greater depth parts letters from a
    pattern or a shadow that touches them."""
    usual = int(photo.width * photo.height > 600_000)
    order = [(usual, 7), (usual, 20), (usual + 1, 12), (0, 7), (usual, 32), (0, 20)]
    return [Look(*look) for look in dict.fromkeys(order) if look[0] < len(photo.levels)]


def search(photo: Photo, look: Look, wanted: Callable[[Mark], bool]) -> Work[list[Find]]:
    """The lattices with the most and biggest letters, best first.

    Tiles, corner numbers and the paper round each letter make lattices too, so a few marks of
    each are classified.
    """
    lattices, relief = [], (yield from photo.relief(look.level))
    for light in (False, True):
        marks = yield from find_marks(relief, 2**look.level, light, look.depth)
        lattices += yield from find_lattices(list(filter(wanted, marks)), light)
    finds: list[Find] = []
    for lattice in sorted(lattices, key=_bulk, reverse=True)[:LATTICES_PROBED]:
        if any(find.promise > 0.5 * _bulk(lattice) for find in finds):
            break
        find = yield from _probe(photo, lattice)
        if max(find.upright, find.dice) >= 0.4:
            finds.append(find)
    return sorted(finds, key=lambda find: -find.promise)[:LATTICES_KEPT]


def _bulk(lattice: Lattice) -> float:
    return sum([mark.size for mark in lattice.marks.values()])


def _probe(photo: Photo, lattice: Lattice) -> Work[Find]:
    """Classifies a sample of the marks, each way up unless they are plainly upright."""
    cells = lattice.scattered()[:MARKS_PROBED]
    glyphs = [_glyph(photo, lattice, cell) for cell in cells]
    by_turn: list[list[Odds]] = []
    for _ in range(4):
        yield
        by_turn.append([_odds(glyph) for glyph in glyphs])
        if _mean(list(map(_evidence, by_turn[0]))) > 0.8:
            break
        glyphs = [glyph.quarter_turned() for glyph in glyphs]
    evidence = [list(map(_evidence, odds)) for odds in by_turn]
    # A picture is far more often the right way up than not.
    turns = max(range(len(evidence)), key=lambda at: _mean(evidence[at]) + 0.12 * (at == 0))
    astray = sum(
        [
            own < 0.4 and max(ways) > 0.85
            for own, *ways in zip(evidence[turns], *evidence, strict=True)
        ]
    )
    dice = 0.0
    if len(lattice.marks) <= MOST_TRAY_MARKS and len(by_turn) > 1 and has_gaps(photo, lattice):
        faces = [die_odds(photo, lattice, cell, lattice.extent(cell)[0], 1) for cell in cells]
        dice = _mean([(1 - odds[JUNK] - 0.6 * odds["I"] - odds["."]) for odds in faces])
    small = _mean([sum([odds[name] for name in "abdefghmnqrt"]) for odds in by_turn[turns]])
    is_mixed = astray >= max(2, 0.15 * len(cells))
    return Find(lattice.turned(turns), _mean(evidence[turns]), dice, is_mixed, small > 0.25)


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)


def _glyph(photo: Photo, lattice: Lattice, cell: Cell) -> Gray:
    """The ink in a mark's box, straightened."""
    (at, wide, tall), (across, down) = lattice.extent(cell), lattice.plane.steps(*cell)
    across, down = across * wide, down * tall
    pixel = max(abs(across), abs(down)) / PROBE_SIDE
    width, height = (max(round(abs(side) / pixel), 1) for side in (across, down))
    side = PROBE_SIDE + 4
    window = photo.window(at, across / width, down / height, side, side)
    ink, paper = ink_and_paper(window, lattice.light)
    if abs(ink - paper) < FAINTEST:
        return Gray(b"\0", 1, 1)
    box = window.around(side / 2, side / 2, max(width / 2, 1), max(height / 2, 1))
    return window.crop(box).mapped(shade_table(ink, paper))


def _odds(glyph: Gray) -> Odds:
    if len(glyph.data) == 1:
        return dict.fromkeys(GLYPHS.classes, 0.0)
    return GLYPHS.classify(features(glyph, Blob(Box(0, 0, glyph.width, glyph.height), []), []))


def _evidence(odds: Odds) -> float:
    """1 for a letter, but less for one that a tile's rim or the gap beside it could pass for."""
    name = max(CAPITALS + SMALL_LETTERS, key=odds.__getitem__)
    return 0.4 * (odds["I"] + odds["l"] + odds["O"]) if name in "IlO" else odds[name]
