"""Renders pictures that have no board, but something that might pass for one."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from PIL import Image

from training.scenes import BLACK, WHITE, WORDS, Scene, draw_keyboard

SIZE = 900


def _page(rng: Random, font: Path, faces: list[list[str]]) -> Scene:
    step = 0.9 * SIZE / len(faces)
    image = Image.new("RGB", (SIZE, SIZE), WHITE)
    return Scene(rng, font, image, WHITE, faces, SIZE / 20, SIZE / 20, step, step)


def _table(rng: Random, font: Path, texts: list[str]) -> Image.Image:
    side = rng.randint(4, 9)
    scene = _page(rng, font, [rng.choices(texts, k=side) for _ in range(side)])
    for text, x, y in scene.tiles():
        scene.write_face(text, x, y, 0.4 * scene.across, 0.8 * scene.across, BLACK)
    return scene.image


def prose(rng: Random, font: Path) -> Image.Image:
    scene, cap, case = _page(rng, font, [["."]]), rng.randint(12, 40), rng.choice((str, str.upper))
    for y in range(2 * cap, SIZE, round(cap * rng.uniform(1.5, 2.4))):
        scene.write(case(" ".join(rng.choices(WORDS.split(), k=14))), 30, y, cap, BLACK, "l")
    return scene.image


def sudoku(rng: Random, font: Path) -> Image.Image:
    return _table(rng, font, list("123456789" + "." * rng.randrange(9)))


def calendar(rng: Random, font: Path) -> Image.Image:
    return _table(rng, font, [str(day) for day in range(1, 32)])


def word_table(rng: Random, font: Path) -> Image.Image:
    return _table(rng, font, WORDS.upper().split())


def keyboard(rng: Random, font: Path) -> Image.Image:
    scene = _page(rng, font, [["."]])
    draw_keyboard(scene, SIZE / 2, BLACK)
    return scene.image


def noise(rng: Random, _: Path) -> Image.Image:
    side = rng.choice((20, 60, 150, 400, SIZE))
    image = Image.frombytes("RGB", (side, side), rng.randbytes(3 * side * side))
    return image.resize((SIZE, SIZE), Image.Resampling.BICUBIC)


DECOYS: tuple[Callable[[Random, Path], Image.Image], ...] = (
    prose, sudoku, calendar, word_table, keyboard, noise,
)  # fmt: skip
