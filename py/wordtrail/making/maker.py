"""Making a puzzle a slice at a time: choosing a size, or finding one that would hold the words."""

from collections.abc import Iterator
from itertools import islice

from wordtrail.board import HOLE
from wordtrail.errors import InputError, counted
from wordtrail.games import Shape
from wordtrail.making.attempt import Attempt, Draft
from wordtrail.making.chance import Chance
from wordtrail.making.filler import unfit_words
from wordtrail.making.request import Request
from wordtrail.making.shapes import (
    MAX_MADE_SIDE,
    NO_OUTLINE,
    growing,
    nearest_within,
    outlined,
    size_of,
)
from wordtrail.making.strands import lay_strands
from wordtrail.work import Work

# Letters of the list for each cell: in a size that is chosen, and the most that are worth a try.
_ON_LINES, _MOST_ON_LINES = 0.62, 1.25
_ON_PATHS, _MOST_ON_PATHS = 1.8, 2.4
_SMALLEST_WORD_SEARCH = 6
_QUICK_MOVES, _MOVES_A_WORD = 250, 4
"""What a size gets before the next is tried: a few tenths of a second in the page."""
_MOST_MOVES = 500_000


class Maker:
    def __init__(self, request: Request) -> None:
        if request.shape and len(request.message) > request.shape.tile_count:
            raise InputError(
                f"The message has {counted(len(request.message), 'letter')}, and the board has "
                f"only {counted(request.shape.tile_count, 'tile')}."
            )
        self.request = request
        self.larger: Shape | None = None
        """If some words do not fit, a shape in which the same seed has been seen to fit them."""
        self._attempt: Attempt | None = None
        self._cover: Draft | None = None

    @property
    def draft(self) -> Draft | None:
        """The best board so far."""
        return self._attempt.draft if self._attempt else self._cover

    def work(self) -> Work[None]:
        """Moves are counted, and never timed, so a seed gives the same puzzle on any machine."""
        request = self.request
        if request.shape is None:
            for shape in _sizes(request):
                attempt = Attempt(request, shape)
                if not attempt.is_too_narrow or min(size_of(shape)) == MAX_MADE_SIDE:
                    yield from self._quickly(attempt, is_kept=True)
                if attempt.is_whole:
                    return
        elif request.game.cover:
            yield from self._lay_cover(request.shape)
        else:
            attempt = Attempt(request, request.shape)
            yield from self._quickly(attempt, is_kept=True)
            if not attempt.is_whole:
                self.larger = yield from self._larger(request.shape)
            if not attempt.is_whole and not attempt.is_hopeless:
                yield from attempt.work(_MOST_MOVES)

    def _quickly(self, attempt: Attempt, is_kept: bool = False) -> Work[None]:
        yield from attempt.begin()
        if is_kept:
            self._attempt = attempt
        request = self.request
        is_hard = bool(request.message) or not request.is_straight
        yield from attempt.work(_QUICK_MOVES * (1 + is_hard) + _MOVES_A_WORD * len(request.words))

    def _larger(self, given: Shape) -> Work[Shape | None]:
        request = self.request
        has_holes = HOLE in "".join(given.rows) and request.outline == NO_OUTLINE
        most = _MOST_ON_LINES if request.is_straight else _MOST_ON_PATHS
        for shape in islice(growing(*size_of(given), request.outline), not has_holes, None):
            yield
            if _is_roomy(shape, request, most):
                attempt = Attempt(request, shape)
                if not attempt.is_too_narrow:
                    yield from self._quickly(attempt)
                if attempt.is_whole:
                    return shape
        return None

    def _lay_cover(self, shape: Shape) -> Work[None]:
        request = self.request
        spangram, *words = request.keys
        unfit = [key for key in unfit_words(request) if len(key) >= request.game.shortest]
        for draft in lay_strands(shape, spangram, words, unfit, Chance(request.seed)):
            self._cover = draft or self._cover
            yield


def _sizes(request: Request) -> Iterator[Shape]:
    """The sizes to try, when none is given."""
    if request.is_straight:
        side, density = _SMALLEST_WORD_SEARCH, _ON_LINES
    else:
        side, density = min(size_of(request.game.shapes[0])), _ON_PATHS
    if request.message:
        # The message is best as the only leftover letters, so the board is made to measure.
        snug = nearest_within(_letters(request) + len(request.message), request.outline)
        yield from [shape for shape in snug[:3] if shape.tile_count > len(request.message)]
    shapes = growing(side, side, request.outline)
    largest = outlined(MAX_MADE_SIDE, MAX_MADE_SIDE, request.outline)
    yield from (shape for shape in shapes if _is_roomy(shape, request, density) or shape == largest)


def _letters(request: Request) -> int:
    return sum(map(len, request.keys))


def _is_roomy(shape: Shape, request: Request, density: float) -> bool:
    longest = max(map(len, request.keys), default=0) if request.is_straight else 0
    cells = shape.tile_count - len(request.message)
    return _letters(request) <= density * cells and longest <= max(size_of(shape))
