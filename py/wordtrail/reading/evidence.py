"""The best evidence of what a text means: whether its words are really in the grid."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from wordtrail.games import GAMES, Game
from wordtrail.letters import fold

Rows = Sequence[Sequence[str]]
SHORTEST = 3
"""Any grid holds shorter words by chance."""
_MOST_TILES_FOR_PATHS = 64
"""On a larger grid, too many words have a path by chance."""


def tokens(text: str) -> list[str]:
    """The runs of letters that are long enough to tell anything."""
    return re.findall(r"[^\s\d!-/:-@\[-`{-~]{3,}+", text)


class Evidence:
    """A quick look for words in rows of tiles, which may be ragged or absent.

    It weighs readings and never decides an answer, so it ignores blanks and lets paths cross.
    """

    def __init__(self, rows: Rows = ()) -> None:
        self.rows = rows
        self.width = max(map(len, rows), default=0) + 1  # With an edge after each row.

    @cached_property
    def _faces(self) -> list[str]:
        tiles = [tile for row in self.rows for tile in (*row, *[""] * (self.width - len(row)))]
        faces = {tile: fold(tile.partition(":")[0].strip("()")) or " " for tile in set(tiles)}
        return [faces[tile] for tile in tiles]

    @cached_property
    def _lines(self) -> str:
        steps = {1, self.width - 1, self.width, self.width + 1}
        lines = [self._faces[at::step] for step in steps for at in range(step)]
        return " ".join("".join(way) for line in lines for way in (line, line[::-1]))

    def _key(self, text: str) -> str:
        return "".join(filter(str.isalnum, fold(text[:300]))) if self.rows else ""

    def is_straight(self, text: str) -> bool:
        return len(key := self._key(text)) >= SHORTEST and key in self._lines

    def holds(self, text: str) -> bool:
        """Whether the text is in the grid, in a straight line or along a path."""
        is_small = 0 < len(self.rows) * (self.width - 1) <= _MOST_TILES_FOR_PATHS
        key = self._key(text)
        return len(key) >= SHORTEST and (key in self._lines or (is_small and self._has_path(key)))

    def _has_path(self, key: str) -> bool:
        faces, width = self._faces, self.width
        if len(key) > len(faces) or any(a + b not in self._lines for a, b in pairwise(key)):
            return False
        steps = (1, width - 1, width, width + 1, -1, 1 - width, -width, -1 - width)
        reached: dict[int, set[int]] = {0: set(range(len(faces)))}
        for spelled in range(len(key)):
            for at in reached.pop(spelled, ()):
                if 0 <= at < len(faces) and key.startswith(faces[at], spelled):
                    ahead = reached.setdefault(spelled + len(faces[at]), set())
                    ahead.update([at + step for step in steps])
        return len(key) in reached

    def share_of(self, line: str) -> float:
        """The part of the line's letters that belong to words or phrases in the grid."""
        held = total = 0
        for cell in re.split(r"[\t,;|:()]|  ", line[:500]):
            total += (letters := sum(map(str.isalpha, cell)))
            is_whole = self.holds(cell.strip(" .)0123456789")) or self.holds(cell)
            held += letters if is_whole else sum(map(len, filter(self.holds, tokens(cell))))
        return held / total if total else 0

    def better_game(self, words: Sequence[str], game: Game) -> tuple[Game, str] | None:
        """The game that the words were hidden for, and why, if it is plainly not this one."""
        some = [word for word in words[:: len(words) // 200 + 1] if len(word) >= SHORTEST]
        straight = sum(map(self.is_straight, some))
        bent = sum(map(self.holds, some)) - straight
        of = f"of the {len(some)} words{' tried' * (len(some) < len(words))}"
        if game.moves == "straight" and bent > max(2, straight, len(some) / 2):
            return GAMES["eight-way"], f"{bent} {of} are there only along paths that turn"
        is_large = min(len(self.rows), self.width - 1) > 4
        if game.moves != "straight" and is_large and straight >= max(2, bent * 5, len(some) / 2):
            return GAMES["straight"], f"{straight} {of} lie in straight lines"
        return None
