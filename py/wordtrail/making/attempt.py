"""One attempt to make a word search, or a board for a path game, in one shape."""

from collections import Counter
from functools import reduce
from operator import or_
from typing import NamedTuple

from wordtrail.board import Path
from wordtrail.games import Shape
from wordtrail.making.canvas import Canvas
from wordtrail.making.chance import Chance
from wordtrail.making.filler import Filler, unfit_words
from wordtrail.making.lines import Lines
from wordtrail.making.message import interrupt, leftover_cells
from wordtrail.making.packing import Packing
from wordtrail.making.request import Request, reads_leftwards
from wordtrail.making.walks import Walks
from wordtrail.work import Work

_FILLER_ROUNDS = 25
_MOVES_TO_TIDY = 500
"""What a path game that holds every word spends on parting letters that spell an unfit one."""
_MOST_TIDIED = 40
_MOVES_A_SETTLING = 5
"""About what it costs to fill and check the board."""


class Draft(NamedTuple):
    """A board that can be handed out, though some words may not be on it."""

    shape: Shape
    letters: dict[int, str]
    paths: dict[str, Path]
    message_cells: list[int]
    unfit_count: int = 0
    """How many ways the words' own tiles also spell a slur or swear word. Lines have none."""


class Attempt:
    def __init__(self, request: Request, shape: Shape) -> None:
        self._request, self._shape = request, shape
        self._keys = request.keys
        chance = Chance(request.seed)
        self._canvas: Canvas = (
            Lines(shape, chance, request.steps)
            if request.is_straight
            else Walks(shape, chance, diagonals=request.game.moves == "eight")
        )
        fitting = [key for key in self._keys if self._canvas.can_hold(key)]
        self.is_too_narrow = len(fitting) < len(self._keys)
        self._own = _outermost(fitting, request) if request.is_straight else fitting
        self._guests = sorted(set(fitting).difference(self._own))
        self._packing = Packing(self._canvas, self._own, len(request.message))
        self._filler = Filler(request)
        self._unwanted = unfit_words(request)
        self._in_message = {key for key in self._unwanted if key in request.message}
        if request.is_straight:
            self._unwanted += [way for key in fitting for way in request.accents.variants(key)]
        self.draft: Draft | None = None
        self._left_out = len(self._own) + 1

    @property
    def is_whole(self) -> bool:
        return self.draft is not None and len(self.draft.paths) == len(self._keys)

    @property
    def is_hopeless(self) -> bool:
        """Whether the words would need more cells even if they shared every letter they could."""
        letters = reduce(or_, map(Counter, self._own), Counter[str]())
        return letters.total() + len(self._request.message) > self._shape.tile_count

    def begin(self) -> Work[None]:
        """Make the first draft."""
        yield from self._packing.lay_waiting()
        yield from self._settle()

    def work(self, moves: int) -> Work[None]:
        """Spend up to this many moves on placing every word, and then a few on tidying."""
        while moves > 0 and self._left_out:
            moves -= yield from self._advance()
        # A large board has too many ways to spell a short word for it to lose them all.
        moves = _MOVES_TO_TIDY if len(self._own) <= _MOST_TIDIED else 0
        while moves > 0 and not self._left_out and self.draft and self.draft.unfit_count:
            moves -= yield from self._advance()

    def _advance(self) -> Work[int]:
        """Make a move, and try the board if it may be the best so far. Give the cost in moves."""
        packing = self._packing
        packing.move()
        yield
        if packing.has_room and len(packing.waiting) < max(self._left_out, 1):
            yield from self._settle()
            return _MOVES_A_SETTLING
        return 1

    def _settle(self) -> Work[None]:
        """Fill the board, lift the words that spoil it, and keep it if it is the best so far."""
        canvas, packing = self._canvas, self._packing
        while not packing.has_room:
            packing.lift(min(canvas.paths, key=len))
        if isinstance(canvas, Lines):
            yield from interrupt(canvas, len(self._request.message), reads_leftwards(self._keys))
        while True:
            draft, faults = yield from self._filled()
            if not faults or not canvas.paths or not isinstance(canvas, Lines):
                break
            self._lift_from(faults, canvas)
        best = (self._left_out, self.draft.unfit_count if self.draft else 0)
        if (len(packing.waiting), draft.unfit_count) < best:
            self.draft, self._left_out = draft, len(packing.waiting)
        if faults and not packing.waiting:
            # A path that is lifted alone would mostly go back just where it was.
            spoiled = set[int]().union(*faults)
            for word, path in canvas.chance.shuffled(canvas.paths.items()):
                if spoiled.intersection(path):
                    packing.lift(word)
        yield from packing.lay_waiting()

    def _filled(self) -> Work[tuple[Draft, list[Path]]]:
        """The board with its message and filler, and the faults that no filler mends."""
        canvas = self._canvas
        empty = leftover_cells(canvas, reads_leftwards(self._keys))
        message = dict(zip(empty, self._request.message, strict=False))
        filler = set(empty).difference(message)
        for cell in empty:
            canvas.write(cell, message.get(cell) or self._filler.letter(canvas.chance, 0))
            yield
        for rounds in range(_FILLER_ROUNDS, -1, -1):
            faults = yield from self._faults(set(message))
            choices = [some for path in faults if (some := [c for c in path if c in filler])]
            if not choices or not rounds:
                break
            for cell in map(canvas.chance.pick, choices):
                canvas.erase(cell)
                canvas.write(cell, self._filler.letter(canvas.chance, _FILLER_ROUNDS - rounds))
        inner = {key: path for key in self._guests if (path := self._path_within(key))}
        draft = Draft(self._shape, canvas.letters.copy(), canvas.paths | inner, [*message])
        for cell in empty:
            canvas.erase(cell)
        return draft._replace(unfit_count=0 if self._request.is_straight else len(faults)), faults

    def _faults(self, message: set[int]) -> Work[list[Path]]:
        """Where an unwanted word is spelled, other than within what the person wrote."""
        around: dict[int, list[set[int]]] = {}
        for cells in map(set, self._canvas.paths.values()):
            for cell in cells:
                around.setdefault(cell, []).append(cells)
        faults = []
        for key in self._unwanted:
            for path in self._canvas.occurrences(key):
                wholes = [message] if key in self._in_message else []
                if not any(cells.issuperset(path) for cells in around.get(path[0], wholes)):
                    faults.append(path)
            yield
        return faults

    def _path_within(self, key: str) -> Path | None:
        """Where a word lies inside another: forwards, if it can."""
        for way in (1, -1):
            for host, path in self._canvas.paths.items():
                if (at := host[::way].find(key)) >= 0:
                    return path[::way][at : at + len(key)]
        return None

    def _lift_from(self, faults: list[Path], canvas: Lines) -> None:
        """Lift a word from each fault; any word, if the fault is the message's, to shift it."""
        covered = set(canvas.letters)
        for fault in map(set, faults):
            if canvas.paths and all(cell in canvas.letters for cell in fault & covered):
                owners = [word for word, path in canvas.paths.items() if fault.intersection(path)]
                word = canvas.chance.pick(owners or list(canvas.paths))
                canvas.shun(word)
                self._packing.lift(word)


def _outermost(keys: list[str], request: Request) -> list[str]:
    """The words that are part of no other. A second place for one that is would make it ambiguous.

    A word that is backwards in another counts as part of it only if words may run backwards.
    """
    is_two_way = all((-down, -across) in request.steps for down, across in request.steps)
    kept, text = [], ""
    for key in sorted(keys, key=len, reverse=True):
        if key not in text and not (is_two_way and key[::-1] in text):
            kept.append(key)
            text += f" {key}"
    return kept
