"""The list of words as the page shows it: filtered, sorted, grouped and cut into pages."""

from collections.abc import Callable, Hashable
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from wordtrail.answers.patterns import matcher
from wordtrail.bridge.session import Hit, Job, Json, Session, in_time
from wordtrail.errors import counted
from wordtrail.letters import unfold
from wordtrail.work import Deadline, Work

FIRST_REPORT_SECONDS = 0.1
REPORT_SECONDS = 0.3
REPORTED_WORDS = 300
NAMED_UNDECIDED = 30
FEW_WORDS = 40
"""So few are not put in groups, whose headings would take more room than they do."""
FEW_LONGEST = 6
"""For the same reason, the longest words share a group until it has this many."""
WORTH_A_LOOK = 5
"""A common word with fewer letters is no better a find than a less common one."""

_key, _score, _level = attrgetter("key"), attrgetter("score"), attrgetter("level")


class Filter(NamedTuple):
    text: str = ""
    length: int = 0
    cell: int | None = None
    is_start: bool = False


def words(session: Session, seconds: float, offset: int, limit: int, sort: str, **how: Any) -> Job:
    """Search for up to `seconds` in all, with reports on the way if it takes long."""
    next_report = Deadline(FIRST_REPORT_SECONDS)
    for _ in session.search(seconds):
        if session.is_done or not next_report.has_passed:
            yield None
            continue
        newest = _matching(session, session.hits[-REPORTED_WORDS:], Filter(**how))
        hits = yield from _sorted(session, newest, sort)
        report = _answer(session, hits, sort, slice(0, limit))
        yield report | {"status": "working", "matching": len(session.hits)}
        next_report = Deadline(REPORT_SECONDS)
    hits = yield from arranged(session, sort, **how)
    answer = _answer(session, hits, sort, slice(offset, offset + limit))
    undecided = session.solver.undecided()
    return answer | {
        "status": "paused" if undecided else "done",
        "undecided": {"count": len(undecided), "words": undecided[:NAMED_UNDECIDED]},
    }


def likeliest(session: Session, limit: int, **how: Any) -> Job:
    """The best words, with those that a player knows, and a game surely takes, put first."""
    hits = yield from arranged(session, "score", **how)
    hits.sort(key=lambda hit: hit.level + (len(hit.key) < WORTH_A_LOOK))
    return {"entries": session.entries(hits[:limit])}


def arranged(session: Session, sort: str, **how: Any) -> Work[list[Hit]]:
    """The words found so far that pass the filters, in order."""
    return (yield from _sorted(session, (yield from matching(session, **how)), sort))


def matching(session: Session, **fields: Any) -> Work[list[Hit]]:
    """The words found so far that pass the filters, which are the fields of `Filter`."""
    how = Filter(**fields)
    hits = _matching(session, session.hits, how)
    if how.cell is None:
        return hits
    from wordtrail.answers.queries import words_at

    puzzle, listed = session.puzzle, [hit.word for hit in hits]
    found = yield from in_time(words_at(puzzle, listed, how.cell, how.is_start), "That tile")
    return [session.hit(word, puzzle.score(word, path), path) for word, path in found]


def _matching(session: Session, hits: list[Hit], how: Filter) -> list[Hit]:
    if not how.text and not how.length:
        return hits.copy()
    matches = matcher(how.text, session.puzzle.key)
    return [hit for hit in hits if matches(hit.key) and how.length in (0, len(hit.key))]


def _sorted(session: Session, hits: list[Hit], sort: str) -> Work[list[Hit]]:
    """Each pass keeps the order of the one before among equals."""
    by_letters = (_alphabetical(session), False)
    passes: dict[str, list[tuple[Callable[[Hit], Any], bool]]] = {
        "length": [by_letters, (_level, False), (_score, True), (_length, True)],
        "score": [by_letters, (_level, False), (_length, True), (_score, True)],
        "alphabet": [by_letters],
        "swipe": [by_letters, (attrgetter("path"), False)],
    }
    for key, reverse in passes[sort]:
        hits.sort(key=key, reverse=reverse)
        yield
    return hits


def _alphabetical(session: Session) -> Callable[[Hit], str]:
    if all(map(str.isascii, map(_key, session.hits))):
        return _key
    sort_key = session.puzzle.language.sort_key
    return lambda hit: sort_key(hit.key)


def _length(hit: Hit) -> int:
    return len(hit.key)


def _answer(session: Session, hits: list[Hit], sort: str, page: slice) -> Json:
    return {
        "progress": session.solver.progress,
        "spent": session.spent,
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
    kind, title = _grouping(session, hits, sort if len(hits) > FEW_WORDS else "")
    groups, passed = [], 0
    for value, run in groupby(hits, kind):
        members = list(run)
        if shown := members[max(0, page.start - passed) : page.stop - passed]:
            totals = {"count": len(members), "score": sum(map(_score, members))}
            entries = session.entries(shown)
            groups.append({"title": title(value), **totals, "entries": entries})
        passed += len(members)
        if passed >= page.stop:
            break
    return groups


def _grouping(
    session: Session, hits: list[Hit], sort: str
) -> tuple[Callable[[Hit], Hashable], Callable[[Any], str]]:
    """What the words of one group share, and how to put that in words."""
    board = session.puzzle.board

    def start(cell: int) -> str:
        row, column = divmod(cell, board.width)
        return f"{board.tiles[cell].face.capitalize()} at {row + 1}, {column + 1}"

    language = session.puzzle.language
    scoring = session.puzzle.game.scoring
    match sort:
        case "alphabet":
            firsts = sorted({hit.key[0] for hit in session.hits}, reverse=True)
            initials = {language.sort_key(a): language.capitals(unfold(a)) for a in firsts}
            return (lambda hit: language.sort_key(hit.key[0])), initials.__getitem__
        case "swipe":
            return (lambda hit: hit.path[0]), start
        case "score" if scoring and scoring.values:
            return (lambda hit: None), (lambda _: "")
        case "":
            return (lambda hit: None), (lambda _: "")
    top = _length(hits[FEW_LONGEST - 1])
    titles = {top: f"{top}+ letters"} if _length(hits[0]) > top else {}
    return (lambda hit: min(_length(hit), top)), (lambda n: titles.get(n) or counted(n, "letter"))
