"""Stand-ins for the dict in which a walk sets `found[key] = trail`, that weigh each trail."""

from collections.abc import Callable

from wordtrail.search.layout import Trail


class Collector(dict[str, Trail]):
    offers = 0
    """How many trails have been set. Each takes about as long as a visit, so the walk counts it."""


class Best(Collector):
    """Keeps the first trail of each key that ranks highest."""

    def __init__(self, rank: Callable[[str, Trail], int]) -> None:
        self._rank = rank
        self._ranks: dict[str, int] = {}

    def __setitem__(self, key: str, trail: Trail) -> None:
        self.offers += 1
        rank = self._rank(key, trail)
        if key not in self._ranks or rank > self._ranks[key]:
            self._ranks[key] = rank
            super().__setitem__(key, trail)


class Every(Collector):
    """Keeps every trail in `lists`, up to a limit for each key."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self.lists: dict[str, list[Trail]] = {}

    def __setitem__(self, key: str, trail: Trail) -> None:
        self.offers += 1
        if key not in self:
            super().__setitem__(key, trail)
            self.lists[key] = []
        if len(self.lists[key]) < self._limit:
            self.lists[key].append(trail)
