"""Renders photographs of dice in a tray, and cuts from them the patches to learn from."""

from cmath import rect
from collections.abc import Iterator
from math import pi
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from training.camera import Placing, badly_lit, slanted
from training.samples import CAP, blotches, drawn
from wordtrail.picture.glyph import DIE_REACH, DIE_SIDE, die_features
from wordtrail.picture.gray import Gray
from wordtrail.picture.models import BLOCK, CAPITALS, PAIRS
from wordtrail.picture.network import JUNK

STEP = 64
MARGIN = 1.6 * STEP
FACES = (*CAPITALS * 2, *"AEEINNNOSTMW", *PAIRS, "Qu", BLOCK)
UNDERLINED = ("MWZ", "MWZ", "MWNZ", "MWNZ", "MWNZ", "MW", "")
"""Sets differ in which letters they underline."""


class Tray(NamedTuple):
    image: Image.Image
    faces: list[list[str]]
    centres: list[complex]
    """Of each face, in the flat scene."""
    cap: float
    place: Placing


def _stamp(
    rng: Random, font: Path, face: str, bolder: int, underline: tuple[int, int] | None
) -> Image.Image:
    """A face in the middle of a square, with an underline of this gap and thickness."""
    stamp = Image.new("L", (2 * CAP, 2 * CAP))
    sign = Image.new("L", (CAP, CAP), 255) if face == BLOCK else drawn(font, face, bolder)
    sign = sign.crop(sign.getbbox())
    if len(face) > 1:
        shrink = min(rng.uniform(1.15, 1.55) * CAP / sign.width, 1)
        tall = rng.uniform(shrink, 1)
        sign = sign.resize((round(sign.width * shrink), round(sign.height * tall)))
    elif sign.width > 1.05 * CAP:
        sign = sign.resize((round(rng.uniform(1.05 * CAP, sign.width)), sign.height))
    top = CAP - sign.height // 2 - (rng.randint(0, sum(underline) // 2) if underline else 0)
    stamp.paste(sign, (CAP - sign.width // 2, top))
    if underline:
        half, y = sign.width * rng.uniform(0.3, 0.52), top + sign.height + underline[0]
        ImageDraw.Draw(stamp).rectangle((CAP - half, y, CAP + half, y + underline[1]), 255)
    return stamp


def _table(rng: Random, side: int) -> Image.Image:
    """A cloth or a board, with things lying on it."""
    size = side, side
    grain = blotches(rng, size, rng.choice((4, 20, 70, 150)))
    table = Image.blend(Image.new("L", size, rng.randrange(256)), grain, rng.random() ** 2)
    for _ in range(rng.randrange(8)):
        ends = [rng.uniform(0, side) for _ in range(4)]
        ImageDraw.Draw(table).line(ends, rng.randrange(256), rng.choice((2, 5, 9, 40)))
    return table


def _square(at: complex, half: float) -> tuple[float, float, float, float]:
    return at.real - half, at.imag - half, at.real + half, at.imag + half


def _print(image: Image.Image, stamp: Image.Image, at: complex, ink: int) -> None:
    image.paste(ink, (round(at.real - stamp.width / 2), round(at.imag - stamp.height / 2)), stamp)


def tray(rng: Random, font: Path, side: int, choices: tuple[str, ...] = FACES) -> Tray:
    """A gray photograph of side×side dice."""
    image = _table(rng, round(side * STEP + 2 * MARGIN))
    draw, middle = ImageDraw.Draw(image), image.width * (0.5 + 0.5j)
    plastic, white, ink = rng.randint(15, 170), rng.randint(195, 255), rng.randint(0, 95)
    rim = _square(middle, STEP * (side / 2 + rng.uniform(0.05, 0.7)))
    draw.rounded_rectangle(
        rim, STEP / 3, plastic, plastic + rng.randint(-15, 70), rng.randint(2, 9)
    )
    half = STEP * rng.uniform(0.37, 0.48)
    cap, rounding = half * rng.uniform(0.9, 1.3), half * rng.uniform(0.2, 0.8)
    loose, wall = rng.uniform(0.2, 0.6) * (STEP / 2 - half) + 0.5, rng.uniform(0.55, 0.95)
    places = [complex(column, row) for row in range(side) for column in range(side)]
    centres = [
        (MARGIN + STEP / 2) * (1 + 1j) + STEP * at + rect(rng.gauss(0, loose), rng.uniform(0, pi))
        for at in places
    ]
    # Seen at a slant, each die shows a side, with the top of another letter on it.
    toward, depth, size = 1j ** rng.randrange(4), rng.uniform(0.1, 1.2) * half, round(2 * cap)
    squashed = (size, max(round(size * depth / (1.6 * half)), 2))
    for at in centres:
        draw.rounded_rectangle(_square(at + toward * depth, half), rounding, round(white * wall))
        stamp = _stamp(rng, font, rng.choice(CAPITALS), 0, None).rotate(90 * rng.randrange(4))
        stamp = stamp.resize(squashed if toward.imag else squashed[::-1], Image.Resampling.BILINEAR)
        _print(image, stamp, at + toward * (half + 0.6 * depth), ink)
    faces, underlined = rng.choices(choices, k=side * side), rng.choice(UNDERLINED)
    bolder, underline = rng.choice((0, 0, 1)), (rng.randint(3, 9), rng.randint(3, 9))
    corner, askew = rng.uniform(0.75, 1), rng.choice((1, 3, 6))
    for face, at in zip(faces, centres, strict=True):
        draw.rounded_rectangle(_square(at, half), rounding, round(white * corner))
        draw.ellipse(_square(at, half), white)
        stamp = _stamp(rng, font, face, bolder, underline if face in underlined else None)
        stamp = stamp.rotate(90 * rng.randrange(4) + rng.gauss(0, askew), Image.Resampling.BILINEAR)
        stamp = stamp.resize((size, size), Image.Resampling.BILINEAR)
        if rng.random() < 0.1:  # glare, or worn paint
            stamp = Image.composite(
                stamp, Image.new("L", stamp.size), blotches(rng, stamp.size, 5, 60)
            )
        _print(image, stamp, at, ink)
    scale = 9 * 3.5 ** rng.random() / cap
    image, place = slanted(
        rng, image, scale, rng.choice((rng.gauss(0, 0.1), rng.uniform(-0.8, 0.8))), 0.8
    )
    rows = [faces[at : at + side] for at in range(0, len(faces), side)]
    return Tray(badly_lit(rng, image, 0.09 * cap * scale), rows, centres, cap, place)


def _patch(rng: Random, scene: Tray, at: complex, light: bool = False) -> bytes:
    """The patch round a point, straightened about as well as the reader would."""
    reach = DIE_REACH * scene.cap * rect(rng.uniform(0.88, 1.22), rng.gauss(0, 0.04))
    across, down = reach, 1j * reach * rect(rng.gauss(1, 0.05), rng.gauss(0, 0.04))
    ends = (-across - down, down - across, across + down, across - down)
    corners = [
        part for end in ends for to in [scene.place(at + end)] for part in (to.real, to.imag)
    ]
    size = 2 * DIE_SIDE, 2 * DIE_SIDE
    patch = scene.image.transform(size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR)
    return die_features(Gray(patch.reduce(2).tobytes(), DIE_SIDE, DIE_SIDE), light)


def die_samples(rng: Random, families: list[list[Path]]) -> Iterator[tuple[bytes, str]]:
    """Patches of trays, each with its face, or junk if it is not centred on one."""
    while True:
        family = rng.choice(families)
        bold = [font for font in family if "-500-" in font.name or "-700-" in font.name]
        scene = tray(rng, rng.choice(rng.choice((bold or family, bold or family, family))), 5)
        faces = [face for row in scene.faces for face in row]
        for face, at in zip(faces * 2, scene.centres * 2, strict=True):
            slip = scene.cap * rng.choice((0.04, 0.06, 0.11))
            yield _patch(rng, scene, at + complex(rng.gauss(0, slip), rng.gauss(0, slip))), face
        yield _patch(rng, scene, rng.choice(scene.centres), light=True), JUNK
        for _ in range(16):
            at = scene.centres[12] + 3.3 * STEP * complex(rng.uniform(-1, 1), rng.uniform(-1, 1))
            if min([abs(at - centre) for centre in scene.centres]) > 0.6 * scene.cap:
                yield _patch(rng, scene, at, rng.random() < 0.2), JUNK
