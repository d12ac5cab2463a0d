"""Glyphs to learn from: drawn, distorted, then measured by the reader's own code."""

import io
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from wordtrail.picture.blobs import Blob
from wordtrail.picture.glyph import FAINTEST, features, ink_and_paper, shade_table
from wordtrail.picture.gray import Box, Gray
from wordtrail.picture.models import ACCENTED, BADGES, CAPITALS, DIGITS, SMALL_LETTERS
from wordtrail.picture.network import JUNK

CAP = 56
"""The height of a capital before it is distorted."""
FILTERS = list(Image.Resampling)[1:]
LIKE_CAPITALS = "ckopsuuvwxz"
LOPSIDED = "ABFGJKPQRTVY"
OTHER_SCRIPTS = {"latin-ext": "ĄĘŁŞ", "cyrillic": "БГДЖИЙЛПФЦЧШЩЪЫЭЮЯ", "greek": "ΔΘΛΞΣΨΩ"}
SIGNS = "@#%&*+=<>{}~^«»¶§©®÷±¤:;\"'"


@cache
def sized_font(path: Path, cap: int) -> ImageFont.FreeTypeFont:
    """The font at the size that makes its capitals this many pixels tall."""
    tall = -ImageFont.truetype(path, 200).getbbox("H", anchor="ls")[1]
    return ImageFont.truetype(path, 200 * cap / tall)


_loaded = cache(ImageFont.truetype)


@cache
def _font_for(font: Path, sign: str) -> Path:
    """Each script has a file of its own."""
    script = next((name for name, signs in OTHER_SCRIPTS.items() if sign in signs), "latin")
    return font.with_name(font.name.replace("-latin-", f"-{script}-"))


@cache
def drawn(path: Path, sign: str, bolder: int = 0) -> Image.Image:
    """One sign in white on black, in a picture as tall as any other."""
    image = Image.new("L", (4 * CAP, 2 * CAP))
    font = _loaded(_font_for(path, sign), sized_font(path, CAP).size)
    ImageDraw.Draw(image).text(
        (CAP, 1.4 * CAP), sign, 255, font, "ls", stroke_width=bolder, stroke_fill=255
    )
    left, _, right, _ = image.getbbox() or (0, 0, 1, 1)
    return image.crop((left, 0, right, image.height))


def _touching(rng: Random, font: Path) -> Image.Image:
    """Letters that have run together, which the reader must know to cut apart."""
    letters = rng.choice(CAPITALS.replace("I", "")) + rng.choice(CAPITALS + "uhnre/")
    letters = rng.choice([letters] * 5 + ["Qu", "QU", "Th", "In", "IN", "ING", "/" + letters[0]])
    if letters in BADGES or rng.random() < 0.45:
        letters = rng.choice("acdeghkmnopstuwyBCFPST") + rng.choice("aacdeeghiklmnoprstuy")
    return _side_by_side(font, letters, -rng.randint(0, 3))


def _side_by_side(font: Path, letters: str, gap: int) -> Image.Image:
    parts = [drawn(font, letter) for letter in letters]
    image = Image.new("L", (sum(part.width + max(gap, 0) for part in parts), 2 * CAP))
    left = 0
    for part in parts:
        image.paste(255, (left, 0), part)
        left += part.width + gap
    return image


def _shape(rng: Random) -> Image.Image:
    """A tile, a dot, a star or a scribble."""
    image = Image.new("L", (rng.randint(CAP * 3 // 4, CAP * 3 // 2), CAP))
    draw, (width, height) = ImageDraw.Draw(image), image.size
    points = [(rng.uniform(0, width), rng.uniform(0, height)) for _ in range(rng.randint(6, 12))]
    match rng.randrange(5):
        case 0:
            draw.rounded_rectangle((0, 0, width, height), rng.uniform(0, CAP / 2), 255)
        case 1:
            draw.rectangle((0, 0, width - 1, height - 1), None, 255, rng.randint(1, 6))
        case 2:
            draw.polygon(points, 255)
        case 3:
            draw.line(points, 255, rng.randint(2, 9))
        case _:
            image = ImageOps.autocontrast(blotches(rng, image.size, 7), 25)
    return image


def _junk(rng: Random, font: Path) -> Image.Image:
    kind = rng.random()
    if kind < 0.35:
        return _touching(rng, font)
    if kind < 0.45:
        sign = rng.choice(OTHER_SCRIPTS["cyrillic"] + OTHER_SCRIPTS["greek"])
        if _font_for(font, sign).exists():
            return drawn(font, sign)
    if kind < 0.48:
        return drawn(font, rng.choice(SIGNS))
    if kind < 0.6:  # a letter on its side or its head
        return drawn(font, rng.choice(LOPSIDED)).rotate(rng.choice((90, 180, 270)), expand=True)
    if kind < 0.75:  # the paper round a letter, taken for ink
        letter = drawn(font, rng.choice(CAPITALS.replace("I", "")))
        return ImageOps.invert(ImageOps.expand(letter.crop(letter.getbbox()), rng.randint(3, 20)))
    return _shape(rng)


def _subject(rng: Random, font: Path) -> tuple[Image.Image, str]:
    kind, bolder = rng.random(), rng.choice((0, 0, 0, 0, 0, 1, 2))
    if kind < 0.44:
        sign = label = rng.choice(CAPITALS + "QQIIJGODEEHV/?")
    elif kind < 0.5:
        sign = label = rng.choice(ACCENTED)
        if not _font_for(font, sign).exists():
            return _subject(rng, font)
    elif kind < 0.525:
        label = rng.choice(BADGES)
        text = rng.choice((label, label, label, label.replace("D", "2").replace("T", "3")))
        return _side_by_side(font, text, rng.randint(-1, 9)), label
    elif kind < 0.76:
        sign = rng.choice(SMALL_LETTERS + LIKE_CAPITALS)
        label = sign if sign in SMALL_LETTERS else sign.upper()
    elif kind < 0.82:
        sign = rng.choice(DIGITS + "0")
        label = sign.replace("0", "O")
    else:
        return _junk(rng, font), JUNK
    if sign in SMALL_LETTERS and drawn(font, "a").getbbox()[1] < 0.5 * CAP:  # type: ignore[index]
        label = sign.upper()  # the font has only capitals
    return drawn(font, sign, bolder), label


def blotches(rng: Random, size: tuple[int, int], count: int, darkest: int = 0) -> Image.Image:
    """Smooth noise, with this many blotches a side."""
    levels = bytes([darkest + level * (255 - darkest) // 255 for level in range(256)])
    grain = Image.frombytes("L", (count, count), rng.randbytes(count**2).translate(levels))
    return grain.resize(size, Image.Resampling.BICUBIC)


def _photocopied(rng: Random, image: Image.Image) -> Image.Image:
    """Ink or none, in coarse dots, so that thin strokes may drop out and the rest spread."""
    scale = rng.uniform(11, 24) / CAP
    size = round(image.width * scale), round(image.height * scale)
    small = image.resize(size, Image.Resampling.BOX)
    level = max(small.tobytes()) * rng.uniform(0.3, 0.8)
    dots = small.point([255 * (at > level) for at in range(256)])
    if dots.histogram()[255] * 255 < 0.6 * sum(small.tobytes()):
        return image
    copy = dots.resize(
        image.size, rng.choice((Image.Resampling.NEAREST, Image.Resampling.BILINEAR))
    )
    if rng.random() < 0.5:
        copy = ImageChops.lighter(
            copy, ImageChops.offset(copy, rng.randint(2, 5), rng.randint(0, 3))
        )
    return copy


def _distorted(rng: Random, image: Image.Image) -> Image.Image:
    """The glyph bent a little towards other designs, at a size that a picture might have."""
    image = ImageOps.expand(image.crop(image.getbbox()), CAP // 4)
    width, height = image.size
    shake = rng.choice((0.5, 1.5, 3.0))
    corners = [at + rng.gauss(0, shake) for at in (0, 0, 0, height, width, height, width, 0)]
    image = image.transform(image.size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR)
    if rng.random() < 0.15:
        image = ImageChops.darker(image, ImageChops.offset(image, *rng.choice(((1, 0), (0, 1)))))
    if rng.random() < 0.2:
        image = _photocopied(rng, image)
    scale = 8 * 4.5 ** rng.random() / CAP
    stretch = rng.uniform(0.55 if scale > 0.25 and rng.random() < 0.3 else 0.82, 1.2)
    size = round(width * scale * stretch), round(height * scale)
    image = image.resize(size, rng.choice(FILTERS))
    if rng.random() < 0.2:  # straightened from a photograph, a pixel at a time
        turn = rng.uniform(-30, 30)
        image = image.rotate(turn, Image.Resampling.BILINEAR).rotate(rng.gauss(-turn, 1.5))
    if rng.random() < 0.35:
        image = image.filter(ImageFilter.GaussianBlur(rng.uniform(0.2, 0.4 + 2.5 * scale)))
    if rng.random() < 0.25:  # uneven ink
        image = ImageChops.multiply(image, blotches(rng, image.size, 7, rng.randint(70, 200)))
    if rng.random() < 0.25:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=rng.randint(25, 80))
        image = Image.open(file)
    return image


def _measured(rng: Random, image: Image.Image) -> bytes | None:
    gray = Gray(image.tobytes(), *image.size)
    reach = gray.height * 0.35
    core = gray.crop(gray.around(gray.width / 2, gray.height / 2, reach, reach))
    ink, _ = ink_and_paper(core, light=True)
    if ink < 2 * FAINTEST:
        return None
    shades = gray.mapped(shade_table(ink, round(ink * rng.choice((0, 0, 0.05, 0.15)))))
    pixels = np.frombuffer(shades.data, np.uint8).reshape(gray.height, gray.width)
    rows, columns = np.nonzero(pixels >= rng.uniform(70, 160))
    box = Box(int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1)
    return features(shades, Blob(box, []), []) if box.height >= 5 else None


def glyph_samples(rng: Random, families: list[list[Path]]) -> Iterator[tuple[bytes, str]]:
    """The features of random glyphs, each with its class."""
    while True:
        image, label = _subject(rng, rng.choice(rng.choice(families)))
        if found := _measured(rng, _distorted(rng, image)):
            yield found, label
