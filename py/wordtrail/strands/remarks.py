"""What to tell a player whose clues have had no effect."""

from wordtrail.errors import MAX_LETTERS, counted, quoted, some_of
from wordtrail.puzzle import Puzzle
from wordtrail.search.paths import best_paths
from wordtrail.strands import Cover, knowledge
from wordtrail.strands.pieces import knows_words
from wordtrail.work import Work, within

_TURNS = 200
_NAMED = 5


def on_clues(
    puzzle: Puzzle, best: Cover, ruled_out: list[str], count: int | None
) -> Work[list[str]]:
    notes, absent = [], []
    strands = len(best.words) - len(best.spangram) + bool(best.spangram)
    if count is not None and count != strands:
        notes.append(
            f"Found no likely solution with {counted(int(count), 'theme word')}: "
            f"this one has {strands:,}, counting any spangram."
        )
    for word in ruled_out:
        if (yield from is_absent(puzzle, word)):
            absent.append(quoted(word))
    if absent:
        notes.append(f"Ruled out, but not on the board anyway: {some_of(absent, _NAMED)}.")
    return notes


def is_absent(puzzle: Puzzle, word: str) -> Work[bool]:
    """Whether the word certainly cannot be traced."""
    if not 0 < len(key := puzzle.key(word)) <= MAX_LETTERS:
        return True
    return (yield from within(_TURNS, best_paths(puzzle.grid, key))) == []


def is_known(puzzle: Puzzle, phrase: str) -> bool:
    """Whether the solver has this word, which is on the board, or each word of this phrase."""

    def has(word: str) -> bool:
        key = puzzle.key(word)
        return puzzle.lists(key) or (knows_words(puzzle) and knowledge.facts(key) is not None)

    return has(phrase) or all(map(has, phrase.split()))
