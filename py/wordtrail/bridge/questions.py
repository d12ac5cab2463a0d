"""What the page asks about a solved board, besides its list of words."""

from collections import Counter

from wordtrail.answers import queries
from wordtrail.answers.why_not import Reason, why_not
from wordtrail.board import Path
from wordtrail.bridge.session import Job, Json, Session, in_time
from wordtrail.errors import quoted
from wordtrail.letters import unfold
from wordtrail.solver import Solver

MOST_ROUTES = 24
MOST_REASONS = 200
MOST_RINGS = 1500
ASIDE_SECONDS = 2


def routes(session: Session, word: str, path: list[int], cell: int | None, is_start: bool) -> Job:
    """A word's paths, starting with the one on show. Through `cell`, if there is one."""
    puzzle = session.puzzle
    search = queries.paths_of(puzzle, word, MOST_ROUTES + 1, cell, cell if is_start else None)
    others = yield from in_time(search, "The search for other paths", ASIDE_SECONDS)
    shown = tuple(path)
    mirrored = shown[::-1] if puzzle.game.moves == "straight" else None
    paths = [shown, *(other for other in others if other not in (shown, mirrored))]
    return {
        "routes": [
            {"path": path, "score": puzzle.score(word, path), "blanks": puzzle.blanks(word, path)}
            for path in paths[:MOST_ROUTES]
        ],
        "areThereMore": len(paths) > MOST_ROUTES,
    }


def why(session: Session, word: str) -> Job:
    reason = yield from in_time(why_not(session.puzzle, word), quoted(word))
    entry = session.listed(word, reason.path).entry if reason.kind == "found" else None
    return _reason(word, reason) | {"entry": entry}


def missing(session: Session, with_reasons: bool) -> Job:
    """The words of a list of one's own that were not found."""
    yield from session.search()
    words = session.solver.missing()
    reasons = []
    for word in words[: MOST_REASONS * with_reasons]:
        reason = yield from in_time(why_not(session.puzzle, word), quoted(word))
        reasons.append(_reason(word, reason))
        yield None
    return {"count": len(words), "reasons": reasons}


def _reason(word: str, reason: Reason) -> Json:
    return {"word": word, "kind": reason.kind, "message": reason.message, "path": reason.path}


def diagonals(session: Session) -> Job:
    """How many more words diagonals would find; on a huge board, how many they soon do."""
    puzzle = session.puzzle
    yield from session.search()
    solver = Solver(
        session.variant(puzzle.board, puzzle.game._replace(moves="eight"), puzzle.accents)
    )
    for _ in range(ASIDE_SECONDS * 100):
        if solver.run(0.01):
            break
        yield None
    more = {word for word, _, _ in solver.take()} - {hit.word for hit in session.hits}
    return {"count": len(more), "isExact": not solver.undecided()}


def rings(session: Session, words: list[str]) -> Job:
    """Every occurrence of each word, as far as a drawing can show them."""
    found = yield from in_time(queries.occurrences(session.puzzle, words), "The search for rings")
    paths: list[Path] = [path for word in words for path in found[word]]
    each = len(paths) if len(paths) <= MOST_RINGS else max(1, MOST_RINGS // len(words))
    return {
        "occurrences": [found[word][:each] for word in words],
        "leftovers": queries.leftovers(session.puzzle, paths),
    }


def heat(session: Session) -> Job:
    yield from session.search()
    words = [hit.word for hit in session.hits]
    return {"counts": (yield from in_time(queries.heat(session.puzzle, words), "The heat map"))}


def hints(session: Session) -> Job:
    """How many words there are of each first letter and length."""
    yield from session.search()
    counts = Counter((hit.key[0], len(hit.key)) for hit in session.hits)
    letters, lengths = sorted({a for a, _ in counts}), sorted({n for _, n in counts})
    rows = [(unfold(letter), [counts[letter, n] for n in lengths]) for letter in letters]
    return {"lengths": lengths, "rows": rows}


def clues(session: Session, letter: str, length: int) -> Job:
    """The words behind one count of `hints`, each with its letters."""
    yield from session.search()
    hits = [hit for hit in session.hits if len(hit.key) == length and unfold(hit.key[0]) == letter]
    words = [(hit.entry, list(map(unfold, hit.key))) for hit in sorted(hits)]
    return {"words": words[:MOST_REASONS]}


def covers(session: Session, locked: list[str], ruled_out: list[str]) -> Job:
    """The likeliest Strands solutions. In each the spangram comes last, as one strand."""
    from wordtrail import strands

    puzzle = session.puzzle
    found = yield from in_time(strands.covers(puzzle, locked, ruled_out), "The solution")
    locks = {puzzle.key(word): word for word in locked}

    def strand(parts: list[tuple[str, Path]], is_spangram: bool) -> Json:
        word = " ".join(word for word, _ in parts)
        path = [cell for _, path in parts for cell in path]
        lock = locks.get(puzzle.key(word))
        return {"word": word, "path": path, "isSpangram": is_spangram, "lock": lock}

    def described(cover: strands.Cover) -> Json:
        themes = [word for at, word in enumerate(cover.words) if at not in cover.spangram]
        spangram = [cover.words[at] for at in cover.spangram]
        parts = [strand([word], is_spangram=False) for word in themes]
        if spangram:
            parts.append(strand(spangram, is_spangram=True))
        return {"strands": parts, "isComplete": cover.complete}

    return {"covers": list(map(described, found))}
