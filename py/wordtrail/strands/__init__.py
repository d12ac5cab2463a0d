"""Strands: the likeliest sets of words that use every tile once. See docs/strands.md."""

from collections.abc import Iterable
from typing import NamedTuple

from wordtrail.board import HOLE, Path
from wordtrail.errors import InputError, quoted
from wordtrail.letters import fold_all
from wordtrail.puzzle import Puzzle
from wordtrail.strands import knowledge, spangram
from wordtrail.strands.beam import Shape, cheapest
from wordtrail.strands.locks import Lock, Placing, place_locks, read_locks
from wordtrail.strands.pieces import Piece, find_pieces, footprint, themed
from wordtrail.strands.spangram import Reader, Reading
from wordtrail.words.lexicon import as_entries
from wordtrail.work import Work

__all__ = ["Cover", "Lock", "covers"]

_COVERS = 5
_THEME_WORDS = 8
_PIECES_PER_SLOT = 6

# On a board of the usual size: the states kept at each cell, and the fillings that are read.
# A larger board gets fewer, so that its work grows no faster than its tiles.
_USUAL_TILES = 48
_FIRST_LOOK = (100, 5)
_SECOND_LOOK = (400, 80)
_NARROWEST = 8


class Cover(NamedTuple):
    words: list[tuple[str, Path]]
    """The theme words, longest first, and then the words of the spangram."""
    spangram: list[int]
    """Which of the words make the spangram, in reading order; none if there is no spangram."""
    cost: float
    """Lower is likelier: 1 less is e times as likely."""
    complete: bool
    """False if tiles are left over."""


def covers(
    puzzle: Puzzle,
    locked: Iterable[Lock] = (),
    ruled_out: Iterable[str] = (),
    count: int | None = None,
) -> Work[list[Cover]]:
    """A few different covers, the best first, that have every locked word and none ruled out."""
    locks = read_locks(puzzle, locked)
    unwanted = set(fold_all(as_entries(ruled_out), puzzle.accents))
    for key, (word, _) in locks.items():
        if key in unwanted:
            raise InputError(f"{quoted(word)} is both locked and ruled out.")
    placings = yield from place_locks(puzzle, locks)
    pieces = yield from find_pieces(puzzle, unwanted | locks.keys())
    reader = Reader(puzzle, unwanted)
    if puzzle.is_built_in:
        # The words of a first answer are mostly right, so they show what the theme is.
        first, *_ = yield from _readings(puzzle, reader, pieces, placings, *_FIRST_LOOK)
        words = sorted(first.themes + first.spangram, key=lambda p: (not p.is_locked, -len(p.key)))
        pieces = yield from themed(pieces, words[:_THEME_WORDS])
    readings = yield from _readings(puzzle, reader, pieces, placings, *_SECOND_LOOK)
    spellings = {key: word for key, (word, _) in locks.items()}
    return [_cover(puzzle, reading, spellings) for reading in _different(readings)]


def _readings(
    puzzle: Puzzle,
    reader: Reader,
    pieces: list[Piece],
    placings: dict[int, Placing],
    width: int,
    count: int,
) -> Work[list[Reading]]:
    """The cheapest fillings of the board, read as words: the complete ones first."""
    groups: dict[tuple[int, int], list[Piece]] = {}
    for at, piece in enumerate(pieces):
        place = min(piece.path), footprint(piece.path, puzzle.board.width)
        groups.setdefault(place, []).append(piece)
        if not at % 100:
            yield
    slots = [sorted(group)[:_PIECES_PER_SLOT] for group in groups.values()]
    shapes = [
        Shape(slot[0].cost, slot[0].path, bits)
        for slot, (_, bits) in zip(slots, groups, strict=True)
    ]
    gaps = [spangram.GAP * (tile.face != HOLE) for tile in puzzle.board.tiles]
    share = min(1, _USUAL_TILES / len(gaps))
    width, count = max(_NARROWEST, int(width * share)), max(1, int(count * share))
    readings = []
    for start, chosen in (yield from cheapest(shapes, gaps, placings, width, count)):
        fixed = [_locked(puzzle, key, paths) for key, paths in placings[start]]
        readings.append(reader.read(fixed + [slots[at] for at in chosen]))
        yield
    return sorted(readings, key=lambda reading: (reading.left_over > 0, reading.cost))


def _locked(puzzle: Puzzle, key: str, paths: list[Path]) -> list[Piece]:
    facts = knowledge.facts(key) if puzzle.is_built_in else None
    topics = facts.topics if facts else ""
    return [Piece(0, key, path, topics, is_locked=True) for path in paths[:_PIECES_PER_SLOT]]


def _different(readings: list[Reading]) -> list[Reading]:
    """The best readings that each bring a new word. Partial ones serve only if none is complete."""
    kept: list[Reading] = []
    seen: set[str] = set()
    for reading in readings:
        keys = {piece.key for piece in reading.themes + reading.spangram}
        if len(kept) == _COVERS or (reading.left_over and not readings[0].left_over):
            break
        if keys - seen or not kept:
            kept.append(reading)
            seen |= keys
    return kept


def _cover(puzzle: Puzzle, reading: Reading, spellings: dict[str, str]) -> Cover:
    themes = sorted(reading.themes, key=lambda piece: (-len(piece.key), piece.key))
    pieces = themes + reading.spangram
    listed = puzzle.spell([piece.key for piece in pieces])
    words = [(spellings.get(p.key, word), p.path) for p, word in zip(pieces, listed, strict=True)]
    spanning = list(range(len(themes), len(pieces)))
    return Cover(words, spanning, reading.cost / 100, complete=not reading.left_over)
