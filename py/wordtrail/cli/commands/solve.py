"""`wordtrail solve`."""

from argparse import ArgumentParser, Namespace

from wordtrail.api import solve
from wordtrail.cli import strands, tables
from wordtrail.cli.commands import DONE, UNDECIDED, Result, as_json
from wordtrail.cli.inputs import Request, add_board, add_word_list, read_request
from wordtrail.cli.rules import add_rules
from wordtrail.solution import Solution

PURPOSE = "list the words on a board"
_SECONDS_FOR_A_HINT = 1.0


def add_arguments(parser: ArgumentParser) -> None:
    add_board(parser)
    add_word_list(parser)
    add_rules(parser)
    strands.add_clues(parser)


def run(options: Namespace) -> Result:
    request = read_request(options)
    clues = strands.clues(options, request.game)
    solution = solve(request.board, request.words, **clues, **request.settings)
    solution.notes[:0] = request.notes
    status = UNDECIDED if solution.undecided else DONE
    if options.json:
        return as_json(solution.to_dict()), status
    return tables.solution(solution, request.game, _with_diagonals(request, solution)), status


def _with_diagonals(request: Request, solution: Solution) -> list[str]:
    """The further words that diagonals would find, if they are off."""
    if (request.settings["directions"] or request.game.moves) != "four" or solution.undecided:
        return []
    settings = request.settings.copy()
    settings.update(directions="eight", time_limit=_SECONDS_FOR_A_HINT)
    known = {found.word for found in solution.words}
    wider = solve(request.board, request.words, **settings)
    return [found.word for found in wider.words if found.word not in known]
