"""The puzzle that the page is showing, and what has been found of it so far."""

import json
from collections.abc import Generator
from functools import lru_cache
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from wordtrail.board import Board, Path, make_board
from wordtrail.errors import InputError
from wordtrail.games import Game, find_game
from wordtrail.puzzle import Puzzle
from wordtrail.solver import Solver
from wordtrail.words.lexicon import Lexicon
from wordtrail.work import Work

T = TypeVar("T")
Json = dict[str, Any]
Job = Generator[Json | None, None, Json]

SLICE_SECONDS = 0.005
QUESTION_SECONDS = 20


class Hit(NamedTuple):
    key: str
    word: str
    score: int
    level: int
    path: Path

    @property
    def entry(self) -> tuple[str, int, int, Path]:
        """The word as the page takes it."""
        return self[1:]


class Session:
    def __init__(self, spec: Json) -> None:
        self._spec = spec
        game = find_game(spec["game"])
        moves, shortest = spec["directions"] or game.moves, spec["shortest"] or game.shortest
        rules = game._replace(moves=moves, shortest=shortest)
        self.puzzle = self.variant(make_board(spec["rows"]), rules, spec["accents"])
        self.solver = Solver(self.puzzle)
        self.hits: list[Hit] = []
        self.is_done = False

    def variant(self, board: Board, game: Game, accents: bool | None) -> Puzzle:
        """A puzzle with this one's words and filters."""
        spec = self._spec
        words = spec["words"]
        # A long list that never arrived is missing from a link, and the built-in one stands in.
        lexicon = _short_list(tuple(words)) if isinstance(words, list) else _long_list.get(words)
        return Puzzle(
            board,
            game,
            lexicon,
            accents=accents,
            vocabulary=spec["vocabulary"],
            offensive=spec["offensive"],
            exclude=spec["rejected"],
            include=spec["added"],
        )

    def search(self, seconds: float = QUESTION_SECONDS) -> Work[None]:
        """Carry the search on for up to this long. Any number of jobs may do so in turn."""
        deadline = perf_counter() + seconds
        while not self.is_done and perf_counter() < deadline:
            self.is_done = self.solver.run(SLICE_SECONDS)
            self.hits += [self.hit(*found) for found in self.solver.take()]
            yield

    def listed(self, word: str, path: Path) -> Hit:
        """A word of the list, however it was typed, as the list spells it and along this path."""
        [spelled] = self.puzzle.spell([self.puzzle.key(word)])
        return self.hit(spelled, self.puzzle.score(spelled, path), path)

    def hit(self, word: str, score: int, path: Path) -> Hit:
        return Hit(self.puzzle.key(word), word, score, self.puzzle.level(word), path)


_long_list: dict[str, Lexicon] = {}


def keep_list(name: str, entries: list[str]) -> None:
    session_for.cache_clear()
    _long_list.clear()
    _long_list[name] = Lexicon(entries, lazy=True)


@lru_cache(maxsize=1)
def _short_list(entries: tuple[str, ...]) -> Lexicon:
    return Lexicon(entries, lazy=True)


@lru_cache(maxsize=1)
def session_for(spec: str) -> Session:
    return Session(json.loads(spec))


def in_time(work: Work[T], task: str, seconds: float = QUESTION_SECONDS) -> Work[T]:
    """The work's result, or a refusal that names the task if it takes too long."""
    deadline = perf_counter() + seconds
    try:
        while perf_counter() < deadline:
            yield next(work)
    except StopIteration as end:
        result: T = end.value
        return result
    raise InputError(f"{task} was still undecided after {seconds:g} seconds.")
