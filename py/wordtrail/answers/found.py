"""Words that people bring: a verdict on each, who won, and what nobody found."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from wordtrail.answers import why_not as explain
from wordtrail.board import Path
from wordtrail.errors import counted, quoted
from wordtrail.letters import identity
from wordtrail.puzzle import Puzzle
from wordtrail.work import Work

Kind = explain.Kind | Literal["allowed", "repeated", "unexplained"]
Answer = Mapping[str, tuple[int, Path]]
"""The score and path of each key that the solver found."""

_WORDS_PER_TURN = 500
_UNEXPLAINED = "Not among the words of this board."


class Mark(NamedTuple):
    word: str
    key: str
    kind: Kind
    message: str
    path: Path
    score: int
    """What it adds to its player's total."""
    is_shared: bool = False

    @property
    def is_good(self) -> bool:
        return self.kind in ("found", "allowed")


class Referee:
    """Marks words against one puzzle. In a game with no scores, a word is a point."""

    def __init__(
        self,
        puzzle: Puzzle,
        answer: Answer,
        allowed: Sequence[str] = (),
        most_reasons: int | None = None,
    ) -> None:
        """Past `most_reasons`, a word that is not in the answer is refused with no reason."""
        self._puzzle, self._answer, self._most_reasons = puzzle, answer, most_reasons
        self._allowed = set(puzzle.keys(allowed))
        self._reasons: dict[str, explain.Reason] = {}

    def marks(self, words: Iterable[str]) -> Work[list[Mark]]:
        """A mark for each different word, in order."""
        marks: dict[str, Mark] = {}
        for at, word in enumerate(words):
            if (key := self._puzzle.key(word)) and key not in marks:
                marks[key] = yield from self._mark(word.strip(), key)
            if not at % _WORDS_PER_TURN:
                yield
        return list(marks.values())

    def table(self, lists: Iterable[Iterable[str]], strike_shared: bool) -> Work[list[list[Mark]]]:
        """Each player's marks. A good word that several have is shared, and may be struck out."""
        table = []
        for words in lists:
            table.append((yield from self.marks(words)))
        finders = Counter([mark.key for marks in table for mark in marks if mark.is_good])

        def shared(mark: Mark) -> Mark:
            message = f"Found by {counted(finders[mark.key], 'player')}, so it scores for none."
            return mark._replace(message=message, score=0, is_shared=True)

        return [
            [shared(mark) if strike_shared and finders[mark.key] > 1 else mark for mark in marks]
            for marks in table
        ]

    def unsettled(self, lists: Iterable[Iterable[str]]) -> list[str]:
        """The words that have had no verdict yet."""
        settled = self._answer.keys() | self._reasons.keys()
        return [word for words in lists for word in words if self._puzzle.key(word) not in settled]

    def _mark(self, word: str, key: str) -> Work[Mark]:
        if key in self._answer:
            score, path = self._answer[key]
            return Mark(word, key, "found", "", path, score if self._puzzle.game.scoring else 1)
        if key not in self._reasons:
            if len(self._reasons) == self._most_reasons and key not in self._allowed:
                return Mark(word, key, "unexplained", _UNEXPLAINED, (), 0)
            self._reasons[key] = yield from explain.why_not(self._puzzle, word)
            yield
        reason = self._reasons[key]
        if reason.kind == "found":  # The solver has not come to it yet.
            return Mark(word, key, "found", "", reason.path, self._score(key, reason))
        if key in self._allowed:
            return Mark(word, key, "allowed", reason.message, reason.path, self._score(key, reason))
        return Mark(word, key, reason.kind, reason.message, reason.path, 0)

    def _score(self, key: str, reason: explain.Reason) -> int:
        """A word with no lawful path scores by its length alone, and every word scores a point."""
        scorer, game = self._puzzle.scorer, self._puzzle.game
        if reason.kind in ("found", "unlisted", "hidden"):
            return scorer.score(key, reason.path) if game.scoring else 1
        return max(1, scorer.total(max(len(key), game.shortest), 0))


def repeats(marks: Iterable[Mark], words: Iterable[str]) -> list[Mark]:
    """A further mark, which refuses it, for each good word that was given more than once."""
    times = Counter([identity(word.strip()) for word in words])
    extra = []
    for mark in marks:
        if mark.is_good and (given := times[identity(mark.word)]) > 1:
            message = f"{quoted(mark.word)} is given {given:,} times: a word may appear only once."
            extra.append(Mark(mark.word, mark.key, "repeated", message, mark.path, 0))
    return extra


def coarse_keys(puzzle: Puzzle) -> frozenset[str]:
    """Words that count, but are not suggested to a table, which may have children at it."""
    return puzzle.language.unfit() if puzzle.is_built_in else frozenset()


def total(marks: Iterable[Mark]) -> int:
    return sum([mark.score for mark in marks])


def winners(table: Sequence[Sequence[Mark]]) -> list[int]:
    """Who has the highest total, by number; nobody if there is one player, or no points."""
    totals = list(map(total, table))
    best = max(totals, default=0)
    return [at for at, score in enumerate(totals) if score == best] if best and table[1:] else []


def claimed(table: Iterable[Iterable[Mark]]) -> set[str]:
    return {mark.key for marks in table for mark in marks}


def is_likely_bonus(level: int) -> bool:
    """Squaredle asks for the everyday words, and counts the rest as bonus words."""
    return level > 0


def hint_counts(keys: Iterable[str]) -> Counter[tuple[str, int]]:
    """How many words there are of each first letter and length."""
    return Counter([(key[0], len(key)) for key in keys])
