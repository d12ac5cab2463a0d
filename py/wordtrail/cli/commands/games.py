"""`wordtrail games`."""

from argparse import ArgumentParser, Namespace

from wordtrail.cli import tables
from wordtrail.cli.commands import DONE, Result, as_json
from wordtrail.games import GAMES

PURPOSE = "list the games"


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(options: Namespace) -> Result:
    rows = [
        {
            "id": game.id,
            "name": game.name,
            "shapes": [shape.name for shape in game.shapes],
            "shortest": game.shortest,
            "directions": game.moves,
        }
        for game in GAMES.values()
    ]
    return as_json(rows) if options.json else tables.games(GAMES.values()), DONE
