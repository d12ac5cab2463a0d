"""Renders the pictures in tests/pictures, in unseen fonts: `python -m training.examples`."""

import json
from pathlib import Path
from random import Random

from PIL import Image

from training.cases import Label, rows_of
from training.decoys import prose
from training.fonts import font_files
from training.scenes import BLACK, LETTERS, WHITE, Scene, draw_keyboard, sheet
from training.trays import tray
from wordtrail.games import GAMES

FOLDER = Path(__file__).parents[2] / "tests" / "pictures"
NAVY, CREAM, TEAL = (24, 44, 84), (250, 236, 200), (20, 130, 130)
AMBER = 250, 180, 30
BONUSES = {"0,1": "tl", "1,3": "dw", "2,0": "dl", "3,3": "tw"}
BANK = ("Harbour", "Anchor", "Sail", "Tide", "Lighthouse", "Crab", "Wave", "Rock pool")


def _font(family: str, weight: int) -> Path:
    return next(path for path in font_files(family)[0] if f"-{weight}-" in path.name)


def _game(font: Path, rows: str, size: tuple[int, int], top: int, game: str = "") -> Scene:
    """Cream tiles with any game's values in their corners. The rows are parted by commas."""
    faces = [row.split() for row in rows.split(",")]
    step = 0.9 * size[0] / len(faces[0])
    image = Image.new("RGB", size, NAVY)
    scene = Scene(Random(0), font, image, NAVY, faces, size[0] / 20, top, step, step)
    half = 0.46 * step
    for face, x, y in scene.tiles():
        scene.draw.rounded_rectangle((x - half, y - half, x + half, y + half), half / 4, CREAM)
        scene.write_face(face, x, y, 0.38 * step, 1.6 * half, BLACK)
        if game and (scoring := GAMES[game].scoring):
            values = dict(zip(scoring.letters, scoring.values, strict=True))
            side = -1 if game == "wordament" else 1
            value = str(values.get(face.lower(), 12))
            scene.write(value, x + side * 0.68 * half, y - 0.7 * half, 0.11 * step, TEAL)
    return scene


def phone() -> Scene:
    rows = "S E R S, P A T G, L I N E, S E R S"
    scene = _game(_font("figtree", 700), rows, (1170, 2532), 600, "ruzzle")
    for key, bonus in BONUSES.items():
        row, column = map(int, key.split(","))
        x, y = scene.left + (column + 0.12) * scene.across, scene.top + (row + 0.12) * scene.down
        scene.draw.circle((x, y), 40, TEAL if "l" in bonus else AMBER, WHITE, 5)
        scene.write(bonus.upper(), x, y, 24, WHITE)
    scene.write("9:41", 150, 80, 36, WHITE)
    scene.write("SCORE: 1400", 585, 330, 80, WHITE)
    scene.write("7 words, 0:52 left", 585, 480, 40, CREAM)
    draw_keyboard(scene, 1900, WHITE)
    return scene


def special_tiles() -> Scene:
    rows = ". Qu A Th ., RE- T O N E, S I . A/B L, M E D R -ING, . C H Y ."
    return _game(_font("mulish", 700), rows, (600, 600), 30, "wordament")


def smudged() -> Scene:
    """A smudge at the foot of the F in the second row makes it half an E."""
    scene = _game(_font("hind", 500), "W O R D, A F T E, L I N K, S U C H", (480, 480), 24)
    _, x, y = scene.tiles()[5]
    scene.draw.rectangle((x - 8, y + 15, x + 3, y + 20), BLACK)
    return scene


def _bare(font: Path, faces: list[list[str]], size: tuple[int, int], step: int) -> Scene:
    image = Image.new("RGB", size, WHITE)
    scene = Scene(Random(0), font, image, WHITE, faces, 60, 160, step, step)
    for face, x, y in scene.tiles():
        scene.write(face, x, y, 24, BLACK)
    return scene


def strands() -> Scene:
    rows = "PEARSM LPPAUL EFRUIP MILTSE EGRANM APEOLE NGCHER ORSEIR"
    return _bare(_font("figtree", 500), [list(row) for row in rows.split()], (600, 950), 80)


def with_bank() -> Scene:
    """Each word is in a row of its own, every other one backwards."""
    rng, faces = Random(1), []
    for row, word in enumerate([*BANK, "", ""]):
        letters = list(word.replace(" ", "").upper())
        faces.append((letters + rng.choices(LETTERS, k=10))[:10][:: -1 if row % 2 else 1])
    scene = _bare(_font("mulish", 500), faces, (620, 850), 50)
    scene.write("By the sea", 310, 90, 36, BLACK)
    for at, word in enumerate(BANK):
        scene.write(word, 75 + at // 3 * 175, 710 + at % 3 * 38, 16, BLACK, "l")
    return scene


def main() -> None:
    words = [word.replace(" ", "").lower() for word in BANK]
    scenes: dict[str, tuple[Scene, Label]] = {
        "phone.png": (phone(), {"game": "ruzzle", "bonuses": BONUSES}),
        "special-tiles.png": (special_tiles(), {"game": "wordament", "values": {"3,4": 12}}),
        "doubtful.png": (smudged(), {}),
        "word-search.png": (sheet(Random(3), _font("pt-serif", 400), 20), {"game": "straight"}),
        "word-bank.png": (with_bank(), {"game": "straight", "words": words}),
        "strands.png": (strands(), {"game": "strands"}),
    }
    pictures = {
        name: (s.image, {"rows": rows_of(s.faces)} | more) for name, (s, more) in scenes.items()
    }
    dice = tray(Random(7), _font("figtree", 700), 4, (*LETTERS.replace("Q", ""), "Qu"))
    label = {"rows": rows_of(dice.faces), "game": "boggle", "any_turn": True}
    pictures["dice.png"] = dice.image.convert("RGB"), label
    pictures["no-grid.png"] = prose(Random(0), _font("lora", 400)), {"rows": None}
    for name, (image, _) in pictures.items():
        image.quantize(
            32, Image.Quantize.MEDIANCUT if name == "dice.png" else Image.Quantize.FASTOCTREE
        ).save(FOLDER / name, optimize=True)
    lines = [json.dumps({"file": name} | label) + "\n" for name, (_, label) in pictures.items()]
    (FOLDER / "labels.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main()
