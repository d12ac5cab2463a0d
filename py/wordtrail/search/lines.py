"""The line scan: for a straight-line game on plain tiles, follow the trie from every place."""

from collections.abc import Iterator
from itertools import repeat

from wordtrail.search.grid import EMPTY, Grid
from wordtrail.search.layout import Trail
from wordtrail.words.trie import KEY, NO_SLOT, Trie
from wordtrail.work import Work

_FREE_STEPS = 20_000
_STEPS_PER_PLACE = 8
_STEPS_PER_TURN = 1000


def scan(grid: Grid, trie: Trie, found: dict[str, Trail]) -> Work[bool]:
    """Set `found[key] = trail` for every occurrence. False if the lines are too repetitive."""
    steps = pause = 0
    for first, line in _lines(grid.text):
        slots = [*map(trie.slots.get, line, repeat(NO_SLOT)), NO_SLOT]
        marks = "".join(map(chr, range(first, first + len(line))))
        for start in range(len(line)):
            node, end = trie.root, start
            while node[slots[end]] is not None:
                node = node[slots[end]] or trie.open(node, slots[end])
                end += 1
                if node[KEY] is not None:
                    found[node[KEY]] = marks[start:end]
            steps += end - start + 1
            if steps > pause:
                if steps > _FREE_STEPS + _STEPS_PER_PLACE * first:
                    return False
                pause = steps + _STEPS_PER_TURN
                yield
    return True


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Each unbroken run of letters, and its first place."""
    first = 0
    while (end := text.find(EMPTY, first)) >= 0:
        if end > first:
            yield first, text[first:end]
        first = end + 1
