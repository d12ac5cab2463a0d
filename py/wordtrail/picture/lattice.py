"""Marks that stand in rows and columns, at any turn and slant."""

from collections.abc import Callable
from functools import cached_property
from statistics import median

from wordtrail.board import Cell
from wordtrail.picture.marks import Mark
from wordtrail.picture.plane import Plane, cross, fit_plane

AROUND = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
MARKS_MEASURED = 36
SKEWS: tuple[Callable[[int, int], Cell], ...] = (
    lambda row, column: (row, column + row),
    lambda row, column: (row, column - row),
    lambda row, column: (row + column, column),
    lambda row, column: (row - column, column),
)


def neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + across) for down, across in AROUND]


class Lattice:
    """Marks by row and column, which may be negative, and the plane that fits them best."""

    def __init__(self, marks: dict[Cell, Mark], light: bool, plane: Plane | None = None) -> None:
        self.marks = marks
        self.light = light
        """Whether the marks are lighter than what is round them."""
        self.points = {cell: mark.at for cell, mark in marks.items()}
        """Where letters are known to be. Reading finds some that have no mark."""
        self.fit(plane)

    def fit(self, plane: Plane | None = None) -> None:
        self.plane = plane or fit_plane(list(self.points), list(self.points.values()))
        self._slips = {cell: at - self.plane.point(*cell) for cell, at in self.points.items()}
        self._fitted = len(self.points)
        rows, columns = zip(*self.points or [(0, 0)], strict=True)
        self.across, self.down = self.plane.steps(sum(rows) / len(rows), sum(columns) / len(rows))

    def add(self, cell: Cell, at: complex) -> None:
        self.points[cell] = at
        self._slips[cell] = at - self.plane.point(*cell)
        if len(self.points) > 1.4 * self._fitted:
            self.fit()

    def centre(self, cell: Cell) -> complex:
        """Where the letters nearby put a cell, which follows a page that is not quite flat."""
        slips = [self._slips[near] for near in (cell, *neighbours(cell)) if near in self._slips]
        return self.plane.point(*cell) + sum(slips) / (len(slips) + 1)

    def corners(self, cell: Cell) -> list[complex]:
        """Clockwise from the top left."""
        (across, down), at = self.plane.steps(*cell), self.centre(cell)
        return [at + (x * across + y * down) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]

    def scattered(self) -> list[Cell]:
        """The cells that have marks, in an order whose first few are a fair sample."""
        return sorted(self.marks, key=lambda cell: (37 * cell[0] + 59 * cell[1]) % 101)

    def extent(self, cell: Cell) -> tuple[complex, float, float]:
        """The middle of a cell's mark, and its width and height as shares of the cell's."""
        return self.marks[cell].extent(*self.plane.steps(*cell))

    @cached_property
    def _extents(self) -> list[tuple[complex, float, float]]:
        return [self.extent(cell) for cell in self.scattered()[:MARKS_MEASURED]]

    @cached_property
    def tall(self) -> float:
        """The share of a row that an upright letter fills."""
        return median([height for _, _, height in self._extents])

    @cached_property
    def long(self) -> float:
        """The share of a cell that a letter fills, whichever way it lies."""
        return median([max(width, height) for _, width, height in self._extents])

    @cached_property
    def is_level(self) -> bool:
        """Whether it is as square to the picture's edges as in a screenshot."""
        steps = [self.plane.steps(*cell) for cell in (min(self.points), max(self.points))]
        (across, down), (far_across, far_down) = steps
        return all(
            abs(step.imag) < 0.02 * step.real and abs(far - step) < 0.05 * abs(step)
            for step, far in ((across, far_across), (down / 1j, far_down / 1j))
        )

    def renumbered(self, change: Callable[[int, int], Cell]) -> "Lattice":
        return Lattice({change(*cell): mark for cell, mark in self.marks.items()}, self.light)

    def turned(self, turns: int) -> "Lattice":
        """With what was down as across, this many times over."""
        lattice = self
        for _ in range(turns):
            lattice = lattice.renumbered(lambda row, column: (-column, row))
        return lattice

    def squared(self) -> "Lattice":
        """With rows that follow the board's sides, not a diagonal, and run to the right."""
        marks = self.marks
        while True:
            skewed = [{skew(*cell): mark for cell, mark in marks.items()} for skew in SKEWS]
            best = min(skewed, key=_spread)
            if _spread(best) >= _spread(marks):
                break
            marks = best
        lattice = Lattice(marks, self.light)
        if cross(lattice.across, lattice.down) < 0:
            lattice = lattice.renumbered(lambda row, column: (column, row))
        way = lattice.across / abs(lattice.across) + lattice.down / abs(lattice.down) / 1j
        return lattice.turned(max(range(4), key=lambda turns: (way * 1j**turns).real))


def _spread(marks: dict[Cell, Mark]) -> float:
    """Least when the rows and columns are those of the rectangle that the cells fill."""
    rows, columns = zip(*marks, strict=True)
    return len(set(rows)) * len(set(columns)) * _variance(rows) * _variance(columns)


def _variance(values: tuple[int, ...]) -> float:
    return sum([value * value for value in values]) - sum(values) ** 2 / len(values)
