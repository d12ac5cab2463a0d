"""Turns a blob or a die into the numbers that a network reads, in the same way as for training."""

from bisect import bisect
from functools import lru_cache

from wordtrail.picture.blobs import Blob
from wordtrail.picture.gray import Box, Gray, pack

SIDE = 18
FULL_INK = 31
ASPECTS = (0.15, 0.25, 0.35, 0.45, 0.55, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.8)
"""Stretching to a square hides a glyph's shape, so an input says if it is wider than each."""
INPUTS = SIDE * SIDE + len(ASPECTS)
NARROWEST = 0.5
"""A narrower glyph gets margins, or a bare I would stretch into a block."""
FAINTEST = 24
"""The least difference in gray between a letter and its paper."""
DIE_SIDE = 24
DIE_REACH = 0.9
"""How far a die's patch goes each way from its middle, in letter heights."""


def ink_and_paper(core: Gray, light: bool) -> tuple[int, int]:
    """The gray of the ink and of the paper, from a box that holds little else but a letter."""
    step = 1 + len(core.data) // 1500
    while step > 1 and core.width % step == 0:
        step += 1  # or the sample would keep to a few columns
    levels = sorted(core.data[::step], reverse=light)
    ink, far = levels[len(levels) // 50], levels[len(levels) * 9 // 10]
    # The median of the paper's side leaves out more of its grain than the far end would.
    inked = bisect(levels, abs(far - ink) / 2, lo=len(levels) // 50, key=lambda at: abs(at - ink))
    return ink, levels[(inked + len(levels) - 1) // 2]


@lru_cache(maxsize=512)
def shade_table(ink: int, paper: int) -> bytes:
    """Maps gray to the amount of ink, from 0 to 255."""
    low, high = sorted((ink, paper))
    ramp = bytes([255 * step // (high - low) for step in range(high - low)])
    rising = bytes(low) + ramp + b"\xff" * (256 - high)
    return rising if ink > paper else rising.translate(INVERSE)


def features(shades: Gray, glyph: Blob, others: list[Blob]) -> bytes:
    """The ink in the glyph's box, less that of other blobs, stretched to SIDE×SIDE."""
    box = glyph.box
    turned = _resample(_without(shades.crop(box), box, others)).turned()
    margin = max(round((NARROWEST * box.height - box.width) / 2), 0)
    blank = bytes(SIDE * margin)
    square = _resample(Gray(blank + turned.data + blank, SIDE, box.width + 2 * margin)).data
    shape = bytes([FULL_INK * (box.width > aspect * box.height) for aspect in ASPECTS])
    return square.translate(_COARSE) + shape


def die_features(patch: Gray, light: bool) -> bytes:
    """The ink in a patch of DIE_SIDE×DIE_SIDE. A blank one stays faint."""
    data = patch.data.translate(INVERSE) if light else patch.data
    edge = DIE_SIDE // 5
    core = patch._replace(data=data).crop(Box(edge, edge, DIE_SIDE - edge, DIE_SIDE - edge))
    levels = sorted(core.data)
    ink, paper = levels[len(levels) // 30], max(levels[len(levels) * 3 // 4], FAINTEST)
    return data.translate(shade_table(min(ink, paper - FAINTEST), paper)).translate(_COARSE)


INVERSE = bytes(range(255, -1, -1))
_COARSE = bytes(level * (FULL_INK + 1) // 256 for level in range(256))


def _without(cropped: Gray, box: Box, others: list[Blob]) -> Gray:
    left, top, right, bottom = box
    patch = bytearray(cropped.data)
    for other, runs in others:
        if other.left < right and other.right > left and other.top < bottom and other.bottom > top:
            for row, start, end in runs:
                start, end = max(start, left), min(end, right)
                if top <= row < bottom and start < end:
                    at = (row - top) * (right - left) - left
                    patch[at + start : at + end] = bytes(end - start)
    return cropped._replace(data=bytes(patch))


def _resample(gray: Gray) -> Gray:
    """SIDE rows, each the mean of those that it covers."""
    data, width, height = gray
    rows = [pack(data[start : start + width], 2) for start in range(0, len(data), width)]
    result = []
    for shares in _shares(height):
        total = 0
        for row, share in shares:
            total += rows[row] * share
        result.append(total.to_bytes(2 * width, "little"))
    return Gray(b"".join(result)[1::2], width, SIDE)


@lru_cache(maxsize=256)
def _shares(height: int) -> list[list[tuple[int, int]]]:
    """For each new row, the old rows under it and how many 256ths each gives."""
    edges = [256 * SIDE * row // height for row in range(height + 1)]
    shares: list[list[tuple[int, int]]] = [[] for _ in range(SIDE)]
    for row in range(height):
        start, end = edges[row : row + 2]
        for new in range(start // 256, (end + 255) // 256):
            shares[new].append((row, min(end, 256 * new + 256) - max(start, 256 * new)))
    return shares
