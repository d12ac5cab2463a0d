"""What the page hands over to be read: pastes, files, links and single tiles."""

import zlib

from wordtrail.board import Board, Tile, parse_tile
from wordtrail.bridge.session import Json
from wordtrail.games import find_game
from wordtrail.reading import Kind, Paste, decode, read_paste

# A list of up to this many bytes travels inside the page's document, and can be edited there.
SHORT_LIST_BYTES = 50_000


def read(data: bytes, game: str, kind: Kind | None = None, phrases: bool | None = None) -> Json:
    return _reading(read_paste(decode(data), find_game(game), kind=kind, phrases=phrases))


def link(board: str | None, words: list[str], game: str) -> Json:
    """A link's words are its list exactly, so they are not read again."""
    paste = Paste(None, None, None, [], None)
    if board is not None:
        paste = read_paste(board, find_game(game), kind="board")
    entries = [entry for word in words if (entry := " ".join(word.split()))]
    return _reading(paste) | (_word_list(entries, is_short=True) if entries else {})


def tile(face: str, value: str, bonus: str) -> Json:
    return {"tile": str(parse_tile(":".join([face, *filter(None, (value, bonus))])))}


def rows_of(board: Board) -> list[list[str]]:
    written: dict[Tile, str] = {tile: str(tile) for tile in set(board.tiles)}
    return [[written[tile] for tile in row] for row in board.rows]


def _reading(paste: Paste) -> Json:
    return {
        "rows": paste.board and rows_of(paste.board),
        "game": paste.game and paste.game.id,
        "notes": paste.notes,
        "couldBe": paste.could_be,
        "phrases": paste.words and paste.words.phrases,
        **(_word_list(paste.words.entries) if paste.words else {"list": None}),
    }


def _word_list(entries: list[str], is_short: bool = False) -> Json:
    """The id comes from the words, so the same list has the same id in every browser."""
    data = "\n".join(entries).encode()
    described = {"id": f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}", "count": len(entries)}
    if is_short or len(data) <= SHORT_LIST_BYTES:
        return {"list": described | {"words": entries}}
    return {"list": described, "bytes": data}
