"""From what a program passes to the public functions, to checked values and a puzzle."""

import re
from collections.abc import Iterable, Mapping, Set
from operator import index
from typing import Any, get_args

from wordtrail.board import Board, make_board
from wordtrail.errors import InputError, quoted, wrong_type
from wordtrail.games import DEFAULT_GAME, Game, Moves, find_game
from wordtrail.languages import VOCABULARIES, Language, find_language
from wordtrail.puzzle import Puzzle
from wordtrail.words.lexicon import Lexicon, as_entries
from wordtrail.work import NEVER, Deadline

Rows = Iterable[Iterable[str]]
Words = Lexicon | Iterable[str]


def read_puzzle(
    board: Board | Rows | str,
    words: Words | None,
    game: str | Game | None,
    deadline: Deadline = NEVER,
    *,
    min_length: int | None = None,
    directions: Moves | None = None,
    language: str | Language | None = None,
    accents: bool | None = None,
    vocabulary: str = VOCABULARIES[-1],
    offensive: bool = False,
    exclude: Iterable[str] = (),
    include: Iterable[str] = (),
) -> tuple[Puzzle, list[str]]:
    """The puzzle that the arguments describe, and the notes on reading it."""
    rules, language, notes = as_game(game), as_language(language), []
    if isinstance(board, str):
        from wordtrail.reading import read_paste

        paste = read_paste(board, rules, kind="board", language=language)
        notes = list(paste.notes)
        if words is None and paste.words:
            words = paste.words.entries
        if game is None and paste.game:
            rules = paste.game
            notes.append(paste.game_note)
        assert paste.board is not None
        board = paste.board
    if min_length is not None:
        rules = rules._replace(shortest=as_whole(min_length, "min_length"))
        if rules.shortest < 1:
            raise InputError("The minimum length must be 1 or more.")
    if directions is not None:
        if as_text(directions, "directions") not in get_args(Moves):
            raise InputError(f"Directions are four, eight or straight, not {quoted(directions)}.")
        rules = rules._replace(moves=directions)
    puzzle = Puzzle(
        board if isinstance(board, Board) else as_board(as_rows(board)),
        rules,
        words,
        language=language,
        accents=None if accents is None else as_flag(accents, "accents"),
        vocabulary=vocabulary,
        offensive=as_flag(offensive, "offensive"),
        exclude=() if exclude is None else as_entries(exclude),
        include=() if include is None else as_entries(include),
        deadline=deadline,
    )
    return puzzle, notes


def as_rows(board: Rows) -> list[str | list[str]]:
    return [row if isinstance(row, str) else _in_order(row) for row in _in_order(board)]


def _in_order(items: Any) -> list[Any]:
    if isinstance(items, list):
        return items
    if isinstance(items, (bytes, Mapping, Set)) or not isinstance(items, Iterable):
        raise InputError('Give the board as rows of strings, such as ["oa", "th"].')
    return list(items)


def as_board(rows: list[str | list[str]]) -> Board:
    # The reader takes longer to import than a board does to solve, and only spaced rows need it.
    if rows and isinstance(rows[0], str) and not rows[0].isalpha():
        from wordtrail.reading.boards.rows import read_rows

        return read_rows(_evenly_spaced(rows) or rows)
    return make_board(rows)


def _evenly_spaced(rows: list[str | list[str]]) -> list[str]:
    """The rows with single spaces, if all have the same gaps and no two letters touch."""
    texts = [row.rstrip() for row in rows if isinstance(row, str)]
    outlines = {re.sub("[^ ]", "x", text) for text in texts}
    if len(texts) < len(rows) or len(outlines) > 1 or "xx" in outlines.pop():
        return []
    return [" ".join(text.split()) for text in texts]


def as_game(game: str | Game | None, default: Game = DEFAULT_GAME) -> Game:
    if game is None:
        return default
    return game if isinstance(game, Game) else find_game(as_text(game, "game"))


def as_language(language: str | Language | None) -> Language:
    if language is None or isinstance(language, Language):
        return find_language(language)
    return find_language(as_text(language, "language"))


def as_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    return value


def as_whole(value: Any, name: str) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    try:
        return index(value)
    except TypeError:
        raise wrong_type(name, "a whole number", value) from None


def as_flag(value: object, name: str) -> bool:
    """Refuses text above all, since "no" would count as true."""
    if hasattr(value, "__len__") or value not in (True, False, None):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def as_seed(seed: object) -> int | str | None:
    return seed if seed is None or isinstance(seed, str) else as_whole(seed, "seed")
