"""How the proof splits a state into smaller ones, which between them keep all of its paths."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordtrail.search.exact.pruning import regions
from wordtrail.search.exact.tilings import Domains
from wordtrail.search.layout import Layout, members

EVERY_TILE = -1


class Choice(NamedTuple):
    """That one tile of the word, or EVERY_TILE, lies in this set of places."""

    tile: int
    places: int

    def apply(self, domains: Domains) -> None:
        for at in range(len(domains)) if self.tile == EVERY_TILE else [self.tile]:
            domains[at] &= self.places


def choices(
    layout: Layout, domains: Domains, free: int, dearest: int, salt: int
) -> Iterator[Choice | None]:
    """The choices, the likeliest first, in an order that depends on the salt; None is a pause.

    They hold no reference to `domains`, so that a deep search does not keep a copy for each level.
    """
    sizes = [places.bit_count() for places in domains]
    if dearest:
        split = iter([*meeting(domains, dearest, salt), Choice(EVERY_TILE, ~dearest)])
    else:
        order = range(len(domains))[:: -1 if salt & 1 else 1]
        tile = min([at for at in order if sizes[at] > 1], key=sizes.__getitem__)
        split = _places_for(tile, domains[tile], layout, free, salt)
    return _by_region(layout, free, len(domains), split) if min(sizes) > 1 else split


def meeting(domains: Domains, places: int, salt: int) -> list[Choice]:
    """The ways for some tile to lie in these places."""
    ways = [Choice(at, places) for at in range(len(domains)) if domains[at] & places]
    turn = salt * 7 % len(ways) if ways else 0
    return ways[turn:] + ways[:turn]


def shuffled(place: int, salt: int) -> int:
    """A rank that puts places in another order for each salt, the same on every machine."""
    return (place * salt * 40503 >> 7) % 1009


def _by_region(
    layout: Layout, free: int, tiles: int, otherwise: Iterator[Choice]
) -> Iterator[Choice | None]:
    for region in regions(layout, free):
        if region == free:
            yield from otherwise
        elif region is None or region.bit_count() < tiles:
            yield None
        else:
            yield Choice(EVERY_TILE, region)


def _places_for(tile: int, places: int, layout: Layout, free: int, salt: int) -> Iterator[Choice]:
    """The places with the fewest free neighbours first, since they are the soonest cut off."""
    # Where there are many, as at the start, half of the salts try any of them.
    noise = 8 if places.bit_count() > len(layout.steps) and salt & 2 else 1

    def crowding(place: int) -> tuple[int, int]:
        rank = shuffled(place, salt)
        return (layout.onward(1 << place) & free).bit_count() + rank % noise, rank

    waiting = members(places)
    # The bigger the sets, the fewer places can be weighed between two pauses.
    while some := list(islice(waiting, 8 + 400_000 // (layout.size + 1000))):
        for place in sorted(some, key=crowding):
            yield Choice(tile, 1 << place)
