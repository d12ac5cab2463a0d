"""The Learn view: a trie-guided search told one sentence at a time, and three methods compared."""

from collections.abc import Iterator

from wordtrail.bridge.session import Job, Session
from wordtrail.bridge.story import Story
from wordtrail.errors import InputError, counted
from wordtrail.languages import english
from wordtrail.search import textbook
from wordtrail.search.textbook import Move
from wordtrail.work import Work

MOST_TILES = 144
MOST_WORDS = 40
MOST_LETTERS = 25
MOST_STEPS = 5000
MOST_COUNTED = 200_000
SAMPLE_WORDS = 4

METHODS = {
    "Every path, against a set of words": textbook.every_path,
    "One search for each word": textbook.word_by_word,
    "One search, guided by a trie": textbook.with_trie,
}


def lesson(session: Session) -> Job:
    words, notes = yield from _words(session)
    story = Story(words)
    for move in textbook.with_trie(session.puzzle.grid, set(words)):
        if len(story.steps) >= MOST_STEPS:
            notes.append(f"The lesson stops at its cap of {MOST_STEPS:,} steps, before the end.")
            break
        story.tell(move)
        yield None
    else:
        story.end()
    return {"steps": story.steps, "nodes": list(story.nodes.values()), "notes": notes}


def compare(session: Session) -> Job:
    words, _ = yield from _words(session)
    counts = []
    for name, method in METHODS.items():
        steps = yield from _count(method(session.puzzle.grid, set(words)))
        counts.append(
            {"name": name, "steps": min(steps, MOST_COUNTED), "isCapped": steps > MOST_COUNTED}
        )
    return {"counts": counts}


def _count(moves: Iterator[Move]) -> Work[int]:
    """The looks at a tile, up to one past the cap."""
    looks = 0
    for move in moves:
        looks += move.kind not in ("found", "back")
        if looks > MOST_COUNTED:
            break
        if looks % 256 == 0:
            yield
    return looks


def _words(session: Session) -> Work[tuple[list[str], list[str]]]:
    """The keys to teach with, and notes on how they were chosen."""
    puzzle = session.puzzle
    if len(puzzle.board.tiles) > MOST_TILES:
        raise InputError(f"A lesson needs a board of up to {MOST_TILES} tiles.")
    listed = puzzle.short_list()
    notes = []
    if not 0 < len(listed) <= MOST_WORDS:
        listed = yield from _sample(session)
        notes.append(
            "The whole list would make too large a trie, so these are a few of its words. "
            f"Enter up to {MOST_WORDS} of your own under “Word list”."
        )
    words = [key for key in listed if puzzle.game.shortest <= len(key) <= MOST_LETTERS]
    if left_out := len(listed) - len(words):
        limits = f"{puzzle.game.shortest} to {MOST_LETTERS} letters"
        notes.append(
            f"Left out {counted(left_out, 'word')}, as the lesson takes words of {limits}."
        )
    if not words:
        raise InputError("There are no words to search for: fill in the board, or enter a few.")
    return words, notes


def _sample(session: Session) -> Work[list[str]]:
    """A few short words on the board that begin alike, and two like them that are not on it."""
    puzzle = session.puzzle
    yield from session.search()
    hits = sorted(session.hits, key=lambda hit: (hit.level, len(hit.key) > 5, hit.path))
    words = [hit.key for hit in hits[:SAMPLE_WORDS]]
    if not words or not puzzle.is_built_in:
        return words
    found = {hit.key for hit in session.hits}
    alike = (word for word in english.words() if word.startswith(words[0][:2]))
    usual = (word for word in alike if 4 <= len(word) <= 5 and not english.level(word))
    absent = [word for word in usual if word not in found and word not in english.offensive()]
    return words + absent[:: max(1, len(absent) - 1)]
