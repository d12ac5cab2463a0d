"""Where a hidden message goes, and keeping it from being read before the words are found."""

from wordtrail.making.canvas import Canvas
from wordtrail.making.lines import Lines
from wordtrail.work import Work

_LONGEST_RUN = 3
_TRIES = 200


def leftover_cells(canvas: Canvas, is_leftwards: bool) -> list[int]:
    """The empty cells, in reading order."""
    empty = [cell for cell in canvas.cells if cell not in canvas.letters]
    return sorted(empty, key=lambda cell: (cell // canvas.width, -cell)) if is_leftwards else empty


def interrupt(canvas: Lines, length: int, is_leftwards: bool) -> Work[None]:
    """Move words across the message, wherever much of it stands together in a row."""
    for _ in range(_TRIES if length else 0):
        leftovers = leftover_cells(canvas, is_leftwards)
        cells = leftovers[:length]
        runs = [
            cells[at + 1 : at + _LONGEST_RUN + 1]
            for at, (first, last) in enumerate(zip(cells, cells[_LONGEST_RUN:], strict=False))
            if abs(last - first) == _LONGEST_RUN and first // canvas.width == last // canvas.width
        ]
        # A word that has crossed the message stays, and a full board has no cell to spare.
        free = [word for word, path in canvas.paths.items() if min(path) > max(cells)]
        if not runs or not free or len(leftovers) < length + max(map(len, free)):
            return
        word = canvas.chance.pick(free)
        old = canvas.lift(word)
        canvas.lay(
            word, canvas.place_through(word, canvas.chance.pick(canvas.chance.pick(runs))) or old
        )
        yield
