"""What a camera does to a flat scene: a slant, poor light, blur, grain and compression."""

import io
from cmath import rect
from collections.abc import Callable
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from training.samples import blotches

Placing = Callable[[complex], complex]
"""Where a point of the scene is in the photograph."""


def as_jpeg(image: Image.Image, quality: int) -> Image.Image:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file)


def slanted(
    rng: Random, image: Image.Image, scale: float, turn: float, slant: float
) -> tuple[Image.Image, Placing]:
    """The scene turned by an angle, and seen from up to `slant` radians off the vertical."""
    tilt, side = rng.uniform(0, slant), max(image.size)
    cos, sin = np.cos, np.sin
    axis = rect(1, rng.choice((0, rng.uniform(0, 6.3))))

    def turning(by: complex) -> np.ndarray:
        return np.array([[by.real, -by.imag, 0], [by.imag, by.real, 0], [0, 0, 1]])

    centring = np.array([[1, 0, -image.width / 2], [0, 1, -image.height / 2], [0, 0, 1]])
    leaning = np.array([[1, 0, 0], [0, cos(tilt), 0], [0, -sin(tilt) / (1.8 * side), 1]])
    width, height = round(1.1 * scale * image.width), round(1.1 * scale * image.height)
    framing = np.array([[scale, 0, width / 2], [0, scale, height / 2], [0, 0, 1]])
    matrix = framing @ turning(axis) @ leaning @ turning(rect(1, turn) / axis) @ centring
    back = np.linalg.inv(matrix)

    def place(point: complex) -> complex:
        x, y, depth = matrix @ (point.real, point.imag, 1)
        return complex(x / depth, y / depth)

    if scale < 0.7:  # or shrinking would drop thin strokes
        image = image.filter(ImageFilter.BoxBlur(0.35 / scale))
    photograph = image.transform(
        (width, height),
        Image.Transform.PERSPECTIVE,
        list((back / back[2, 2]).flat)[:8],
        Image.Resampling.BILINEAR,
        fillcolor=image.getpixel((0, 0)),
    )
    return photograph, place


def badly_lit(rng: Random, image: Image.Image, blur: float) -> Image.Image:
    """Under uneven light, perhaps with a shadow's edge, and out of focus by up to `blur` pixels."""
    light = blotches(rng, image.size, rng.randint(2, 5), rng.randint(110, 240))
    if rng.random() < 0.3:
        corners = [(rng.uniform(0, image.width), rng.uniform(0, image.height)) for _ in range(3)]
        ImageDraw.Draw(light).polygon([(0, 0), *corners], rng.randint(100, 170))
        light = light.filter(ImageFilter.BoxBlur(image.width / rng.uniform(30, 150)))
    image = ImageChops.multiply(image, light.convert(image.mode))
    image = image.filter(ImageFilter.GaussianBlur(blur * rng.random() ** 2))
    if rng.random() < 0.3:
        image = image.filter(ImageFilter.UnsharpMask(2, rng.randint(40, 150)))
    grain = Image.frombytes("L", image.size, rng.randbytes(image.width * image.height))
    image = Image.blend(image, grain.convert(image.mode), rng.uniform(0, 0.06))
    return as_jpeg(image, rng.randint(45, 92))
