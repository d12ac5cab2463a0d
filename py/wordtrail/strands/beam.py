"""The cheapest ways to fill a board with shapes, by a beam search over its cells in order.

A state is the footprint of what has been laid, from the current cell on. Fillings that leave the
same footprint have the same future, so each state keeps only its lowest cost. A cell may also be
left out, at a price, so there is always an answer.
"""

from collections.abc import Iterable, Mapping, Sequence
from heapq import heappop, heappush
from math import exp, log
from operator import itemgetter
from typing import NamedTuple

from wordtrail.board import Path
from wordtrail.work import Work

Move = tuple[int, int, int | None]
"""A footprint, its cost less the prices of its cells, and its shape, or None to leave a cell."""

_MOVES_PER_CELL = 150
_PRICE_ROUNDS = 25
_SOFTNESS = 80
_NEVER = 1 << 29
_TURN = 8000
_SHAPES_PER_TURN = 300


class Shape(NamedTuple):
    cost: int
    cells: Path
    footprint: int


class Filling(NamedTuple):
    start: int
    """The footprint that was taken before any shape was laid."""
    shapes: list[int]


def cheapest(
    shapes: Sequence[Shape], gaps: Sequence[int], starts: Iterable[int], width: int, count: int
) -> Work[list[Filling]]:
    """Up to `count` fillings, cheapest first. `gaps` is the cost of leaving out each cell."""
    prices = yield from _prices(shapes, gaps)
    moves: list[list[Move]] = [[] for _ in gaps]
    for at, (cost, cells, footprint) in enumerate(shapes):
        moves[min(cells)].append((footprint, cost - sum(map(prices.__getitem__, cells)), at))
        if not at % _SHAPES_PER_TURN:
            yield
    layer = {}
    for start in starts:
        taken = f"{start:b}"[::-2]
        layer[start] = -sum([prices[cell] for cell, bit in enumerate(taken) if bit == "1"])
        yield
    layers = [layer]
    for cell, options in enumerate(moves):
        options.sort(key=itemgetter(1))
        options[_MOVES_PER_CELL:] = [(1, gaps[cell] - prices[cell], None)]
        layers.append((yield from _advance(layers[-1], options, width)))
    return (yield from _read_back(layers, moves, count))


def _prices(shapes: Sequence[Shape], gaps: Sequence[int]) -> Work[list[int]]:
    """What it is worth to fill each cell, by iterative scaling.

    Counting only the cost above these prices lets states that have filled different cells be
    compared: filling an awkward cell is worth more than filling an easy one. A shape's share is
    exp((its cells' prices - its cost) / softness), and each price in turn is set so that the shares
    of the shapes on that cell add up to 1.
    """
    shares = [exp(-cost / _SOFTNESS) for cost in [*gaps, *[shape.cost for shape in shapes]]]
    users = [[cell] for cell in range(len(gaps))]
    for at, shape in enumerate(shapes, len(gaps)):
        for cell in shape.cells:
            users[cell].append(at)
        if not at % _SHAPES_PER_TURN:
            yield
    prices, tries = [0.0] * len(gaps), 0
    for _ in range(_PRICE_ROUNDS):
        for cell, some in enumerate(users):
            total = sum(map(shares.__getitem__, some))
            prices[cell] -= _SOFTNESS * log(total)
            for at in some:
                shares[at] /= total
            if (tries := tries + len(some)) > _TURN:
                tries = 0
                yield
    # Doubt makes those prices too low: add what the shapes on each cell still cost on average.
    sizes = [1] * len(gaps) + [len(shape.cells) for shape in shapes]
    rest = [share and -share * log(share) / size for share, size in zip(shares, sizes, strict=True)]
    yield
    return [
        round(price + _SOFTNESS * sum(map(rest.__getitem__, some)))
        for price, some in zip(prices, users, strict=True)
    ]


def _advance(layer: Mapping[int, int], moves: list[Move], width: int) -> Work[dict[int, int]]:
    """The cheapest states once the current cell is filled. `moves` are cheapest first."""
    following: dict[int, int] = {}
    *shaped, gap = moves
    for state, cost in layer.items():
        after, total = state >> 2, cost if state & 1 else cost + gap[1]
        if total < following.get(after, _NEVER):
            following[after] = total
    tries = 0
    for state, cost in layer.items():
        if state & 1:
            continue
        for footprint, extra, _ in shaped:
            if not state & footprint:
                after = (state | footprint) >> 2
                if cost + extra < following.get(after, _NEVER):
                    following[after] = cost + extra
        if (tries := tries + len(moves)) > _TURN:
            tries = 0
            yield
    yield
    return dict(sorted(following.items(), key=itemgetter(1))[:width])


def _read_back(
    layers: list[dict[int, int]], moves: list[list[Move]], count: int
) -> Work[list[Filling]]:
    """Go from the last cell to the first by A*, for which the layers' costs are a perfect guide."""
    steps: list[tuple[int, int | None]] = [(0, None)]
    """For each step back, the step before it and the shape that it lifted."""
    queue = [(0, len(moves), 0, 0, 0)]
    fillings: list[Filling] = []
    while queue and len(fillings) < count:
        _, cell, step, after, spent = heappop(queue)
        if not cell:
            fillings.append(Filling(after, _lifted(steps, step)))
            continue
        layer = layers[cell - 1]
        for filled in after << 2 | 1, after << 2 | 3:
            for footprint, extra, shape in (0, 0, None), *moves[cell - 1]:
                if filled & footprint == footprint and (state := filled ^ footprint) in layer:
                    total = spent + extra
                    heappush(queue, (layer[state] + total, cell - 1, len(steps), state, total))
                    steps.append((step, shape))
        yield
    return fillings


def _lifted(steps: list[tuple[int, int | None]], step: int) -> list[int]:
    shapes = []
    while step:
        step, shape = steps[step]
        if shape is not None:
            shapes.append(shape)
    return shapes
