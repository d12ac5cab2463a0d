"""The board as a graph of objects, which the path walk reads faster than it could index lists."""

from collections.abc import Iterator
from operator import attrgetter

from wordtrail.search.grid import ODD, SPECIAL, Grid
from wordtrail.search.layout import MARGIN, Layout, Trail
from wordtrail.words.trie import NO_SLOT, Trie
from wordtrail.work import Work

LARGE = 300
_ANY_LETTER = -1
_PER_TURN = 1000
_PER_ENTRANCE = 32
_MOST_KEPT = 3000
_MOST_SHAPES = 4


class Spot:
    __slots__ = ("bit", "mark", "near", "odd", "onward", "slot")

    mark: Trail
    near: "tuple[Spot, ...]"
    """The spots one move on."""
    odd: "tuple[Spot, ...]"
    """Those of them that hold a blank or a special tile."""
    slot: int
    """The trie's slot for the letter here; NO_SLOT for any other kind of tile."""
    bit: int
    """The trie's bit for the letter here; every bit for a blank or a special tile."""
    onward: int
    """The bits of all the spots one move on."""


# Linking the spots takes longer than a small search, so a walk leaves them for the next one.
_spares: dict[Layout, list[Spot]] = {}


def spots_for(grid: Grid, trie: Trie) -> Work[list[Spot]]:
    """A spot for each place. They are the caller's alone, until it releases them."""
    spots = _spares.pop(grid.layout, None) or (yield from _link(grid.layout))
    slots, bits = trie.slots, trie.bits
    parts = []
    for start in range(0, len(spots), _PER_TURN):
        parts.append(some := spots[start : start + _PER_TURN])
        for spot, sign in zip(some, grid.text[start : start + _PER_TURN], strict=True):
            if sign in slots:
                spot.slot, spot.bit = slots[sign], bits[sign]
            else:
                spot.slot, spot.bit = NO_SLOT, _ANY_LETTER if sign in ODD else 0
        if start:
            yield
    for some in parts:
        for spot in some:
            onward = 0
            for other in spot.near:
                onward |= other.bit
            spot.onward, spot.odd = onward, ()
        if not grid.is_plain:
            _add_odd_tiles(grid, some)
        if len(parts) > 1:
            yield
    return spots


def release(grid: Grid, spots: list[Spot]) -> None:
    if len(spots) <= _MOST_KEPT:
        if len(_spares) >= _MOST_SHAPES:
            _spares.clear()
        _spares[grid.layout] = spots


def entrances(grid: Grid, spots: list[Spot], is_ordered: bool) -> Iterator[Spot]:
    """Spots off the board, which between them lead to every spot on it.

    In order, they lead to the odd tiles and then to one letter after another, so that little of
    the trie is needed at once.
    """
    count = _PER_ENTRANCE if grid.is_plain else 4
    if is_ordered:
        spots = sorted(spots, key=attrgetter("slot"))
    for start in range(0, len(spots), count):
        entrance = Spot()
        entrance.near = tuple(spots[start : start + count])
        entrance.slot, entrance.odd = NO_SLOT, () if grid.is_plain else _odd(entrance)
        yield entrance


def _add_odd_tiles(grid: Grid, spots: list[Spot]) -> None:
    for spot in spots:
        if spot.onward == _ANY_LETTER:
            spot.odd = _odd(spot)
        if grid.text[ord(spot.mark)] == SPECIAL and grid.special(ord(spot.mark)).last_only:
            spot.onward = 0


def _odd(spot: Spot) -> tuple[Spot, ...]:
    return tuple([other for other in spot.near if other.bit == _ANY_LETTER])


def _link(layout: Layout) -> Work[list[Spot]]:
    cells = layout.cells
    spots: list[Spot] = []
    for start in range(0, len(cells), _PER_TURN):
        spots += [Spot() for _ in cells[start : start + _PER_TURN]]
        yield
    for place, spot in enumerate(spots):
        steps = () if cells[place] == MARGIN else layout.steps
        spot.mark = chr(place)
        spot.near = tuple([spots[place + step] for step in steps if cells[place + step] != MARGIN])
        if place % _PER_TURN == _PER_TURN - 1:
            yield
    return spots
