"""A Strands board: the words use every tile once, none crosses another, the spangram touches two
opposite sides, and no word can be traced on any other set of tiles.

One path winds through every cell. It is shuffled until a stretch of it can be the spangram, and cut
into the words. A word that also fits elsewhere is then laid again on its own tiles.
"""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import accumulate, islice, pairwise

from wordtrail.board import Path
from wordtrail.games import Shape
from wordtrail.making.attempt import Draft
from wordtrail.making.chance import Chance
from wordtrail.making.walks import Walks
from wordtrail.work import Work

_PATHS = 20_000
"""Words that have failed on this many paths are taken to be impossible."""
_BOARDS_COMPARED = 30
_REPAIRS_A_WORD = 8
_TWISTS_A_PATH = 40
_CUTS_A_PATH = 8


def lay_strands(
    shape: Shape, spangram: str, words: Sequence[str], unfit: Sequence[str], chance: Chance
) -> Generator[Draft | None, None, None]:
    """Yield boards, none of which spells more of the `unfit` words than the one before."""
    text = " ".join([spangram, *words])
    letters = Counter(text)
    unfit = [w for w in unfit if Counter(w) <= letters and w not in f"{text} {text[::-1]}"]
    canvas = Walks(shape, chance, diagonals=True)
    winder = _Winder(canvas.height, canvas.width, chance)
    counts: list[int] = []
    for pieces in _cuts(spangram, words, winder, chance):
        for word, piece in pieces.items():
            canvas.lay(word, piece[:: chance.pick((1, -1))])
        yield None
        if pieces and not (yield from _repair(canvas, spangram, [], winder)):
            counts.append((yield from _repair(canvas, spangram, unfit, winder)))
            if counts[-1] == min(counts):
                yield Draft(shape, canvas.letters.copy(), canvas.paths.copy(), [], counts[-1])
            if not counts[-1] or len(counts) == _BOARDS_COMPARED:
                return
        for word in pieces:
            canvas.lift(word)


def _cuts(
    spangram: str, words: Sequence[str], winder: "_Winder", chance: Chance
) -> Iterator[dict[str, Path]]:
    """Ways to cover the board with the words. An empty one only marks time."""
    path = winder.snake()
    for _ in range(len(path) // 2):
        path = winder.twisted(path, _TWISTS_A_PATH)
        yield {}
    starts = range(len(path) - len(spangram) + 1)
    for _ in range(_PATHS):
        path = winder.twisted(path, _TWISTS_A_PATH)
        spanning = {at for at in starts if winder.spans(path[at : at + len(spangram)])}
        for _ in range(_CUTS_A_PATH if spanning else 1):
            yield _cut(path, spangram, chance.shuffled(words), spanning)


def _cut(path: Path, spangram: str, words: list[str], starts: set[int]) -> dict[str, Path]:
    """The words end to end along the path, if that lets the spangram begin at one of the starts."""
    for before, start in enumerate(accumulate(map(len, words), initial=0)):
        if start in starts:
            pieces = {}
            for word in [*words[:before], spangram, *words[before:]]:
                pieces[word], path = path[: len(word)], path[len(word) :]
            return pieces
    return {}


def _repair(canvas: Walks, spangram: str, unfit: Sequence[str], winder: "_Winder") -> Work[int]:
    """Lay words again until no fault is left, or for a while, and give the number of faults."""
    chance = canvas.chance
    strays, rude = _strays(canvas, canvas.paths), _strays(canvas, unfit)
    for _ in range(_REPAIRS_A_WORD * len(canvas.paths)):
        if not (strays or rude):
            break
        cell = chance.pick(chance.pick(strays or rude))
        word = next(word for word, path in canvas.paths.items() if cell in path)
        old = canvas.lift(word)
        new = winder.twisted(old, 1 + chance.below(len(word)), canvas.paths.values())
        canvas.lay(word, new if word != spangram or winder.spans(new) else old)
        if (
            canvas.paths[word] != old
            and len(strays_now := _strays(canvas, reversed(canvas.paths), len(strays) + 1))
            <= len(strays)
            and len(rude_now := _strays(canvas, unfit, len(rude) + 1)) <= len(rude)
        ):
            strays, rude = strays_now, rude_now
        else:
            canvas.lift(word)
            canvas.lay(word, old)
        yield
    return len(strays) + len(rude)


def _strays(canvas: Walks, words: Iterable[str], most: int | None = None) -> list[Path]:
    """The paths that spell one of the words on tiles other than its own, if it has any."""
    strays = (
        path
        for word in words
        for path in canvas.occurrences(word)
        if set(path) != set(canvas.paths.get(word, ()))
    )
    return list(islice(strays, most))


class _Winder:
    """Paths that never cross."""

    def __init__(self, height: int, width: int, chance: Chance) -> None:
        self._height, self._width, self._chance = height, width, chance
        self._near = [
            [
                r * width + c
                for r in range(max(row - 1, 0), min(row + 2, height))
                for c in range(max(column - 1, 0), min(column + 2, width))
                if (r, c) != (row, column)
            ]
            for row in range(height)
            for column in range(width)
        ]

    def snake(self) -> Path:
        rows = [range(row * self._width, (row + 1) * self._width) for row in range(self._height)]
        return tuple([cell for at, row in enumerate(rows) for cell in row[:: -1 if at % 2 else 1]])

    def spans(self, path: Path) -> bool:
        rows, columns = {c // self._width for c in path}, {c % self._width for c in path}
        return len(rows) == self._height or len(columns) == self._width

    def twisted(self, path: Path, times: int, others: Iterable[Path] = ()) -> Path:
        """Another path through the same cells, which crosses neither itself nor the others.

        Each twist is a "backbite": join one end to a cell beside it, and break the loop.
        """
        taken = {self._corner(*step) for some in (path, *others) for step in pairwise(some)}
        for _ in range(times):
            if self._chance.fraction() < 0.5:
                path = path[::-1]
            cell = self._chance.pick(self._near[path[0]])
            corner = self._corner(path[0], cell)
            if cell in path and (corner is None or corner not in taken):
                at = path.index(cell)
                taken.discard(self._corner(path[at - 1], cell))
                taken.add(corner)
                path = path[:at][::-1] + path[at:]
        return path

    def _corner(self, one: int, other: int) -> int | None:
        """A number for the corner that a diagonal step goes through."""
        width = self._width
        is_diagonal = one // width != other // width and one % width != other % width
        return one + other if is_diagonal else None
