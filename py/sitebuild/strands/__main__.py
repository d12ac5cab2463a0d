"""python -m sitebuild.strands pack | fit PUZZLES | score PUZZLES"""

from argparse import ArgumentParser
from pathlib import Path

from sitebuild.strands import fit, pack, score
from sitebuild.strands.puzzles import read_puzzles

parser = ArgumentParser(prog="python -m sitebuild.strands")
commands = parser.add_subparsers(dest="command", required=True)
commands.add_parser("pack", help="write the solver's tables from weights.json")
fitting = commands.add_parser("fit", help="write weights.json from these puzzles, then pack")
scoring = commands.add_parser("score", help="solve these puzzles, and name the misses")
scoring.add_argument("--no-count", action="store_true", help="withhold the number of theme words")
for command in fitting, scoring:
    command.add_argument("puzzles", type=Path, help="columns: board, theme_words, spangram")
    command.add_argument("--half", type=int, choices=(1, 2), help="every second one, from this")
options = parser.parse_args()

if options.command == "score":
    score.report(read_puzzles(options.puzzles, options.half), with_count=not options.no_count)
else:
    if options.command == "fit":
        fit.write_weights(read_puzzles(options.puzzles, options.half))
    pack.write_tables()
