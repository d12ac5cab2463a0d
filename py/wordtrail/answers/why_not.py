"""Why a word is, or is not, among the answers."""

from typing import Literal, NamedTuple

from wordtrail.board import Path
from wordtrail.errors import InputError, check_length, counted, quoted
from wordtrail.letters import is_letter, unfold
from wordtrail.puzzle import Puzzle
from wordtrail.search.exact.tilings import Cuts, shortages
from wordtrail.search.grid import WILD, Grid
from wordtrail.search.paths import best_paths
from wordtrail.work import Work

Kind = Literal[
    "found", "unlisted", "short", "hidden", "letter", "diagonal", "bend", "twice", "breaks"
]


class Reason(NamedTuple):
    kind: Kind
    message: str
    path: Path = ()
    """The word's path; for `diagonal` and `bend`, the one it would need; else as far as it goes."""
    filter: str = ""
    """For `hidden`: `offensive`, `rare` or `rejected`."""


def why_not(puzzle: Puzzle, word: str) -> Work[Reason]:
    key = puzzle.key(word)
    if not key:
        raise InputError("Type a word to ask about.")
    check_length(word, key)
    name = quoted(word.strip(), longest=40)
    paths = yield from best_paths(puzzle.grid, key, puzzle.score_bounds)
    if len(key) < puzzle.game.shortest:
        least = counted(puzzle.game.shortest, "letter")
        message = f"{name} is too short: a word needs at least {least}."
        return Reason("short", message, paths[0] if paths else ())
    if paths:
        return _on_the_board(puzzle, key, name, paths[0])
    return (yield from _off_the_board(puzzle.grid, key, name))


def _on_the_board(puzzle: Puzzle, key: str, name: str, path: Path) -> Reason:
    if not puzzle.lists(key):
        return Reason("unlisted", f"{name} is on the board, but not in this word list.", path)
    if hider := puzzle.hidden([key]).get(key):
        why = {
            "offensive": "as offensive",
            "rare": f"because it is not among the {puzzle.vocabulary} words",
            "rejected": "because you said that your game rejects it",
        }[hider]
        return Reason("hidden", f"{name} is on the board, but hidden {why}.", path, hider)
    score = puzzle.scorer.score(key, path)
    worth = f", for {counted(score, 'point')}" if puzzle.game.scoring else ""
    return Reason("found", f"{name} is on the board{worth}.", path)


def _off_the_board(grid: Grid, key: str, name: str) -> Work[Reason]:
    lacking = shortages(grid, key)
    absent = [letter for letter, supply in lacking.items() if not supply]
    unfillable = [letter for letter in absent if not is_letter(letter)]
    if unfillable or sum(map(key.count, absent)) > grid.supply[WILD]:
        blanks = ", and too few blanks" if grid.has_blanks and not unfillable else ""
        letters = _listed(unfillable or absent)
        return Reason("letter", f"{name} cannot be made: the board has no {letters}{blanks}.")
    if grid.moves != "eight":
        for path in (yield from best_paths(Grid(grid.board, "eight", grid.accents), key)):
            if grid.moves == "four":
                return Reason("diagonal", f"{name} would need a diagonal move.", path)
            return Reason("bend", f"{name} would have to bend, and words here run straight.", path)
    length, path = yield from _longest_start(grid, key)
    if (yield from Cuts(grid, key).prepare()):
        return Reason("twice", f"{name} would need to use a tile twice.", path)
    if lacking:
        letter = next(letter for letter in lacking if letter not in absent)
        counts = f"{key.count(letter)} times, and the board has only {lacking[letter]}"
        return Reason("letter", f"{name} needs {_shown(letter)} {counts}.", path)
    if not length:
        return Reason("breaks", f"{name} cannot start: no tile can begin it.")
    part = f"{counted(length, 'letter')}: nothing leads on from {_shown(key[:length])}"
    return Reason("breaks", f"{name} breaks off after {part} to {_shown(key[length])}.", path)


def _longest_start(grid: Grid, key: str) -> Work[tuple[int, Path]]:
    """The length and path of the key's longest beginning that is on the board, by bisection."""
    best: tuple[int, Path] = (0, ())
    high = len(key)
    while best[0] + 1 < high:
        middle = (best[0] + high + 1) // 2
        # If a longer beginning has a path, then one of its tiles ends in this range.
        for length in range(middle, min(middle + grid.piece_lengths[0], high)):
            if paths := (yield from best_paths(grid, key[:length])):
                best = (length, paths[0])
                break
        else:
            high = middle
    return best


def _shown(letters: str) -> str:
    text = unfold(letters)
    return text.upper() if text.isalnum() and len(text) <= 24 else quoted(text)


def _listed(letters: list[str]) -> str:
    *others, last = map(_shown, letters[:5])
    return f"{', '.join(others)} or {last}" if others else last
