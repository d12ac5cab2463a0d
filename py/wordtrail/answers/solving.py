"""The whole answer to a puzzle, worked out a slice at a time.

The API, the command line and the page all solve through this, so they cannot disagree.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from wordtrail.answers.queries import leftovers, most_occurrences, occurrences
from wordtrail.board import Path
from wordtrail.errors import counted, quoted
from wordtrail.puzzle import Puzzle
from wordtrail.solution import Covering, Found, Solution
from wordtrail.solver import Solver
from wordtrail.words.lexicon import as_entries
from wordtrail.work import Task, Work

if TYPE_CHECKING:
    from wordtrail.strands import Cover


class Clues(NamedTuple):
    """What a Strands player knows of the solution."""

    locked: Iterable[Any] = ()
    ruled_out: Iterable[str] = ()
    theme_words: int | None = None
    """How many there are, the spangram included."""


NO_CLUES = Clues()


class Solving:
    """First the words; then their occurrences on straight lines, or the covers of Strands."""

    def __init__(self, puzzle: Puzzle, clues: Clues = NO_CLUES) -> None:
        self.puzzle = puzzle
        self.solver = Solver(puzzle)
        self.has_all_words = False
        self.occurrences: dict[str, list[Path]] | None = None
        self.covers: list[Cover] | None = None
        self._clue_notes: list[str] = []
        self._task = Task(self._work(clues))

    @property
    def is_done(self) -> bool:
        return self._task.done

    def run(self, seconds: float | None = None, *, only_words: bool = False) -> bool:
        """Work for about this long, or to the end, and say whether the answer is whole."""
        if only_words:
            self.has_all_words = self.solver.run(seconds)
            return self.is_done
        return self._task.run(seconds)

    def solution(self) -> Solution:
        """Everything known so far. Asking does no more searching."""
        solution = self.solver.solution()
        if self.puzzle.game.moves == "straight":
            solution = self._with_occurrences(solution)
        if self.puzzle.game.cover:
            solution = self._with_covers(solution)
        return solution

    def crowded_words(self) -> list[str]:
        """The words that occur too often for every occurrence to be listed."""
        found = self.occurrences or {}
        return [word for word, paths in found.items() if len(paths) == most_occurrences(word)]

    def leftovers(self) -> str | None:
        """The letters that no word uses, once every occurrence is known."""
        if self.occurrences is None or self.crowded_words():
            return None
        return leftovers(self.puzzle, [path for some in self.occurrences.values() for path in some])

    def _work(self, clues: Clues) -> Work[None]:
        while not self.solver.run(0):
            yield
        self.has_all_words = True
        if self.puzzle.game.moves == "straight":
            self.occurrences = yield from occurrences(self.puzzle, self.solver.words())
        if self.puzzle.game.cover:
            from wordtrail.strands import covers, remarks

            locked, ruled_out, count = clues
            ruled_out = list(as_entries(ruled_out))
            found = yield from covers(self.puzzle, locked, ruled_out, count)
            self._clue_notes = yield from remarks.on_clues(self.puzzle, found[0], ruled_out, count)
            self.covers = found

    def _with_occurrences(self, solution: Solution) -> Solution:
        if self.occurrences is None:
            solution.notes.append("Time ran out before every occurrence was listed.")
            return solution
        if crowded := self.crowded_words():
            named = f"{counted(len(crowded), 'word')}, such as {quoted(crowded[0])}"
            solution.notes.append(f"There are too many occurrences to list for {named}.")
        cells = self.puzzle.board.cells
        paths = {word: list(map(cells, some)) for word, some in self.occurrences.items()}
        return solution._replace(occurrences=paths, leftovers=self.leftovers())

    def _with_covers(self, solution: Solution) -> Solution:
        if self.covers is None:
            solution.notes.append("Time ran out before a cover was found.")
        solution.notes.extend(self._clue_notes)
        coverings = [
            Covering(
                self._placed(cover.words),
                [cover.words[at][0] for at in cover.spangram],
                cover.complete,
                list(map(self._placed, cover.readings)),
            )
            for cover in self.covers or []
        ]
        return solution._replace(covers=coverings)

    def _placed(self, words: Iterable[tuple[str, Path]]) -> list[Found]:
        return [Found(word, 0, self.puzzle.board.cells(path)) for word, path in words]
