"""Scoring thousands of boards that nearly agree, in one walk of the word list.

Each board is one bit of an integer. A path carries the bits of the boards on which it spells the
prefix so far, so the boards share all the work that their tiles have in common.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import itemgetter, or_

from wordtrail.making.canvas import set_bits
from wordtrail.puzzle import Puzzle
from wordtrail.words.trie import KEY, LETTERS, Node
from wordtrail.work import Work

Edit = tuple[tuple[int, str], ...]
"""Tiles of a board, each with its new letter."""
Family = tuple[str, Sequence[Edit]]
"""A board, as one character for each tile, and the edits that make its variants."""
Variant = tuple[int, str, Edit]
"""A score, with the board and edit that earn it."""
Graph = list[list[tuple[int, int]]]
"""For each state of a path, each state that can follow, with its tile. Paths start at state 0."""

_PATHS_A_SLICE = 4000
_BITS = 48
_boards = itemgetter(2)


class _Prefix:
    """A node of the list's trie, with what its word scores. It opens when it is first reached."""

    __slots__ = ("branches", "node", "points")

    def __init__(self, node: Node, points: int = 0) -> None:
        self.node = node
        self.points = points
        self.branches: list[tuple[str, _Prefix]] | None = None if node[LETTERS] else []


class VariantScorer:
    def __init__(self, puzzle: Puzzle, graph: Graph) -> None:
        """Words and scores are the puzzle's; its board does not matter."""
        self._puzzle, self._graph = puzzle, graph
        self._trie = puzzle.tries[0]
        self._root = _Prefix(self._trie.root)

    def ranked(self, families: Sequence[Family]) -> Work[Iterator[Variant]]:
        """Every variant, the best first."""
        variants = [(board, edit) for board, edits in families for edit in edits]
        everyone = (1 << len(variants)) - 1
        steps = yield from self._steps(families)
        totals, walked = [0] * _BITS, 0
        stack = [(self._root, [(0, 0, everyone)])]
        while stack:
            prefix, paths = stack.pop()
            if prefix.points:
                _add(totals, reduce(or_, map(_boards, paths)), prefix.points)
            for letter, longer in (
                self._open(prefix) if prefix.branches is None else prefix.branches
            ):
                if step := steps.get(letter):
                    onward = [
                        (state, used | tile, both)
                        for last, used, boards in paths
                        for state, tile, holders in step[last]
                        if not used & tile and (both := boards & holders)
                    ]
                    if onward:
                        stack.append((longer, onward))
                    if (walked := walked + len(paths)) > _PATHS_A_SLICE:
                        walked = 0
                        yield
        return ((score, *variants[at]) for score, at in _descending(totals, everyone))

    def points(self, key: str) -> int:
        """What a word adds to a board. In a game with no scores, each counts 1."""
        puzzle = self._puzzle
        if len(key) < puzzle.game.shortest or not puzzle.shown([key]):
            return 0
        return puzzle.scorer.score(key, ()) if puzzle.game.scoring else 1

    def _open(self, prefix: _Prefix) -> list[tuple[str, _Prefix]]:
        prefix.branches = []
        for letter in prefix.node[LETTERS]:
            spelled = "qu" if letter == "q" and self._puzzle.game.qu else letter
            if node := self._trie.follow(prefix.node, spelled):
                points = self.points(node[KEY]) if node[KEY] else 0
                prefix.branches.append((letter, _Prefix(node, points)))
        prefix.node = None
        return prefix.branches

    def _steps(self, families: Sequence[Family]) -> Work[dict[str, list[list[tuple[int, ...]]]]]:
        """By letter and state: each next state, its tile's bit, and the boards that match."""
        holders: dict[tuple[int, str], int] = defaultdict(int)
        first = 0
        for board, edits in families:
            own = defaultdict(int, dict.fromkeys(enumerate(board), (1 << len(edits)) - 1))
            for at, edit in enumerate(edits):
                for tile, letter in edit:
                    own[tile, board[tile]] ^= 1 << at
                    own[tile, letter] |= 1 << at
            for place, boards in own.items():
                holders[place] |= boards << first
            first += len(edits)
            yield
        steps: dict[str, list[list[tuple[int, ...]]]] = {}
        for letter in {letter for _, letter in holders}:
            steps[letter] = [
                [
                    (state, 1 << tile, who)
                    for state, tile in nexts
                    if (who := holders.get((tile, letter)))
                ]
                for nexts in self._graph
            ]
            yield
        return steps


def _add(totals: list[int], boards: int, points: int) -> None:
    """Add to the boards' scores. `totals[n]` holds bit n of every score."""
    for place in set_bits(points):
        carry = boards
        while carry:
            totals[place], carry = totals[place] ^ carry, totals[place] & carry
            place += 1


def _descending(totals: list[int], everyone: int) -> Iterator[tuple[int, int]]:
    """Each score with its board's number: the boards are split by each bit, from the highest."""
    groups = [(everyone, len(totals), 0)]
    while groups:
        boards, places, score = groups.pop()
        if not places:
            yield from ((score, at) for at in set_bits(boards))
        elif boards:
            high = boards & totals[places - 1]
            groups += [
                (boards ^ high, places - 1, score),
                (high, places - 1, score | 1 << places - 1),
            ]
