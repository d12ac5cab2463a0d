"""The Learn view: a method told one step at a time, and all the methods counted."""

from collections.abc import Iterator

from wordtrail.bridge.session import Job, Json, Session
from wordtrail.learn.catalogue import EXAMPLES, METHODS
from wordtrail.learn.counting import FURTHER, Count, count_further, findings, start_counts
from wordtrail.learn.lists import few_words, whole_list
from wordtrail.learn.narration import Narration
from wordtrail.learn.structures import tiles_of
from wordtrail.letters import unfold
from wordtrail.work import Deadline

MOST_STEPS = 5000
REPORT_SECONDS = 0.25


def contents() -> Json:
    return {
        "methods": [
            {"id": name, "name": method.name, "idea": method.idea, "source": method.source()}
            for name, method in METHODS.items()
        ],
        "examples": [example._asdict() for example in EXAMPLES],
    }


def lesson(session: Session, method: str) -> Job:
    puzzle = session.puzzle
    listed = yield from whole_list(puzzle)
    yield from session.search()
    found = [hit.key for hit in sorted(session.hits, key=lambda hit: hit.path)]
    words = few_words(puzzle, listed, found)
    told = Narration(words)
    is_whole = yield from told.run(METHODS[method], tiles_of(puzzle.grid, words), MOST_STEPS)
    return {
        "words": list(map(unfold, words)),
        "listed": len(listed),
        "steps": [step._asdict() for step in told.steps],
        "nodes": list(told.nodes.values()),
        "isWhole": is_whole,
    }


def compare(session: Session, most: int) -> Job:
    """Each method's looks on the whole list, up to `most`, with reports while they run."""
    words = yield from whole_list(session.puzzle)
    counts = start_counts(tiles_of(session.puzzle.grid, words), words, most)
    yield from _race(counts, len(words), [])
    said = findings(counts)
    if count_further(counts):
        yield from _race(counts, len(words), said)
    return _figures(counts, len(words), findings(counts))


def _race(counts: dict[str, Count], listed: int, said: list[str]) -> Iterator[Json | None]:
    report = Deadline(REPORT_SECONDS)
    while running := [count for count in counts.values() if count.is_running]:
        for count in running:
            count.advance()
            yield None
        if report.has_passed:
            yield _figures(counts, listed, said)
            report = Deadline(REPORT_SECONDS)


def _figures(counts: dict[str, Count], listed: int, said: list[str]) -> Json:
    rows = [
        {
            "name": count.name,
            "looks": count.looks,
            "share": count.share,
            "state": "finished" if count.is_finished else "running" if count.is_running else "cut",
        }
        for count in counts.values()
    ]
    further = FURTHER * max(count.most for count in counts.values())
    return {"listed": listed, "counts": rows, "findings": said, "further": further}
