"""The word bank of a sheet. Small print is hard to read, but each word must lie in the grid."""

from collections import defaultdict
from math import log
from statistics import median
from typing import NamedTuple

from wordtrail.board import Cell
from wordtrail.picture.grid import Printed
from wordtrail.picture.lattice import AROUND
from wordtrail.picture.photo import Photo
from wordtrail.picture.text import Glyph, Span, Word, find_lines, read_line
from wordtrail.work import Work

FEWEST_WORDS = 3
UNREAD = 0.004
"""The least chance that a glyph is any given letter."""
GAIN = 1.7
"""What a letter read for sure adds to a match, whose score is otherwise a log of chances."""
LEAST_SCORE = 2.8
"""Two sure letters pass, and a longer word can afford a glyph that was misread."""
TITLE = 1.6
"""A line this many times as tall as the list's is no part of it."""
BEAM = 60
OTHER_FACE = -1.5
"""What it costs a match to take a cell in doubt as other than it was read."""

Faces = dict[Cell, list[str]]
"""Each cell's face, and then any others that it may have."""


class Bank(NamedTuple):
    words: list[str]
    unread: int
    """How many entries among them matched nothing in the grid."""
    letters: dict[Cell, str]
    """What the longer words say that the cells under them hold."""


class Match(NamedTuple):
    score: float
    text: str
    cell: Cell
    """The last so far."""
    step: Cell
    printed: tuple[str, ...]
    """The letter that each glyph clearly is, if any. A misprint differs from the grid's."""

    @property
    def letters(self) -> dict[Cell, str]:
        """The cells for which the print vouches."""
        (row, column), (down, across) = self.cell, self.step
        backwards = enumerate(self.printed[::-1])
        return {(row - at * down, column - at * across): x for at, x in backwards if x}


def read_bank(photo: Photo, grid: Printed, faces: Faces) -> Work[Bank]:
    found: list[tuple[Span, Match]] = []
    missed: list[Span] = []
    for line in (yield from find_lines(photo, grid)):
        entries = yield from _read_entries((yield from read_line(photo, grid, line)), faces)
        found += [(line, entry) for entry in entries if entry]
        missed += [line] * entries.count(None)
    # A title or a footer may hold a short word of the grid by chance, but it stands alone.
    tallest = TITLE * median([line.bottom - line.top for line, _ in found] or [0])
    found = [(line, match) for line, match in found if line.bottom - line.top < tallest]
    lines = [line for line, _ in found]
    found.sort(key=lambda pair: _order(pair[0]))
    kept = [match for line, match in found if len(match.text) > 4 or _is_listed(line, lines, 2)]
    words = list(dict.fromkeys([match.text for match in kept]))
    if sum([len(word) > 3 for word in words]) < FEWEST_WORDS - 1 or len(words) < FEWEST_WORDS:
        return Bank([], 0, {})
    letters = {c: x for match in kept if len(match.text) > 3 for c, x in match.letters.items()}
    return Bank(words, sum([_is_listed(line, lines, 1) for line in missed]), letters)


def _order(line: Span) -> tuple[int, float]:
    """Down each column in turn."""
    return round(line.left / 100), line.top


def _is_listed(line: Span, lines: list[Span], fewest: int) -> bool:
    """Whether enough lines of about its height are in its row, or near it in its column."""
    height, count = line.bottom - line.top, 0
    for other in lines:
        apart = abs(other.top + other.bottom - line.top - line.bottom) / 2 / height
        is_over = other.left < line.right and line.left < other.right
        is_like = 0.6 < (other.bottom - other.top) / height < 1.6
        count += is_like and (apart < 0.5 or (is_over and apart < 3.2))
    return count >= fewest


def _read_entries(words: list[Word], faces: Faces) -> Work[list[Match | None]]:
    """The entries of a line, with None for one that is not in the grid."""
    entries: list[Match | None] = []
    phrase: list[Word] = []
    for word in words:
        phrase.append(word)
        if word.ends_entry or word is words[-1]:
            whole = yield from _match(_joined(phrase), faces)
            parts = []
            for part in phrase if len(phrase) > 1 else ():
                parts.append((yield from _match(part.glyphs, faces)))
            # Words set in a row are a list if most are in the grid, and otherwise a sentence.
            good = [part for part in parts if part and len(part.text) > 2]
            if whole and whole.score >= sum([part.score for part in parts if part]) - 2:
                entries.append(whole)
            elif 2 * len(good) > len(parts) or (
                len(parts) == 2 and any(len(g.text) > 4 for g in good)
            ):
                entries += good
            elif len(phrase) <= 3 and sum([len(part.glyphs) for part in phrase]) > 2:
                entries.append(None)
            phrase = []
    return entries


def _joined(words: list[Word]) -> list[list[Glyph]]:
    cuts: list[list[Glyph]] = []
    for word in words:
        before = len(cuts)
        cuts += [[Glyph(end + before, odds) for end, odds in glyphs] for glyphs in word.glyphs]
    return cuts


def _match(cuts: list[list[Glyph]], faces: Faces) -> Work[Match | None]:
    """The straight line of the grid that the glyphs spell best, by a beam search."""
    reached: dict[int, list[Match]] = defaultdict(list)
    for start, glyphs in enumerate(cuts):
        yield
        # After one letter all eight directions are level, so none of those can be dropped.
        ranked = sorted(reached[start], reverse=True)
        beam = ranked[:BEAM] + [m for m in ranked[BEAM:] if len(m.text) == 1 and m.score > -1]
        for end, odds in glyphs:
            gains = {letter: GAIN + log(share + UNREAD) for letter, share in odds.items()}
            plain = next((letter for letter, share in odds.items() if share > 0.9), "")
            if start == 0:
                firsts = sorted(gains, key=gains.__getitem__)[-4:]
                reached[end] += [
                    Match(gains[face], face, cell, step, (face if gains[face] > 1 else plain,))
                    for cell, (face, *_) in faces.items()
                    if face in firsts
                    for step in AROUND
                ]
            for score, text, (row, column), step, printed in beam:
                cell = row + step[0], column + step[1]
                for rank, face in enumerate(faces.get(cell, ())):
                    total = score + gains.get(face, -99) + (OTHER_FACE if rank else 0)
                    if total > -5:
                        seen = (*printed, face if gains[face] > 1 else plain)
                        reached[end].append(Match(total, text + face, cell, step, seen))
    best = max(reached[len(cuts)], default=None)
    return best if best and best.score >= LEAST_SCORE else None
