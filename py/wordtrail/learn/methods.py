"""The four methods. The page shows each function as it stands here, so keep them short and narrow.

Each `yield` is a step that the page can stop at.
"""

from collections.abc import Generator

from wordtrail.learn.structures import Node, Tile

Step = tuple[str, Tile | str]
"""What happened, and to which tile or word."""
Steps = Generator[Step, None, None]
Search = Generator[Step, None, bool]
Path = list[int]


def every_path(board: list[Tile], words: list[str]) -> Steps:
    wanted, longest = set(words), max(map(len, words))

    def visit(tile: Tile, before: str, path: Path) -> Steps:
        letters = before + tile.letters
        if tile.cell in path:
            yield "in use", tile
        elif len(letters) > longest:
            yield "too long", tile
        else:
            yield "take", tile
            if letters in wanted:
                yield "found", letters
            for other in tile.neighbours:
                yield from visit(other, letters, [*path, tile.cell])
            yield "back", tile

    for tile in board:
        yield "start", tile
        yield from visit(tile, "", [])


def word_by_word(board: list[Tile], words: list[str]) -> Steps:
    def visit(tile: Tile, rest: str, path: Path) -> Search:
        if tile.cell in path:
            yield "in use", tile
        elif not rest.startswith(tile.letters):
            yield "wrong letter", tile
        else:
            yield "take", tile
            rest = rest.removeprefix(tile.letters)
            if not rest:
                return True
            for other in tile.neighbours:
                if (yield from visit(other, rest, [*path, tile.cell])):
                    return True
            yield "back", tile
        return False

    for word in words:
        yield "next word", word
        for tile in board:
            if (yield from visit(tile, word, [])):
                yield "found", word
                break


def with_trie(board: list[Tile], words: list[str]) -> Steps:
    def visit(tile: Tile, parent: Node, path: Path) -> Steps:
        if tile.cell in path:
            yield "in use", tile
        elif not (node := parent.follow(tile.letters)):
            yield "no branch", tile
        else:
            yield "take", tile
            if node.is_word:
                yield "found", node.prefix
            for other in tile.neighbours:
                yield from visit(other, node, [*path, tile.cell])
            yield "back", tile

    root = Node(words)
    yield "trie", ""
    for tile in board:
        yield "start", tile
        yield from visit(tile, root, [])


def with_pruning(board: list[Tile], words: list[str]) -> Steps:
    def remove(node: Node) -> Steps:
        node.is_word = False
        while node.parent and not (node.is_word or node.children):
            del node.parent.children[node.letter]
            yield "prune", node.prefix
            node = node.parent

    def visit(tile: Tile, parent: Node, path: Path) -> Steps:
        if tile.cell in path:
            yield "in use", tile
        elif not (node := parent.follow(tile.letters)):
            yield "no branch", tile
        else:
            yield "take", tile
            if node.is_word:
                yield "found", node.prefix
                yield from remove(node)
            for other in tile.neighbours:
                yield from visit(other, node, [*path, tile.cell])
            yield "back", tile

    root = Node(words)
    yield "trie", ""
    for tile in board:
        yield "start", tile
        yield from visit(tile, root, [])
