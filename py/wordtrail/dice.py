"""Rolling a new board."""

import re
from random import Random

from wordtrail.board import BONUSES, HOLE, Board, make_board
from wordtrail.games import Game, Shape
from wordtrail.languages import DEFAULT_LANGUAGE, Language
from wordtrail.puzzle import Puzzle
from wordtrail.solver import Solver
from wordtrail.work import Work

_TILES_FOR_A_RICH_BOARD = 400
"""How many tiles are rolled and searched in all: 25 boards of 4×4."""
_SLICE = 0.004


def roll(
    game: Game,
    shape: Shape | None = None,
    *,
    seed: int | str | None = None,
    rich: bool = False,
    language: Language = DEFAULT_LANGUAGE,
) -> Work[Board]:
    """A board in this shape or the game's usual one. A rich one is the best of several."""
    game, shape = language.adapt(game), shape or game.shapes[0]
    chance = Random(seed)
    best, most = _roll_once(game, shape, language, chance), -1
    if rich:
        more = max(3, _TILES_FOR_A_RICH_BOARD // shape.tile_count - 1)
        for board in [best, *(_roll_once(game, shape, language, chance) for _ in range(more))]:
            count = yield from _count_words(board, game, language)
            if count > most:
                best, most = board, count
    return best


def _count_words(board: Board, game: Game, language: Language) -> Work[int]:
    solver = Solver(Puzzle(board, game._replace(scoring=None), language=language))
    yield
    while not solver.run(_SLICE):
        yield
    return len(solver.take())


def _roll_once(game: Game, shape: Shape, language: Language, chance: Random) -> Board:
    dice = [re.findall("[A-Z#][a-z]?", die) for die in game.dice.split()]
    if len(dice) == shape.tile_count:
        faces = [die[_below(len(die), chance)] for die in dice]
    else:
        vowels, consonants = language.bags()
        faces = _draw(vowels, round(shape.tile_count * language.vowel_share), chance)
        faces += _draw(consonants, shape.tile_count - len(faces), chance)
    _shuffle(faces, chance)
    # A game that multiplies a word's worth by its length has no multipliers on its tiles.
    if game.scoring and game.scoring.values and len(game.scoring.percent) == 1:
        for at, bonus in enumerate(list(BONUSES)[: len(faces) // 4]):
            faces[at] += f":{bonus}"
        _shuffle(faces, chance)
    rows = [[HOLE if sign == HOLE else faces.pop() for sign in row] for row in shape.rows]
    return game.dress(make_board(rows))


def _draw(bag: str, count: int, chance: Random) -> list[str]:
    """Letters from the bag, with none so frequent that it would spoil the board."""
    letters: list[str] = []
    tally = dict.fromkeys(bag, 0)
    while len(letters) < count:
        letter = bag[_below(len(bag), chance)]
        if tally[letter] < 2 + count * bag.count(letter) * 1.2 // len(bag):
            tally[letter] += 1
            letters.append(letter)
    return letters


def _below(limit: int, chance: Random) -> int:
    """Only `random` itself promises the same numbers from a seed in every version of Python."""
    return int(chance.random() * limit)


def _shuffle(faces: list[str], chance: Random) -> None:
    faces.sort(key=lambda _: chance.random())
