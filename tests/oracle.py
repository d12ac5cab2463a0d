"""A deliberately naive solver, to test the real one against. It shares no search or scoring code.

It takes boards and words whose letters are already in lower case, with no accents to ignore.
"""

ACROSS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def readings(board, moves, word, reuse=False):
    """Every way to spell the word, as a list of (cell, the letters that it stands for)."""
    found = []

    def extend(so_far, rest, steps):
        if not rest:
            found.append(so_far)
            return
        for cell in _next_cells(board, so_far, steps):
            face = board.tiles[cell].face
            if face == "." or (not reuse and cell in dict(so_far)):
                continue
            for piece in {rest[0]} if face == "?" else set(face.strip("-").split("/")):
                too_late = face.endswith("-") and so_far
                too_soon = face.startswith("-") and piece != rest
                if rest.startswith(piece) and not too_late and not too_soon:
                    extend([*so_far, (cell, piece)], rest[len(piece) :], steps)

    if moves == "straight":
        for step in ACROSS + DIAGONAL:
            extend([], word, [step])
    else:
        extend([], word, ACROSS if moves == "four" else ACROSS + DIAGONAL)
    return found


def _next_cells(board, so_far, steps):
    if not so_far:
        return range(len(board.tiles))
    row, column = divmod(so_far[-1][0], board.width)
    return [
        (row + down) * board.width + column + across
        for down, across in steps
        if 0 <= row + down < board.height and 0 <= column + across < board.width
    ]


def paths(board, game, word):
    """The score of each path of the word."""
    scores = {}
    for reading in readings(board, game.moves, word):
        path = tuple(cell for cell, _ in reading)
        scores[path] = max(scores.get(path, 0), score(board, game, reading))
    return scores


def score(board, game, reading):
    if game.scoring is None:
        return 0
    points, step, values, percent, letters = game.scoring
    value_of = dict(zip(letters, values, strict=False))
    worth, times = 0, 1
    for cell, piece in reading if values else []:
        face, bonus, value = board.tiles[cell]
        if value is None:
            value = 0 if face == "?" else sum(value_of.get(letter, 1) for letter in piece)
        worth += value * {"dl": 2, "tl": 3}.get(bonus, 1)
        times *= {"dw": 2, "tw": 3}.get(bonus, 1)
    length = sum(len(piece) for _, piece in reading)
    extra = (
        points[length] if length < len(points) else points[-1] + step * (length + 1 - len(points))
    )
    return worth * times * percent[min(length, len(percent) - 1)] // 100 + extra


def solve(board, game, words):
    """The best score of each word on the board."""
    scores = {word: paths(board, game, word) for word in words if len(word) >= game.shortest}
    return {word: max(some.values()) for word, some in scores.items() if some}
