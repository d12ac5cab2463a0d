"""How long each built-in list takes to open and solve a first board.

`python tests/bench/languages.py`, or `BENCHMARK=languages node tests/bench/pyodide.mjs`
"""

import sys
from time import process_time

from wordtrail import solve
from wordtrail.dice import roll
from wordtrail.games import DEFAULT_GAME
from wordtrail.languages import LANGUAGES
from wordtrail.work import finish


def milliseconds(language, seed, **options):
    board = finish(roll(DEFAULT_GAME, seed=seed, language=language))
    start = process_time()
    solve(board, language=language, vocabulary="standard", **options)
    return f"{1000 * (process_time() - start):7.0f}"


def main(codes):
    print("ms   first   next  every accent")
    for code in codes or LANGUAGES:
        language = LANGUAGES[code]
        first, second = milliseconds(language, 1), milliseconds(language, 2)
        print(code, first, second, milliseconds(language, 3, accents=True))


if __name__ == "__main__":
    main(sys.argv[1:])
