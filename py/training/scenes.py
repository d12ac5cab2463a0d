"""Renders random boards as games and puzzle sheets show them, with all that stands round them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from training.camera import as_jpeg
from training.samples import FILTERS, sized_font

Colour = tuple[int, int, int]
Faces = list[list[str]]

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + "AEEIONRST"
SPECIALS = ("Qu", "Qu", "QU", "Th", "In", "Er", "An", "He", "CH", "VE", "A/B", "S/T", "RE-", "-ING")
SHAPES = (".XXX./XXXXX/XX.XX/XXXXX/.XXX.", "XX.XX/XXXXX/.XXX./XXXXX/XX.XX")
WORDS = "apple river garden Monday tiger planet window silver Island music orange bridge"
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


@dataclass
class Scene:
    """A picture being drawn, and the place of its board."""

    rng: Random
    font: Path
    image: Image.Image
    paper: Colour
    faces: Faces
    left: float
    top: float
    across: float
    down: float

    @property
    def right(self) -> float:
        return self.left + self.across * len(self.faces[0])

    @property
    def bottom(self) -> float:
        return self.top + self.down * len(self.faces)

    @property
    def draw(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image)

    def tiles(self) -> list[tuple[str, float, float]]:
        """Each face that is not a hole, with its centre."""
        return [
            (face, self.left + (column + 0.5) * self.across, self.top + (row + 0.5) * self.down)
            for row, faces in enumerate(self.faces)
            for column, face in enumerate(faces)
            if face != "."
        ]

    def sized(self, cap: float) -> ImageFont.FreeTypeFont:
        return sized_font(self.font, max(round(cap), 4))

    def write(self, text: str, x: float, y: float, cap: float, ink: Colour, at: str = "m") -> None:
        """Text whose capitals are centred on y, and which has its middle or left (`at`) on x."""
        self.draw.text((x, y + cap / 2), text, ink, self.sized(cap), at + "s")

    def write_face(
        self, face: str, x: float, y: float, cap: float, room: float, ink: Colour
    ) -> None:
        shrink = min(room / self.sized(cap).getlength(face), 1) if len(face) > 1 else 1
        self.write(face, x, y, cap * shrink, ink)


def _luma(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def _colour(rng: Random, against: Colour | None = None, contrast: int = 100) -> Colour:
    """A gray or any colour, that stands out from another."""
    while True:
        level = rng.choice((rng.randint(0, 40), rng.randint(215, 255)))
        red, green, blue = rng.choice((bytes([level] * 3), rng.randbytes(3)))
        if against is None or abs(_luma((red, green, blue)) - _luma(against)) >= contrast:
            return red, green, blue


def _mixed(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def _letters(rng: Random, height: int, width: int) -> Faces:
    return [rng.choices(LETTERS, k=width) for _ in range(height)]


def _game_faces(rng: Random) -> Faces:
    kind, side = rng.random(), rng.choice((3, 4, 4, 4, 5, 5, 6))
    if kind < 0.15:
        rows = rng.choice(SHAPES).split("/")
        return [[rng.choice(LETTERS) if sign == "X" else "." for sign in row] for row in rows]
    faces = _letters(rng, side + (rng.random() < 0.15), side)
    if kind < 0.3 and side > 3:
        for _ in range(rng.randint(1, 3)):
            rng.choice(faces)[rng.randrange(side)] = "."
    if rng.random() < 0.35:
        rng.choice(faces)[rng.randrange(side)] = rng.choice(SPECIALS)
    return faces


def _grain(scene: Scene, strength: float) -> None:
    """Streaks, as of wood or cloth."""
    rng, (width, height) = scene.rng, scene.image.size
    size = width // rng.randint(4, 60), height // rng.randint(4, 30)
    grain = Image.frombytes("L", size, rng.randbytes(size[0] * size[1]))
    grain = grain.resize((width, height), Image.Resampling.BICUBIC).convert("RGB")
    scene.image = Image.blend(scene.image, grain, strength)


def _phone(rng: Random, font: Path, faces: Faces, squash: float) -> Scene:
    """A screen with a clock, a score, buttons and perhaps a keyboard, and room for a board."""
    width, height = rng.choice(((1170, 2532), (1080, 2400), (750, 1334), (1600, 1000)))
    across = min(rng.uniform(0.65, 0.97) * width / len(faces[0]), 0.55 * height / len(faces))
    paper = _colour(rng)
    image = Image.new("RGB", (width, height), paper)
    left, top = (width - across * len(faces[0])) / 2, height * rng.uniform(0.16, 0.22)
    scene = Scene(rng, font, image, paper, faces, left, top, across, across * squash)
    ink, unit = _colour(rng, paper), min(width, height) / 30
    scene.write(f"{rng.randint(1, 12)}:{rng.randint(10, 59)}", 4 * unit, unit, unit * 0.8, ink)
    heading = rng.choice(("SCORE: 1400", "WORDS: 0", "Today's theme", "0", "LEVEL 8"))
    scene.write(heading, width / 2, top - unit * rng.uniform(2, 3), unit * rng.uniform(1, 2), ink)
    y = scene.bottom + unit * rng.uniform(2, 4)
    for at, label in enumerate(rng.sample(("Hint", "OK", "?", "Rotate", "X", "12", "NEW"), 3)):
        x = width * (at + 1) / 4
        scene.draw.rounded_rectangle((x - 3 * unit, y - unit, x + 3 * unit, y + unit), 9, None, ink)
        scene.write(label, x, y, unit, ink)
    if rng.random() < 0.3 and y + 16 * unit < height:
        draw_keyboard(scene, height - 14 * unit, ink)
    return scene


def draw_keyboard(scene: Scene, top: float, ink: Colour) -> None:
    step = scene.image.width / 10
    for row, keys in enumerate(("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")):
        for column, key in enumerate(keys):
            x, y = (column + 5.5 - len(keys) / 2) * step, top + (row + 0.5) * step * 1.4
            outline = x - 0.44 * step, y - 0.6 * step, x + 0.44 * step, y + 0.6 * step
            scene.draw.rounded_rectangle(outline, 9, None, ink, 2)
            scene.write(key, x, y, 0.42 * step, ink)


def tiled_game(rng: Random, font: Path) -> Scene:
    """Letters on square or round tiles, with values, badges and tiles of other colours."""
    scene = _phone(rng, font, _game_faces(rng), rng.choice((1, 1, 1, rng.uniform(0.85, 1.15))))
    step = min(scene.across, scene.down)
    half, cap = step * rng.uniform(0.42, 0.495), step * rng.uniform(0.25, 0.5)
    radius, rim = half * rng.choice((0, 0.15, 0.3, 0.5, 1)), rng.choice((None, _colour(rng)))
    fills = [_colour(rng) for _ in range(rng.choice((1, 1, 3)))]
    themes = [(fill, _colour(rng, fill, rng.choice((60, 110, 110)))) for fill in fills]
    tiles = [(*tile, *rng.choice(themes)) for tile in scene.tiles()]
    for _, x, y, fill, _ in tiles:
        scene.draw.rounded_rectangle((x - half, y - half, x + half, y + half), radius, fill, rim, 4)
    if rng.random() < 0.4:
        _grain(scene, rng.uniform(0.05, 0.2))
    corner = rng.choice((0, 0, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)) * half * 0.72
    has_badges = rng.random() < 0.2
    shadow, faded = rng.choice((0, 0, 0, 0.04 * cap)), rng.choice((0, 0, 0, 0.4))
    room = half * (1.4 if radius == half else 1.65)
    for face, x, y, fill, ink in tiles:
        if rng.random() < faded and abs(_luma(ink) - _luma(fill)) > 150:
            ink = _mixed(fill, ink, 0.35)
        if shadow:
            scene.write_face(face, x + shadow, y + shadow, cap, room, _mixed(fill, BLACK, 0.4))
        scene.write_face(face, x, y, cap, room, ink)
        if corner and radius < half:
            value = str(rng.choice((1, 1, 2, 3, 4, 5, 8, 10)))
            scene.write(value, x + corner.real, y + corner.imag, min(0.11 * step, 0.4 * cap), ink)
        if has_badges and rng.random() < 0.3:
            x, y, fill = x - 0.85 * half, y - 0.85 * half, _colour(rng, WHITE)
            scene.draw.circle((x, y), 0.16 * step, fill, WHITE, 3)
            scene.write(rng.choice(("DL", "TL", "DW", "TW")), x, y, 0.1 * step, WHITE)
    return scene


def bare_game(rng: Random, font: Path) -> Scene:
    """Letters with no tiles, some of them in coloured circles joined by lines."""
    scene = _phone(rng, font, _letters(rng, 8, 6), rng.uniform(0.9, 1.1))
    tiles, step = scene.tiles(), min(scene.across, scene.down)
    inks = [_colour(rng, scene.paper)] * len(tiles)
    for _ in range(rng.choice((0, 2, 5))):
        fill, path = _colour(rng), [rng.randrange(len(tiles))]
        for _ in range(6):
            row, column = divmod(path[-1], 6)
            row, column = row + rng.randint(-1, 1), column + rng.randint(-1, 1)
            path.append(6 * min(max(row, 0), 7) + min(max(column, 0), 5))
        scene.draw.line([tiles[at][1:] for at in path], fill, round(0.2 * step))
        ink = _colour(rng, fill)
        for at in path:
            scene.draw.circle(tiles[at][1:], 0.4 * step, fill)
            inks[at] = ink
    cap = step * rng.uniform(0.26, 0.38)
    for (face, x, y), ink in zip(tiles, inks, strict=True):
        scene.write(face, x, y, cap, ink)
    return scene


def _highlight(scene: Scene) -> None:
    """A marker pen's stroke along four letters."""
    rng, width, tiles = scene.rng, len(scene.faces[0]), scene.tiles()
    first = rng.randrange(len(scene.faces) - 3) * width + rng.randrange(width - 3)
    ends = [tiles[at][1:] for at in (first, first + 3 * rng.choice((1, width, width + 1)))]
    fill, radius = _mixed(WHITE, _colour(rng), 0.4), 0.4 * min(scene.across, scene.down)
    scene.draw.line(ends, fill, round(2 * radius))
    for end in ends:
        scene.draw.circle(end, radius, fill)


def sheet(rng: Random, font: Path, side: int = 0) -> Scene:
    """A printed word search, with a title, a list of words, and perhaps rules or a frame."""
    width = side or rng.randint(8, 20)
    faces = _letters(rng, side or width + rng.randint(-2, 2), width)
    paper, is_beside = rng.choice((WHITE, WHITE, (246, 242, 226))), rng.random() < 0.3
    across = rng.uniform(800, 900 if is_beside else 1100) / width
    down = min(across * rng.choice((1, 1, rng.uniform(0.8, 1.25))), 1130 / len(faces))
    scene = Scene(
        rng, font, Image.new("RGB", (1275, 1650), paper), paper, faces, 90, 220, across, down
    )
    cap, ink = min(across, down) * rng.uniform(0.38, 0.62), rng.choice((BLACK, (60, 60, 70)))
    title = rng.choice(("WORD SEARCH", "At the Seaside", "ANIMALS"))
    scene.write(title, 600, scene.top - rng.uniform(45, 110), rng.uniform(24, 55), ink)
    frame, rule = rng.random(), rng.choice((BLACK, (190, 190, 190)))
    if frame < 0.3:
        scene.draw.rectangle((80, 210, scene.right + 10, scene.bottom + 10), None, ink, 3)
    for _ in range(rng.choice((0, 0, 0, 6))):
        _highlight(scene)
    for face, x, y in scene.tiles():
        if frame > 0.65:
            box = x - across / 2, y - down / 2, x + across / 2 + 1, y + down / 2 + 1
            scene.draw.rectangle(box, None, rule, 2)
        scene.write(face, x, y, cap, ink)
    size, case, gap = min(cap, 24), rng.choice((str.upper, str)), rng.uniform(35, 70)
    for at, word in enumerate(WORDS.split()):
        beside = scene.right + gap, scene.top + (at + 0.5) * down
        below = 100 + at % 4 * 280, scene.bottom + gap + at // 4 * 2 * size
        x, y = beside if is_beside else below
        scene.write(case(word), x, y, size, ink, "l")
    if rng.random() < 0.35:
        _grain(scene, 0.06)
        turn = rng.uniform(-2, 2)
        scene.image = scene.image.rotate(turn, Image.Resampling.BICUBIC, fillcolor=paper)
        scene.image = scene.image.filter(ImageFilter.GaussianBlur(0.7))
    return scene


KINDS: tuple[Callable[[Random, Path], Scene], ...] = (tiled_game, tiled_game, bare_game, sheet)


def handled(scene: Scene) -> Image.Image:
    """The picture as it might arrive: cropped, shrunk, or saved as a JPEG."""
    rng, image = scene.rng, scene.image
    if rng.random() < 0.35:
        margin = rng.uniform(20, 60) if len(scene.faces[0]) > 7 else rng.choice((0, 10, 50))
        left, top = max(scene.left - margin, 0), scene.top - margin
        image = image.crop(
            (left, top, min(scene.right + margin, image.width), scene.bottom + margin)
        )
    if rng.random() < 0.5:
        smallest = 22 if len(scene.faces[0]) > 7 else 42
        scale = min(smallest / min(scene.across, scene.down), 1) ** rng.random()
        size = round(image.width * scale), round(image.height * scale)
        image = image.resize(size, rng.choice(FILTERS))
    return as_jpeg(image, rng.randint(40, 90)) if rng.random() < 0.4 else image
