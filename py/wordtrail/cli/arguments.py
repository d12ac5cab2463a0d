"""What the command line accepts."""

from argparse import SUPPRESS, Action, ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from typing import NoReturn

from wordtrail.cli import commands
from wordtrail.errors import InputError, quoted


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{' '.join(message.split())} (see `{self.prog} --help`).")


class _Version(Action):
    """Looks the version up only when asked, since that takes longer than solving a board."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import PackageNotFoundError, version

        try:
            print("wordtrail", version("wordtrail"))
        except PackageNotFoundError:
            print("wordtrail, run from its source")
        parser.exit()


def parse(arguments: Sequence[str] | None) -> Namespace:
    parser = _parser()
    options, extras = parser.parse_known_args(arguments)
    for extra in extras:
        # Before Python 3.13, argparse leaves a board unclaimed if options come before it.
        if "board" not in options or (extra.startswith("-") and extra != "-"):
            parser.error(f"unknown argument {quoted(extra)}")
        options.board.append(extra)
    return options


def _parser() -> ArgumentParser:
    parser = _Parser(prog="wordtrail", description="Find every word in a grid of letters.")
    parser.add_argument(
        "--version", action=_Version, nargs=0, default=SUPPRESS, help="print the version"
    )
    named = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for _, name, _ in iter_modules(commands.__path__):
        command = import_module(f"{commands.__name__}.{name}")
        purpose = command.PURPOSE
        added = named.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")
        added.add_argument("--json", action="store_true", help="print JSON instead of text")
        added.set_defaults(run=command.run)
        command.add_arguments(added)
    return parser
