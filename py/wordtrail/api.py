"""The public functions: each takes plain values, and waits for its answer."""

from collections.abc import Iterable
from time import perf_counter
from typing import Any, NamedTuple, TypeVar, get_args

from wordtrail.answers import why_not as explain
from wordtrail.answers.solving import Clues, Solving
from wordtrail.board import Board, make_board
from wordtrail.errors import InputError, counted, quoted
from wordtrail.games import DEFAULT_GAME, WORD_SEARCH_II, Game, Moves, find_game
from wordtrail.languages import DEFAULT_LANGUAGE, Language, find_language
from wordtrail.puzzle import Puzzle
from wordtrail.search.grid import Grid
from wordtrail.search.plan import Search
from wordtrail.solution import Cells, Solution
from wordtrail.words.lexicon import Lexicon, as_source
from wordtrail.words.prefilter import index_for
from wordtrail.work import Task, Work

Rows = Iterable[Iterable[str]]
Words = Lexicon | Iterable[str]
T = TypeVar("T")

TIME_LIMIT = 30.0


class OutOfTime(TimeoutError):
    """Time ran out. The words in `undecided` may or may not be on the board."""

    def __init__(self, found: list[str], undecided: list[str]) -> None:
        named = ", ".join(map(quoted, undecided[:3])) + ", …" * (len(undecided) > 3)
        super().__init__(f"Time ran out with {counted(len(undecided), 'word')} undecided: {named}")
        self.found = found
        self.undecided = undecided


class Verdict(NamedTuple):
    kind: explain.Kind
    message: str
    path: Cells


def find_words(
    board: Board | Rows | str,
    words: Words,
    *,
    diagonals: bool,
    time_limit: float | None = TIME_LIMIT,
) -> list[str]:
    """The words that can be traced on the board, sorted. No tile serves twice in a word.

    Raises OutOfTime, rather than return a short list, if `time_limit` seconds are not enough.
    """
    deadline = _deadline(time_limit)
    if isinstance(board, str):
        board = _puzzle(board, (), WORD_SEARCH_II)[0].board
    elif not isinstance(board, Board):
        rows = list(board)
        if not any(rows):
            return []
        board = make_board(rows)
    grid = Grid(
        board, "eight" if diagonals else "four", DEFAULT_LANGUAGE.accents_on(board.foreign_faces)
    )
    index = index_for(as_source(words), grid)
    search = Search(grid, [index.trie], trails=False)
    done = Task(search.work()).run(_left(deadline))
    keys = list(search.found)
    others = [word for key in index.shared(keys) for word in index.spellings(key)[1:]]
    found = sorted(index.spell(keys) + others)
    if not done and (undecided := search.undecided()):
        raise OutOfTime(found, index.spell(undecided))
    return found


def solve(
    board: Board | Rows | str,
    words: Words | None = None,
    *,
    game: str | Game | None = None,
    min_length: int | None = None,
    directions: Moves | None = None,
    language: str | Language | None = None,
    accents: bool | None = None,
    vocabulary: str = "tournament",
    offensive: bool = False,
    exclude: Iterable[str] = (),
    include: Iterable[str] = (),
    locked: Iterable[Any] = (),
    ruled_out: Iterable[str] = (),
    count: int | None = None,
    time_limit: float | None = TIME_LIMIT,
) -> Solution:
    """Every word on the board, with its score and path. docs/python.md describes the options."""
    deadline = _deadline(time_limit)
    puzzle, notes = _puzzle(
        board,
        words,
        game,
        min_length,
        directions,
        language=language,
        accents=accents,
        vocabulary=vocabulary,
        offensive=offensive,
        exclude=exclude,
        include=include,
    )
    solving = Solving(puzzle, Clues(locked, ruled_out, count))
    solving.run(_left(deadline))
    solution = solving.solution()
    solution.notes[:0] = notes
    return solution


def why_not(
    board: Board | Rows | str,
    word: str,
    words: Words | None = None,
    *,
    game: str | Game | None = None,
    min_length: int | None = None,
    directions: Moves | None = None,
    time_limit: float | None = TIME_LIMIT,
    **options: Any,
) -> Verdict:
    """Why `solve`, given the same arguments, would or would not report this word."""
    deadline = _deadline(time_limit)
    puzzle, _ = _puzzle(board, words, game, min_length, directions, **options)
    reason = _within(explain.why_not(puzzle, word), deadline)
    if reason is None:
        raise OutOfTime([], [word])
    return Verdict(reason.kind, reason.message, puzzle.board.cells(reason.path))


def _puzzle(
    board: Board | Rows | str,
    words: Words | None,
    game: str | Game | None,
    min_length: int | None = None,
    directions: Moves | None = None,
    language: str | Language | None = None,
    **options: Any,
) -> tuple[Puzzle, list[str]]:
    """The puzzle that the arguments describe, and the notes on reading it."""
    rules = find_game(game) if isinstance(game, str) else game or DEFAULT_GAME
    notes = []
    if isinstance(board, str):
        from wordtrail.reading import read_paste

        paste = read_paste(board, rules, kind="board")
        notes = list(paste.notes)
        if words is None and paste.words:
            words = paste.words.entries
        if game is None and paste.game:
            rules = paste.game
            notes.append(paste.game_note)
        assert paste.board is not None
        board = paste.board
    if min_length is not None:
        if min_length < 1:
            raise InputError("The minimum length must be 1 or more.")
        rules = rules._replace(shortest=min_length)
    if directions is not None:
        if directions not in get_args(Moves):
            raise InputError(f"Directions are four, eight or straight, not {quoted(directions)}.")
        rules = rules._replace(moves=directions)
    board = board if isinstance(board, Board) else make_board(board)
    return Puzzle(board, rules, words, language=find_language(language), **options), notes


def _deadline(seconds: float | None) -> float | None:
    if seconds is not None and not seconds >= 0:
        raise InputError("The time limit must be 0 seconds or more.")
    return None if seconds is None else perf_counter() + seconds


def _left(deadline: float | None) -> float | None:
    return None if deadline is None else deadline - perf_counter()


def _within(work: Work[T], deadline: float | None) -> T | None:
    task = Task(work)
    return task.result if task.run(_left(deadline)) else None
