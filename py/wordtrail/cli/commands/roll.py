"""`wordtrail roll`."""

from argparse import ArgumentParser, Namespace

from wordtrail.cli import tables
from wordtrail.cli.commands import DONE, Result, as_json
from wordtrail.cli.rules import add_game, add_seed, chosen_game, chosen_language
from wordtrail.games import read_shape
from wordtrail.work import finish

PURPOSE = "roll a new board"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_game(parser)
    add("--shape", help="one of the game's shapes, such as donut, or rows x columns, such as 3x5")
    add_seed(parser)
    add("--rich", action="store_true", help="keep the roll, of several, with the most words")


def run(options: Namespace) -> Result:
    from wordtrail.dice import roll

    game = chosen_game(options)
    shape = None if options.shape is None else read_shape(options.shape, game)
    board = finish(
        roll(game, shape, seed=options.seed, rich=options.rich, language=chosen_language(options))
    )
    rows = [list(map(str, row)) for row in board.rows]
    if options.json:
        return as_json({"board": rows, "game": game.id}), DONE
    # A lone row would be read back as a square, and a lone column's Qu as a row of two.
    return tables.grid(rows) if min(board.height, board.width) > 1 else str(board), DONE
