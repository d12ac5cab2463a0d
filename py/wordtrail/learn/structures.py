"""A board and a trie in their plainest forms, so that each method can be a few lines."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from wordtrail.letters import is_letter
from wordtrail.search.grid import EMPTY, SPECIAL, WILD, Grid


class Tile(NamedTuple):
    """One thing that a cell can spell. A blank is a tile for each letter."""

    cell: int
    letters: str
    neighbours: "list[Tile]"


def tiles_of(grid: Grid, words: Sequence[str]) -> list[Tile]:
    """The tiles that a word may start on, in reading order."""
    layout = grid.layout
    alphabet = sorted(filter(is_letter, set("".join(words)))) if grid.has_blanks else []
    tiles: dict[int, list[Tile]] = {}
    for place, sign in enumerate(grid.text):
        if sign != EMPTY:
            plain = alphabet if sign == WILD else [sign]
            spellings = grid.special(place).spellings if sign == SPECIAL else plain
            tiles[place] = [Tile(layout.cells[place], letters, []) for letters in spellings]
    special = {place: grid.special(place) for place in tiles if grid.text[place] == SPECIAL}
    ending = {place for place in special if special[place].last_only}
    opening = {place for place in special if special[place].first_only}
    for place in tiles.keys() - ending:
        onward = [place + step for step in layout.steps if place + step not in opening]
        for tile in tiles[place]:
            tile.neighbours.extend([other for at in onward for other in tiles.get(at, ())])
    return sorted([tile for some in tiles.values() for tile in some], key=itemgetter(0))


class Node:
    """A trie of sorted words. Nodes are made when first reached, so any list is ready at once."""

    def __init__(
        self,
        words: Sequence[str],
        span: range | None = None,
        parent: "Node | None" = None,
        letter: str = "",
    ) -> None:
        span = range(len(words)) if span is None else span
        self.parent, self.letter = parent, letter
        self.prefix: str = parent.prefix + letter if parent else ""
        self.is_word = bool(span) and words[span[0]] == self.prefix
        self._words, self._longer = words, span[self.is_word :]

    @cached_property
    def children(self) -> "dict[str, Node]":
        words, letter_of = self._words, itemgetter(len(self.prefix))
        children, start, stop = {}, self._longer.start, self._longer.stop
        while start < stop:
            letter = letter_of(words[start])
            end = bisect_right(words, letter, start, stop, key=letter_of)
            children[letter] = Node(words, range(start, end), self, letter)
            start = end
        return children

    def follow(self, letters: str) -> "Node | None":
        node = self
        for letter in letters:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
