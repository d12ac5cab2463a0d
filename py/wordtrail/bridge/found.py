"""Found words: a player's own with hints for the rest, a table's scores, and a program's output."""

from typing import Any

from wordtrail.answers import found as judge
from wordtrail.answers.found_text import read_found
from wordtrail.bridge.listing import matching
from wordtrail.bridge.session import Hit, Job, Json, Session, in_time
from wordtrail.letters import unfold
from wordtrail.work import Work

MOST_SHOWN = 300
BEST_UNFOUND = 12


def mine(
    session: Session, typed: str, ticked: list[str], is_required_only: bool, **how: Any
) -> Job:
    """One player's verdicts, and what is left under the page's filters."""
    read = read_found(session.puzzle, typed)
    [marks] = yield from _table(session, [read.entries + ticked])
    claimed = judge.claimed([marks])
    left = [hit for hit in (yield from matching(session, **how)) if hit.key not in claimed]
    bonus = [hit for hit in left if judge.is_likely_bonus(hit.level)]
    required = [hit for hit in left if not judge.is_likely_bonus(hit.level)]
    return _sheet(session, marks, read.notes) | {
        "ticked": [hit.word for hit in session.hits if hit.key in claimed],
        "required": _some(session, required),
        "bonus": _some(session, bonus),
        "hints": _hints(session, required if is_required_only else left),
    }


def clues(
    session: Session,
    typed: str,
    ticked: list[str],
    is_required_only: bool,
    letter: str,
    letters: int,
    **how: Any,
) -> Job:
    """The words behind one count of the hints, each with its letters."""
    yield from session.search()
    claimed = set(session.puzzle.keys(read_found(session.puzzle, typed).entries + ticked))
    hits = [
        hit
        for hit in (yield from matching(session, **how))
        if (unfold(hit.key[0]), len(hit.key)) == (letter, letters) and hit.key not in claimed
        if not (is_required_only and judge.is_likely_bonus(hit.level))
    ]
    hits = sorted(hits, key=lambda hit: session.puzzle.language.sort_key(hit.key))[:MOST_SHOWN]
    spelled = [list(map(unfold, hit.key)) for hit in hits]
    return {"words": list(zip(session.entries(hits), spelled, strict=True))}


def players(session: Session, texts: list[str], allowed: list[str], strikes: bool) -> Job:
    lists = [read_found(session.puzzle, text) for text in texts]
    table = yield from _table(session, [read.entries for read in lists], allowed, strikes)
    pairs = zip(table, lists, strict=True)
    coarse = judge.coarse_keys(session.puzzle)
    unfound = [hit for hit in _unclaimed(session, table) if hit.key not in coarse]
    return {
        "sheets": [_sheet(session, marks, read.notes) for marks, read in pairs],
        "winners": judge.winners(table),
        "unfound": _some(session, unfound, BEST_UNFOUND),
    }


def program(session: Session, text: str) -> Job:
    read = read_found(session.puzzle, text, repeats=True)
    table = yield from _table(session, [read.entries])
    missing = _some(session, _unclaimed(session, table))
    marks = table[0] + judge.repeats(table[0], read.entries)
    return _sheet(session, marks, read.notes) | {"missing": missing}


def _table(
    session: Session,
    lists: list[list[str]],
    allowed: list[str] | None = None,
    strikes: bool = False,
) -> Work[list[list[judge.Mark]]]:
    yield from session.search()
    answer = {hit.key: (hit.score, hit.path) for hit in session.hits}
    referee = judge.Referee(session.puzzle, answer, allowed or (), MOST_SHOWN)
    return (yield from in_time(referee.table(lists, strikes), "One of those words"))


def _unclaimed(session: Session, table: list[list[judge.Mark]]) -> list[Hit]:
    claimed = judge.claimed(table)
    return [hit for hit in session.hits if hit.key not in claimed]


def _sheet(session: Session, marks: list[judge.Mark], notes: list[str]) -> Json:
    """One list's verdicts. Those that were allowed stay with the refused, to be taken back."""

    def described(mark: judge.Mark) -> Json:
        is_listed = mark.kind == "found"
        entry = session.entries([session.listed(mark.word, mark.path)])[0] if is_listed else None
        fields = {"word": mark.word, "kind": mark.kind, "message": mark.message, "path": mark.path}
        return fields | {
            "key": unfold(mark.key),
            "entry": entry,
            "score": mark.score,
            "isShared": mark.is_shared,
        }

    good = [mark for mark in marks if mark.is_good]
    return {
        "score": judge.total(marks),
        "goodCount": len(good),
        "refusedCount": len(marks) - len(good),
        "good": list(map(described, [m for m in good if m.kind == "found"][:MOST_SHOWN])),
        "refused": list(map(described, [m for m in marks if m.kind != "found"][:MOST_SHOWN])),
        "notes": notes,
    }


def _some(session: Session, hits: list[Hit], most: int = MOST_SHOWN) -> Json:
    best = sorted(hits, key=lambda hit: (-hit.score, hit.level, -len(hit.key), hit.key))
    return {"count": len(hits), "entries": session.entries(best[:most])}


def _hints(session: Session, hits: list[Hit]) -> Json:
    counts = judge.hint_counts([hit.key for hit in hits])
    letters = sorted({letter for letter, _ in counts}, key=session.puzzle.language.sort_key)
    lengths = sorted({length for _, length in counts})
    rows = [(unfold(letter), [counts[letter, length] for length in lengths]) for letter in letters]
    return {"lengths": lengths, "rows": rows}
