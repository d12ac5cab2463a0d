"""The words of a lesson: all of them to count with, and a few to step through."""

from bisect import bisect_left
from collections.abc import Iterable

from wordtrail.errors import MAX_LETTERS, InputError
from wordtrail.puzzle import Puzzle
from wordtrail.work import Work

MOST_TILES = 144
MOST_STEPPED = 40
MOST_LETTERS = 25

_FOUND, _ABSENT = 4, 2
_LOOKED_THROUGH = 2000
_KEYS_PER_TURN = 4000


def whole_list(puzzle: Puzzle) -> Work[list[str]]:
    """Every key that would count if it were on the board, sorted."""
    if len(puzzle.board.tiles) > MOST_TILES:
        raise InputError(f"A lesson needs a board of up to {MOST_TILES} tiles.")
    words: list[str] = []
    shortest = puzzle.game.shortest
    for at, trie in enumerate(puzzle.tries):
        for start in range(0, len(trie.keys), _KEYS_PER_TURN):
            keys = trie.keys[start : start + _KEYS_PER_TURN]
            keys = [key for key in keys if shortest <= len(key) <= MAX_LETTERS]
            words += puzzle.shown([k for k in keys if k not in puzzle.tries[0]] if at else keys)
            yield
    if not words:
        raise InputError("There are no words to search for: enter a few under Word list.")
    return sorted(words) if len(puzzle.tries) > 1 else words


def few_words(puzzle: Puzzle, words: list[str], found: Iterable[str]) -> list[str]:
    """A list whose trie can be drawn: some words on the board, and some like them that are not."""
    if len(words) <= MOST_STEPPED and max(map(len, words)) <= MOST_LETTERS:
        return words

    def plainest(keys: Iterable[str], count: int) -> list[str]:
        drawable = [key for key in keys if len(key) <= MOST_LETTERS]
        return sorted(drawable, key=lambda key: (puzzle.level(key), len(key) > 5))[:count]

    present = dict.fromkeys(found)
    chosen = plainest(present, _FOUND)
    start = bisect_left(words, chosen[0][:2]) if chosen else 0
    near = words[max(0, min(start, len(words) - _FOUND - _ABSENT)) :][:_LOOKED_THROUGH]
    chosen += plainest([key for key in near if key not in present], _FOUND + _ABSENT - len(chosen))
    if not chosen:
        raise InputError(f"A lesson needs a word of up to {MOST_LETTERS} letters.")
    return sorted(chosen)
