"""The options for what a Strands player knows."""

from argparse import ArgumentParser, Namespace
from typing import Any

from wordtrail.cli.values import word_option
from wordtrail.errors import InputError
from wordtrail.games import GAMES, Game


def add_clues(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("Strands").add_argument
    add("--lock", **word_option("words known to be in the solution"))
    add("--rule-out", **word_option("words known not to be"))
    add("--count", type=int, metavar="N", help="how many theme words, the spangram included")


def clues(options: Namespace, game: Game) -> dict[str, Any]:
    """Those options as keyword arguments of `solve`."""
    if (options.lock or options.rule_out or options.count is not None) and not game.cover:
        covered = " or ".join(game.id for game in GAMES.values() if game.cover)
        raise InputError(f"--lock, --rule-out and --count need --game {covered}.")
    return {"locked": options.lock, "ruled_out": options.rule_out, "count": options.count}
