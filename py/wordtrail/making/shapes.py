"""The outlines that a made board can have, and the sizes to try."""

from collections.abc import Callable, Iterable, Iterator
from math import atan2, cos, hypot, pi, sqrt

from wordtrail.board import HOLE, HOLE_SIGNS
from wordtrail.errors import InputError, quoted
from wordtrail.games import Game, Shape, read_shape

MAX_MADE_SIDE = 100
_MOST_OBLONG = 1.4
_NEAR = 0.85
ShapeLike = Shape | str | tuple[int, int] | Iterable[str]


def _heart(x: float, y: float) -> bool:
    """Two round lobes, and a point beneath them."""
    return hypot(abs(x) - 0.48, y + 0.45) <= 0.55 or (y > -0.3 and abs(x) <= (1.05 - y) * 0.85)


def _star(x: float, y: float) -> bool:
    """Five points, each fat enough for a word to run into it."""
    y -= 0.1
    from_point = abs((atan2(x, -y) + pi / 5) % (2 * pi / 5) - pi / 5)
    return hypot(x, y) * cos(from_point - 1.1) <= 0.53


# Whether a point is inside, where the board runs from -1 to 1 and y runs down.
OUTLINES: dict[str, Callable[[float, float], bool]] = {
    "rectangle": lambda x, y: True,
    "circle": lambda x, y: hypot(x, y) <= 1,
    "diamond": lambda x, y: abs(x) + abs(y) <= 1.02,
    "heart": _heart,
    "star": _star,
}
NO_OUTLINE = "rectangle"


def outlined(height: int, width: int, outline: str) -> Shape:
    inside = OUTLINES[outline]
    across = [(2 * column + 1) / width - 1 for column in range(width)]
    down = [(2 * row + 1) / height - 1 for row in range(height)]
    rows = ["".join(["X" if inside(x, y) else HOLE for x in across]) for y in down]
    return Shape(f"{height}×{width}", tuple(rows))


def size_of(shape: Shape) -> tuple[int, int]:
    return len(shape.rows), len(shape.rows[0])


def as_shape(given: ShapeLike, game: Game, outline: str = NO_OUTLINE) -> Shape:
    """The shape for a size, a name, or rows in which `.` is a hole and any letter a tile."""
    if isinstance(given, tuple | list) and [type(side) for side in given] == [int, int]:
        given = "x".join(map(str, given))
    if isinstance(given, str):
        given = given.split("/") if "/" in given else read_shape(given.strip(), game)
    shape = _drawn(given.rows if isinstance(given, Shape) else given)
    if max(size_of(shape)) > MAX_MADE_SIDE:
        raise InputError(
            f"The board is {shape.name}, and a made one has up to {MAX_MADE_SIDE} tiles a side."
        )
    if outline != NO_OUTLINE:
        if HOLE in "".join(shape.rows):
            raise InputError("Give a shape with holes or an outline, not both.")
        shape = outlined(*size_of(shape), outline)
    if not shape.tile_count:
        raise InputError("The shape has no tiles: make it larger, or give it fewer holes.")
    return shape


def _drawn(given: object) -> Shape:
    rows = list(given) if isinstance(given, Iterable) else []
    if not rows or not all(isinstance(row, str) for row in rows):
        raise InputError(
            'Give the shape as a size, such as "8x6", or rows, such as ["X.X", "XXX"].'
        )
    rows = [row for row in map(str.strip, rows) if row] or [HOLE]
    if odd := next((row for row in rows if len(row) != len(rows[0])), None):
        raise InputError(f"The shape's row {quoted(odd)} is not as long as its first.")
    signs = ["".join([HOLE if sign in HOLE_SIGNS else "X" for sign in row]) for row in rows]
    return Shape(f"{len(rows)}×{len(rows[0])}", tuple(signs))


def growing(height: int, width: int, outline: str) -> Iterator[Shape]:
    """This size, and then larger ones up to the limit."""
    while True:
        yield outlined(height, width, outline)
        if min(height, width) == MAX_MADE_SIDE:
            return
        more = 1 + min(height, width) // 20
        height, width = (min(side + more, MAX_MADE_SIDE) for side in (height, width))


def nearest_within(tiles: int, outline: str) -> list[Shape]:
    """Squarish shapes with about this many tiles and no more, the largest first."""
    share = outlined(20, 20, outline).tile_count / 400
    side = min(round(sqrt(tiles / share)), MAX_MADE_SIDE - 2)
    sides = range(max(side - 2, 1), side + 3)
    sizes = [(h, w) for h in sides for w in sides if w <= h <= w * _MOST_OBLONG]
    shapes = [outlined(*size, outline) for size in sizes]
    near = [shape for shape in shapes if _NEAR * tiles <= shape.tile_count <= tiles]
    return sorted(near, key=lambda shape: -shape.tile_count)


def exact_size(tiles: int) -> tuple[int, int] | None:
    """The squarest board with just this many tiles, unless it would be a long strip."""
    widths = [width for width in range(3, int(sqrt(tiles)) + 1) if not tiles % width]
    return (tiles // widths[-1], widths[-1]) if widths and tiles <= 2 * widths[-1] ** 2 else None
