"""How the tiles of a shape lie, for the search for the best board. Holes have no number."""

from itertools import product

from wordtrail.board import HOLE, Cell
from wordtrail.games import Moves, Shape
from wordtrail.making.lines import DIRECTIONS
from wordtrail.making.variants import Graph


def places(shape: Shape) -> list[Cell]:
    return [
        (r, c) for r, row in enumerate(shape.rows) for c, sign in enumerate(row) if sign != HOLE
    ]


def graph(shape: Shape, moves: Moves) -> Graph:
    """A path's state is its last tile and, if it must run straight, its direction."""
    tiles = {place: tile for tile, place in enumerate(places(shape))}
    steps = [step for step in DIRECTIONS.values() if moves != "four" or 0 in step]
    ways = [[step] for step in steps] if moves == "straight" else [steps]
    firsts = [1 + way * len(tiles) for way in range(len(ways))]
    states = [[(first + tile, tile) for first in firsts for tile in tiles.values()]]
    for first, way in zip(firsts, ways, strict=True):
        for row, column in tiles:
            near = [tiles.get((row + down, column + across)) for down, across in way]
            states.append([(first + tile, tile) for tile in near if tile is not None])
    return states


def symmetries(shape: Shape) -> list[list[int]]:
    """Each way to turn or flip the shape on to itself, as the tiles' new order."""
    tiles = {place: tile for tile, place in enumerate(places(shape))}
    bottom, right = len(shape.rows) - 1, len(shape.rows[0]) - 1
    orders = []
    for upend, mirror, transpose in product((False, True), repeat=3):
        moved = [(bottom - r if upend else r, right - c if mirror else c) for r, c in tiles]
        moved = [(c, r) if transpose else (r, c) for r, c in moved]
        if set(moved) == set(tiles):
            orders.append([tiles[place] for place in moved])
    return orders


def distance(one: Cell, other: Cell) -> int:
    """The square of it."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2
