"""The board in a picture."""

from wordtrail.bridge.reading import rows_of
from wordtrail.bridge.session import Job


def picture(data: bytes, width: int, height: int) -> Job:
    from wordtrail.picture import read_picture

    board, boxes, doubts, notes = yield from read_picture(data, width, height)
    return {"rows": rows_of(board), "boxes": boxes, "doubts": doubts, "notes": notes}
