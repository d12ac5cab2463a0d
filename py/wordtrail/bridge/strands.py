"""The Strands panel: the likeliest solutions, and changes to what the player knows."""

from wordtrail.board import Path
from wordtrail.bridge.session import Job, Json, Session, in_time, read_lock
from wordtrail.errors import InputError, quoted
from wordtrail.search.paths import best_paths
from wordtrail.strands import Cover
from wordtrail.strands.locks import place_locks, read_locks


def covers(session: Session, locked: list[str]) -> Job:
    """In each solution the spangram comes last, as one strand."""
    yield from session.finish()
    locks = {_key(session, lock): lock for lock in locked}

    def strand(
        parts: list[tuple[str, Path]], others: list[tuple[str, Path]], is_spangram: bool
    ) -> Json:
        word = " ".join(word for word, _ in parts)
        return {
            "word": word,
            "path": [cell for _, path in parts for cell in path],
            "isSpangram": is_spangram,
            "lock": locks.get(session.puzzle.key(word)),
            "readings": others,
        }

    def described(cover: Cover) -> Json:
        themes = len(cover.words) - len(cover.spangram)
        strands = [
            strand(cover.words[at : at + 1 if at < themes else None], others, at == themes)
            for at, others in enumerate(cover.readings)
        ]
        return {"strands": strands, "isComplete": cover.complete}

    return {"covers": list(map(described, session.solving.covers or []))}


def lock(session: Session, word: str, locked: list[str], ruled_out: list[str]) -> Job:
    """What is known with this lock too. One that cannot stand is refused, so is never kept."""
    locked = [*_without(session, locked, word), word]
    placing = place_locks(session.puzzle, read_locks(session.puzzle, map(read_lock, locked)))
    yield from in_time(placing, quoted(word))
    return {"locked": locked, "ruledOut": _without(session, ruled_out, word)}


def rule_out(session: Session, word: str, locked: list[str], ruled_out: list[str]) -> Job:
    key = session.puzzle.key(word)
    if not (key and (yield from in_time(best_paths(session.puzzle.grid, key), quoted(word)))):
        raise InputError(f"{quoted(word)} cannot be traced on this board, so is ruled out already.")
    return {
        "locked": _without(session, locked, word),
        "ruledOut": [*_without(session, ruled_out, word), word],
    }


def _without(session: Session, words: list[str], word: str) -> list[str]:
    return [other for other in words if _key(session, other) != _key(session, word)]


def _key(session: Session, lock: str) -> str:
    read = read_lock(lock)
    return session.puzzle.key(read if isinstance(read, str) else read[0])
