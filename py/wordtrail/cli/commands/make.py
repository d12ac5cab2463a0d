"""`wordtrail make`."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from wordtrail.cli import tables
from wordtrail.cli.commands import DONE, UNDECIDED, Result, as_json
from wordtrail.cli.inputs import add_word_list, read_word_file
from wordtrail.cli.rules import add_game, add_min_length, add_seed, chosen_game, chosen_language
from wordtrail.cli.values import typed
from wordtrail.errors import InputError

PURPOSE = "make a puzzle that holds your words"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_game(parser, "straight")
    add_word_list(parser)
    add("--list", type=typed, action="append", metavar="WORD,...", help="as well as any in --words")
    add("--shape", type=typed, help="such as 10x12, donut or X.X/XXX (default: one that fits)")
    add("--outline", help="circle, diamond, heart or star")
    add("--directions", help="easy, medium, hard, or some such as right,down (default: hard)")
    add("--message", type=typed, help="for a word search's leftover letters to spell")
    add("--spangram", type=typed, metavar="WORD", help="for Strands")
    add_min_length(parser)
    add("--accents", action=BooleanOptionalAction, help="whether tiles keep every accent, or none")
    add_seed(parser)
    add("--time-limit", type=float, metavar="SECONDS", help="when to give up (default: 10)")


def run(options: Namespace) -> Result:
    from wordtrail.making import make
    from wordtrail.reading import read_words

    if options.words is None and not options.list:
        raise InputError("There are no words: give --words FILE, or --list cat,dog.")
    words, notes = ([], []) if options.words is None else read_word_file(options)[:2]
    for text in options.list or ():
        words += read_words(text, phrases=options.phrases).entries
    names = ("shape", "outline", "directions", "message", "spangram", "min_length", "accents")
    given = {name: getattr(options, name) for name in (*names, "seed", "time_limit")}
    game = chosen_game(options)
    solution = make(
        words,
        game=game,
        language=chosen_language(options),
        **{name: value for name, value in given.items() if value is not None},
    )
    solution.notes[:0] = notes
    status = UNDECIDED if solution.missing else DONE
    if options.json:
        return as_json(solution.to_dict()), status
    # The notes name the missing words already, and a cover would only repeat the table.
    return tables.solution(solution._replace(missing=[], covers=None), game, []), status
