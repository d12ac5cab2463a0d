"""A flat grid as a camera sees it: the map from a row and a column to a point of the picture."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

Place = tuple[float, float]
"""A row and a column, which need not be whole."""


class Plane(NamedTuple):
    origin: complex
    down: complex
    across: complex
    row_depth: float = 0.0
    column_depth: float = 0.0
    """How much further from the camera each row, and each column, is than the last."""

    def point(self, row: float, column: float) -> complex:
        depth = max(1 + row * self.row_depth + column * self.column_depth, 0.2)
        return (self.origin + row * self.down + column * self.across) / depth

    def steps(self, row: float, column: float) -> tuple[complex, complex]:
        """The steps across and down at a place."""
        point = self.point
        return (
            point(row, column + 0.5) - point(row, column - 0.5),
            point(row + 0.5, column) - point(row - 0.5, column),
        )

    def place(self, at: complex) -> Place:
        across, down = self.across - at * self.column_depth, self.down - at * self.row_depth
        offset = in_steps(at - self.origin, across, down)
        return offset.imag, offset.real


def cross(one: complex, other: complex) -> float:
    return one.real * other.imag - one.imag * other.real


def in_steps(offset: complex, across: complex, down: complex) -> complex:
    """An offset as so many steps across, plus j times so many down."""
    return complex(cross(offset, down), cross(across, offset)) / (cross(across, down) or 1e-9)


def fit_plane(places: Sequence[Place], points: Sequence[complex], stiffness: float = 1.0) -> Plane:
    """Least squares. Stiffness holds the plane square to the camera until many points disagree."""
    count = len(points)
    rows, columns = zip(*places, strict=True)
    mean_row, mean_column = sum(rows) / count, sum(columns) / count
    rs, cs = [row - mean_row for row in rows], [column - mean_column for column in columns]
    rr, rc, cc = sum(map(mul, rs, rs)), sum(map(mul, rs, cs)), sum(map(mul, cs, cs))

    def flat(values: Sequence[complex]) -> Plane:
        rz, cz = sum(map(mul, rs, values)), sum(map(mul, cs, values))
        spread = rr * cc - rc * rc or 1e-9
        down, across = (rz * cc - cz * rc) / spread, (cz * rr - rz * rc) / spread
        return Plane(sum(values) / count - mean_row * down - mean_column * across, down, across)

    def misfits(values: Sequence[complex]) -> list[complex]:
        origin, down, across, *_ = flat(values)
        return [
            z - origin - r * down - c * across for z, (r, c) in zip(values, places, strict=True)
        ]

    # A point times its depth is linear in the place, so the depths must cancel the misfit.
    middle = sum(points) / count
    near = [point - middle for point in points]
    own, by_row, by_column = map(
        misfits, (near, [*map(mul, near, rows)], [*map(mul, near, columns)])
    )
    ridge = stiffness * abs(flat(points).across) ** 2 / 2
    a, b, d = (
        _dot(by_row, by_row) + ridge,
        _dot(by_row, by_column),
        _dot(by_column, by_column) + ridge,
    )
    e, f, spread = -_dot(own, by_row), -_dot(own, by_column), a * d - b * b or 1e-9
    row_depth, column_depth = (e * d - b * f) / spread, (a * f - b * e) / spread
    depths = [1 + row * row_depth + column * column_depth for row, column in places]
    return flat([*map(mul, points, depths)])._replace(
        row_depth=row_depth, column_depth=column_depth
    )


def _dot(one: list[complex], other: list[complex]) -> float:
    return sum(map(mul, one, map(complex.conjugate, other)), 0j).real
