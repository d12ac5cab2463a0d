"""The line scan: for a straight-line game on plain tiles, follow the trie from every place."""

from collections.abc import Iterator
from itertools import repeat

from wordtrail.search.grid import EMPTY, Grid
from wordtrail.search.layout import Trail
from wordtrail.words.trie import KEY, NO_SLOT, Trie
from wordtrail.work import Work


def scan(grid: Grid, trie: Trie, found: dict[str, Trail]) -> Work[bool]:
    """Set `found[key] = trail` for every occurrence. False if the lines are too repetitive."""
    tuning, steps, pause = grid.tuning, 0, 0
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
                if steps > tuning.free_line_steps + tuning.line_steps_per_place * first:
                    return False
                pause = steps + tuning.line_steps_per_turn
                yield
    return True


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Each unbroken run of letters, and its first place."""
    first = 0
    while (end := text.find(EMPTY, first)) >= 0:
        if end > first:
            yield first, text[first:end]
        first = end + 1
