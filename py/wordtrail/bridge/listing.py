"""The list of words as the page shows it: filtered, sorted, grouped and cut into pages."""

from collections.abc import Callable, Hashable
from itertools import groupby
from operator import attrgetter
from time import perf_counter
from typing import Any, NamedTuple

from wordtrail.bridge.session import Hit, Job, Json, Session, in_time
from wordtrail.errors import counted
from wordtrail.letters import unfold
from wordtrail.work import Work

FIRST_REPORT_SECONDS = 0.1
REPORT_SECONDS = 0.3
REPORTED_WORDS = 300
NAMED_UNDECIDED = 30

_key, _score, _level = attrgetter("key"), attrgetter("score"), attrgetter("level")


class Arrangement(NamedTuple):
    sort: str
    text: str
    length: int
    cell: int | None
    is_start: bool


def solve(session: Session, seconds: float, offset: int, limit: int, **how: Any) -> Job:
    """Search for up to `seconds` more, with reports on the way if it takes long."""
    arrangement = Arrangement(**how)
    report_at = perf_counter() + FIRST_REPORT_SECONDS
    for _ in session.search(seconds):
        if session.is_done or perf_counter() < report_at:
            yield None
            continue
        newest = _matching(session, session.hits[-REPORTED_WORDS:], arrangement)
        hits = yield from _sorted(newest, arrangement.sort)
        report = _answer(session, hits, arrangement.sort, slice(0, limit))
        yield report | {"status": "working", "matching": len(session.hits)}
        report_at = perf_counter() + REPORT_SECONDS
    hits = yield from arranged(session, arrangement)
    answer = _answer(session, hits, arrangement.sort, slice(offset, offset + limit))
    undecided = session.solver.undecided()
    return answer | {
        "status": "paused" if undecided else "done",
        "undecided": {"count": len(undecided), "words": undecided[:NAMED_UNDECIDED]},
    }


def arranged(session: Session, how: Arrangement) -> Work[list[Hit]]:
    """The words found so far that pass the filters, in order."""
    hits = _matching(session, session.hits, how)
    if how.cell is not None:
        from wordtrail.answers.queries import words_at

        puzzle, words = session.puzzle, [hit.word for hit in hits]
        found = yield from in_time(words_at(puzzle, words, how.cell, how.is_start), "That tile")
        hits = [session.hit(word, puzzle.score(word, path), path) for word, path in found]
    return (yield from _sorted(hits, how.sort))


def _matching(session: Session, hits: list[Hit], how: Arrangement) -> list[Hit]:
    text = session.puzzle.key(how.text)
    if not text and not how.length:
        return hits.copy()
    return [hit for hit in hits if text in hit.key and how.length in (0, len(hit.key))]


def _sorted(hits: list[Hit], sort: str) -> Work[list[Hit]]:
    """Each pass keeps the order of the one before among equals."""
    passes: dict[str, list[tuple[Callable[[Hit], Any], bool]]] = {
        "length": [(_key, False), (_level, False), (_score, True), (_length, True)],
        "score": [(_key, False), (_level, False), (_length, True), (_score, True)],
        "alphabet": [(_key, False)],
        "swipe": [(_key, False), (attrgetter("path"), False)],
    }
    for key, reverse in passes[sort]:
        hits.sort(key=key, reverse=reverse)
        yield
    return hits


def _length(hit: Hit) -> int:
    return len(hit.key)


def _answer(session: Session, hits: list[Hit], sort: str, page: slice) -> Json:
    return {
        "progress": session.solver.progress,
        "count": len(session.hits),
        "score": sum(map(_score, session.hits)),
        "matching": len(hits),
        "groups": _groups(session, hits, sort, page),
        "lengths": sorted(set(map(len, map(_key, session.hits)))),
        "hidden": session.solver.hidden,
        "undecided": {"count": 0, "words": []},
    }


def _groups(session: Session, hits: list[Hit], sort: str, page: slice) -> list[Json]:
    """The groups that reach into the page, each with the totals of the whole group."""
    kind, title = _grouping(session, sort)
    groups, passed = [], 0
    for value, run in groupby(hits, kind):
        members = list(run)
        if shown := members[max(0, page.start - passed) : page.stop - passed]:
            totals = {"count": len(members), "score": sum(map(_score, members))}
            entries = [hit.entry for hit in shown]
            groups.append({"title": title(value), **totals, "entries": entries})
        passed += len(members)
        if passed >= page.stop:
            break
    return groups


def _grouping(
    session: Session, sort: str
) -> tuple[Callable[[Hit], Hashable], Callable[[Any], str]]:
    """What the words of one group share, and how to put that in words."""
    board = session.puzzle.board

    def start(cell: int) -> str:
        row, column = divmod(cell, board.width)
        return f"From {board.tiles[cell].face.capitalize()} at row {row + 1}, column {column + 1}"

    match sort:
        case "alphabet":
            return (lambda hit: hit.key[0]), (lambda letter: unfold(letter).upper())
        case "swipe":
            return (lambda hit: hit.path[0]), start
        case "score" if session.puzzle.game.scoring:
            return (lambda hit: None), (lambda _: "Best first")
    return _length, lambda length: counted(length, "letter")
