"""How many published puzzles the solver gets right."""

from collections import Counter
from statistics import median
from time import process_time

from sitebuild.strands.puzzles import Published
from wordtrail.board import make_board
from wordtrail.games import GAMES
from wordtrail.puzzle import Puzzle
from wordtrail.strands import Cover, covers
from wordtrail.work import finish


def report(puzzles: list[Published], with_count: bool) -> None:
    totals: Counter[str] = Counter()
    seconds = []
    for published in puzzles:
        start = process_time()
        puzzle = Puzzle(make_board(published.rows), GAMES["strands"])
        found = finish(covers(puzzle, count=len(published.themes) + 1 if with_count else None))
        seconds.append(process_time() - start)
        marks = _marks(published, found)
        totals.update({mark: int(is_met) for mark, is_met in marks.items()})
        if not all(marks.values()):
            print(_miss(published, found[0]))
    for mark, total in totals.items():
        print(f"{mark}: {total} of {len(puzzles)} ({total / len(puzzles):.0%})")
    print(f"Processor time: median {median(seconds):.2f} s, most {max(seconds):.2f} s")


def _marks(published: Published, found: list[Cover]) -> dict[str, bool]:
    best, themes = found[0], set(published.themes)
    has_themes = best.complete and themes <= _words(best)
    offered = {word for others in best.readings for word, _ in others}
    return {
        "Every theme word": has_themes,
        "The spangram too": has_themes and "".join(_spangram(best)) == published.spangram,
        "Every theme word, among the other readings": themes <= _words(best) | offered,
        "Every theme word, in some cover": any(themes <= _words(cover) for cover in found),
    }


def _miss(published: Published, cover: Cover) -> str:
    missed = [word for word in published.themes if word not in _words(cover)]
    wrong = _words(cover).difference(published.themes, _spangram(cover))
    gave = f"{' '.join(sorted(wrong))} [{' '.join(_spangram(cover))}]"
    return f"Wanted {' '.join(missed)} [{published.spangram}], and gave {gave}"


def _words(cover: Cover) -> set[str]:
    return {word for word, _ in cover.words}


def _spangram(cover: Cover) -> list[str]:
    return [cover.words[at][0] for at in cover.spangram]
