"""The answer to a puzzle, as plain values."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from wordtrail.board import Cell

Cells = tuple[Cell, ...]


class Found(NamedTuple):
    word: str
    score: int
    path: Cells


class Covering(NamedTuple):
    """Words that together use the tiles once each."""

    words: list[Found]
    spangram: list[str]
    """The word, or the words in order, that run from one side of the board to the other."""
    complete: bool
    """False if some tiles are left over."""


class Solution(NamedTuple):
    board: list[list[str]]
    game: str
    score: int
    words: list[Found]
    """The best first, then the longest, then in alphabetical order."""
    undecided: list[str]
    """Words that time ran out on: they may or may not be on the board."""
    notes: list[str]
    hidden: dict[str, int]
    """How many words on the board each filter hid."""
    missing: list[str]
    """For a short list of one's own, its words that are not on the board or are too short."""
    blanks: dict[str, dict[Cell, str]]
    """For each word that uses a blank or an either/or tile, what each such tile stands for."""
    occurrences: dict[str, list[Cells]] | None = None
    """For straight lines, every path of each word."""
    leftovers: str | None = None
    """For straight lines, the letters that no word uses."""
    covers: list[Covering] | None = None
    """For Strands, the likeliest covers, the best first."""
    language: str = "en"
    spellings: Mapping[str, list[str]] = {}
    """For a word that shares its tiles with others, as élève does with élevé, those others."""

    @property
    def cover(self) -> list[Found]:
        """The words of the likeliest cover, if the game has one."""
        return self.covers[0].words if self.covers else []

    def to_dict(self) -> dict[str, Any]:
        """The solution in the form of JSON."""
        lists = _Lists()
        answer: dict[str, Any] = {
            "board": self.board,
            "game": self.game,
            "language": self.language,
            "score": self.score,
            "words": [self._word(found, lists) for found in self.words],
            "undecided": self.undecided,
            "notes": self.notes,
            "hidden": self.hidden,
            "missing": self.missing,
        }
        if self.leftovers is not None:
            answer["leftovers"] = self.leftovers
        if self.covers is not None:
            best, *others = map(_covering, self.covers or [Covering([], [], complete=False)])
            answer |= {**best, "other_covers": others}
        return answer

    def _word(self, found: Found, lists: "_Lists") -> dict[str, Any]:
        word, score, path = found
        entry: dict[str, Any] = {"word": word, "score": score, "path": lists.of(path)}
        if word in self.spellings:
            entry["also"] = list(self.spellings[word])
        if word in self.blanks:
            entry["blanks"] = lists.of([(*at, text) for at, text in self.blanks[word].items()])
        if self.occurrences is not None:
            entry["paths"] = list(map(lists.of, self.occurrences[word]))
        return entry


def _covering(covering: Covering) -> dict[str, Any]:
    words = [{"word": word, "path": list(map(list, path))} for word, _, path in covering.words]
    return {"cover": words, "spangram": covering.spangram, "cover_complete": covering.complete}


class _Lists(dict[tuple[Any, ...], list[Any]]):
    """Each tuple as a list, made once: a large answer names the same few cells a million times."""

    def __missing__(self, items: tuple[Any, ...]) -> list[Any]:
        made = self[items] = list(items)
        return made

    def of(self, tuples: Sequence[tuple[Any, ...]]) -> list[list[Any]]:
        return [self[items] for items in tuples]
