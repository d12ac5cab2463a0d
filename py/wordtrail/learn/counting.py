"""How many looks at a tile each method takes on a whole list, and what the figures show."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from operator import itemgetter

from wordtrail.errors import counted
from wordtrail.learn.catalogue import METHODS, Method
from wordtrail.learn.structures import Tile

LOOKS = ("take", "in use", "too long", "wrong letter", "no branch")

FURTHER = 10

_STEPS_PER_TURN = 2000


class Count:
    """A method's run, which stops just past `most` looks."""

    def __init__(self, method: Method, board: list[Tile], words: list[str], most: int) -> None:
        self.name = method.name
        self._is_spent = False
        self._steps = map(itemgetter(0), method.run(board, words))
        self._kinds: Counter[str] = Counter()
        self.most, self._starts, self._words = most, len(board), len(words)

    @property
    def looks(self) -> int:
        """All of them if it is finished, and otherwise fewer than it needs."""
        return min(self._looked, self.most)

    @property
    def is_finished(self) -> bool:
        return self._is_spent and self._looked <= self.most

    @property
    def is_running(self) -> bool:
        return not self._is_spent and self._looked <= self.most

    @property
    def share(self) -> float:
        """How many of its starting tiles, or of its words, it has been through."""
        if self.is_finished:
            return 1
        starts, words = self._kinds["start"], self._kinds["next word"]
        return (words - 1) / self._words if words else max(0, starts - 1) / max(1, self._starts)

    def advance(self) -> None:
        kinds = list(islice(self._steps, _STEPS_PER_TURN))
        self._kinds.update(kinds)
        self._is_spent = len(kinds) < _STEPS_PER_TURN

    @property
    def _looked(self) -> int:
        return sum([self._kinds[kind] for kind in LOOKS])


def start_counts(board: list[Tile], words: list[str], most: int) -> dict[str, Count]:
    return {name: Count(method, board, words, most) for name, method in METHODS.items()}


def count_further(counts: dict[str, Count]) -> bool:
    """Raise the cap if no method has finished, but one then would at its pace so far."""
    is_near = 1 / FURTHER < max(count.share for count in counts.values()) < 1
    for count in counts.values():
        count.most *= FURTHER if is_near else 1
    return is_near


def findings(counts: dict[str, Count]) -> list[str]:
    """Sentences that claim only what these counts prove."""
    finished = [count for count in counts.values() if count.is_finished]
    if not finished:
        return _furthest(list(counts.values()))
    fewest = min(count.looks for count in finished)
    best = [count.name for count in finished if count.looks == fewest]
    said = [f"Fewest looks: {', '.join(best)}, with {fewest:,}."]
    for one, other in ("trie", "words"), ("pruning", "trie"):
        if counts[one].is_finished and counts[other].is_finished:
            said.append(_compared(counts[one], counts[other]))
    # The cap says little of what such a method needs, so it is given no ratio.
    if cut := [count for count in counts.values() if not count.is_finished]:
        said.append(f"Unfinished after {counted(cut[0].looks, 'look')}: {_shares(cut)}.")
    return said


def _furthest(counts: Sequence[Count]) -> list[str]:
    said = f"No method finishes within {counted(counts[0].looks, 'look')}."
    return [said, f"How far each gets with them: {_shares(counts)}."]


def _shares(counts: Sequence[Count]) -> str:
    shares = [
        f"{count.name} {int(100 * count.share) or 'under 1'}% done"
        for count in sorted(counts, key=lambda count: -count.share)
    ]
    return ", ".join(shares)


def _compared(one: Count, other: Count) -> str:
    """Both are finished."""
    less, more = sorted((one, other), key=lambda count: count.looks)
    if more.looks == less.looks:
        return f"{one.name} and {other.name} take just as many here."
    if more.looks < 2 * less.looks:
        return f"{more.name} takes {more.looks - less.looks:,} more than {less.name}."
    tenths = 10 * more.looks // less.looks
    times = f"{tenths / 10:g}" if tenths < 100 else f"{tenths // 10:,}"
    return f"{more.name} takes {times} times as many as {less.name}."
