"""The path walk for when only the words are wanted, on a board of plain letters.

Spelling out each path is a quarter of the full walk's time. Without its path a visit cannot be
put aside for later either, so this walk pauses only between entrances, which does not suit a page.
"""

from wordtrail.search.graph import LARGE, Spot, entrances, release, spots_for
from wordtrail.search.grid import Grid
from wordtrail.search.layout import Trail
from wordtrail.words.trie import KEY, NO_SLOT, ONWARD, Node, Trie
from wordtrail.work import Work

_VISITS_PER_PLACE = 80
_VISITS_PER_WORD = 12
_MOST_SAVED = 30_000


def skim(grid: Grid, trie: Trie, found: dict[str, Trail]) -> Work[bool]:
    """Set `found[key] = ""` for every key on the board. False if the walk gave up."""
    left = 0

    def visit(near: tuple[Spot, ...], node: Node) -> None:
        nonlocal left
        left -= 1
        if left < 0:
            return
        for one in near:
            if node[one.slot] is not None:
                child = node[one.slot] or trie.open(node, one.slot)
                if child[KEY] is not None:
                    found[child[KEY]] = ""
                if child[ONWARD] & one.onward:
                    first, one.slot = one.slot, NO_SLOT
                    for two in one.near:
                        if child[two.slot] is not None:
                            last = child[two.slot] or trie.open(child, two.slot)
                            if last[KEY] is not None:
                                found[last[KEY]] = ""
                            if last[ONWARD] & two.onward:
                                second, two.slot = two.slot, NO_SLOT
                                visit(two.near, last)
                                two.slot = second
                    one.slot = first

    spots = yield from spots_for(grid, trie)
    for entrance in entrances(grid, spots, is_ordered=len(spots) > LARGE):
        trie.make_room()
        known = len(found)
        left = min(left, _MOST_SAVED) + _VISITS_PER_PLACE * len(entrance.near)
        visit(entrance.near, trie.root)
        if left < 0:
            return False
        left += _VISITS_PER_WORD * (len(found) - known)
        yield
    release(grid, spots)
    return True
