"""The picture reader's whole-buffer arithmetic, against pixel-by-pixel oracles."""

import struct
from cmath import rect
from itertools import pairwise, product
from math import exp
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from wordtrail.errors import InputError
from wordtrail.picture import MAX_PIXELS, gray, read_picture
from wordtrail.picture.blobs import Blob, find_blobs
from wordtrail.picture.corners import NUMERALS
from wordtrail.picture.dice import by_the_set
from wordtrail.picture.glyph import FULL_INK, SIDE, features, ink_and_paper
from wordtrail.picture.gray import FLAT, REACH, Box, Gray, halved, relief, to_gray
from wordtrail.picture.growing import find_lattices, tidied
from wordtrail.picture.lattice import Lattice
from wordtrail.picture.marks import Mark
from wordtrail.picture.models import DICE, GLYPHS
from wordtrail.picture.photo import Photo
from wordtrail.picture.plane import Plane, cross, fit_plane
from wordtrail.picture.spelling import SMALL, UNACCENTED, ranked
from wordtrail.work import finish


@st.composite
def grays(draw, levels=range(256), longest=14):
    width, height = draw(st.integers(1, longest)), draw(st.integers(1, longest))
    data = Random(draw(st.integers())).choices(levels, k=width * height)
    return Gray(bytes(data), width, height)


def pixel(picture, x, y):
    x, y = min(max(x, 0), picture.width - 1), min(max(y, 0), picture.height - 1)
    return picture.data[y * picture.width + x]


def places(picture):
    return [(x, y) for y in range(picture.height) for x in range(picture.width)]


@given(st.lists(st.tuples(*[st.integers(0, 255)] * 3), min_size=1))
def test_gray_is_luma(colours):
    rgba = b"".join(bytes([*colour, 255]) for colour in colours)
    found = finish(to_gray(rgba, len(colours), 1)).data
    assert list(found) == pytest.approx(
        [0.3 * r + 0.59 * g + 0.11 * b for r, g, b in colours], abs=3
    )


@settings(max_examples=15)
@given(grays(levels=(0, 90, 255), longest=36))
def test_relief_compares_each_pixel_with_its_surroundings(picture):
    around = list(product(range(-REACH, REACH), repeat=2))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(gray, "STRIP_PIXELS", 1)
        found = finish(relief(picture))
    for x, y in places(picture)[::7]:
        mean = sum(pixel(picture, x + dx, y + dy) for dx, dy in around) // len(around)
        assert pixel(found, x, y) == FLAT + (pixel(picture, x, y) - mean) // 2


@given(grays())
def test_halving_takes_the_mean_of_four(picture):
    half = finish(halved(picture))
    assert (half.width, half.height) == (picture.width // 2, picture.height // 2)
    for x, y in places(half):
        four = [pixel(picture, 2 * x + dx, 2 * y + dy) for dx in (0, 1) for dy in (0, 1)]
        assert pixel(half, x, y) == sum(four) // 4


def flood_fill(mask):
    left, groups = {place for place in places(mask) if pixel(mask, *place)}, []
    while left:
        group = [left.pop()]
        for x, y in group:
            touching = left & set(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            left -= touching
            group += touching
        groups.append(sorted(group))
    return sorted(groups)


@given(grays(levels=(0, 0, 0, 1, 1), longest=24))
def test_blobs_are_those_of_a_flood_fill(mask):
    groups = [
        sorted((x, y) for y, start, end in blob.runs for x in range(start, end))
        for blob in finish(find_blobs(mask))
    ]
    assert sorted(groups) == flood_fill(mask)


@pytest.mark.parametrize("size", [7, SIDE, 41, 300])
def test_features_do_not_depend_on_size(size):
    left_half = Gray((b"\xff" * size + bytes(size)) * 2 * size, 2 * size, 2 * size)
    found = features(left_half, Blob(Box(0, 0, 2 * size, 2 * size), []), [])
    half = SIDE * SIDE // 2
    assert found[: 2 * half] == bytes([FULL_INK] * half + [0] * half)


def test_ink_and_paper_either_way_round():
    bar = Gray(bytes([200] * 9 + [30] * 2 + [200] * 9) * 20, 20, 20)
    assert ink_and_paper(bar, light=False) == (30, 200)
    assert ink_and_paper(bar.mapped(bytes(range(255, -1, -1))), light=True) == (225, 55)


@pytest.mark.parametrize("network", [GLYPHS, DICE], ids=["glyphs", "dice"])
def test_packed_network_agrees_with_plain_arithmetic(network):
    inputs = values = Random(1).choices((0, 0, 9, FULL_INK), k=network.sizes[0])
    with network.file.open("rb") as file:
        for count, size in pairwise(network.sizes):
            scale, *biases = struct.unpack(f"<f{size}i", file.read(4 + 4 * size))
            rows = [file.read(size) for _ in range(count)]
            sums = [
                scale * (bias + sum(v * (r[unit] - 128) for v, r in zip(values, rows, strict=True)))
                for unit, bias in enumerate(biases)
            ]
            values = [max(int(total), 0) for total in sums]
        assert file.read() == b""
    odds = [exp(total) / sum(map(exp, sums)) for total in sums]
    expected = dict(zip(network.classes, odds, strict=True))
    assert network.classify(bytes(inputs)) == pytest.approx(expected)


@st.composite
def planes(draw):
    across = rect(50, draw(st.floats(-0.7, 0.7)))
    down = across * rect(draw(st.floats(0.75, 1.4)), draw(st.floats(1.4, 1.75)))
    depths = [draw(st.floats(-0.025, 0.025)) for _ in range(2)]
    return Plane(0j, down, across, *depths)


@given(planes())
def test_four_corners_give_the_whole_plane(plane):
    corners = [(0, 0), (0, 5), (5, 5), (5, 0)]
    fitted = fit_plane(corners, [plane.point(*corner) for corner in corners], stiffness=0)
    assert fitted.point(2, 3) == pytest.approx(plane.point(2, 3))
    assert fitted.place(plane.point(1, 4)) == pytest.approx((1, 4))


@settings(max_examples=20)
@given(st.integers(3, 8), st.integers(3, 8), planes())
def test_a_lattice_is_found_whole_at_any_turn_and_slant(height, width, plane):
    cells = product(range(height), range(width))
    sizes = {cell: 0.2 * sum(map(abs, plane.steps(*cell))) for cell in cells}
    marks = [Mark(plane.point(*cell), round(size), None, 1) for cell, size in sizes.items()]
    best = max(finish(find_lattices(marks, False)), key=lambda lattice: len(lattice.marks))
    assert set(best.marks.values()) == set(marks)
    assert sorted(len(set(line)) for line in zip(*best.marks, strict=True)) == sorted(
        (height, width)
    )


def test_a_seed_that_skips_a_column_still_gives_the_whole_grid():
    # The biggest mark seeds first, and those beside it are too small to pair with it.
    sizes = dict.fromkeys(product(range(7), range(9)), 25)
    sizes |= {(row, column): 21 for row, column in sizes if column % 2} | {(3, 4): 30}
    marks = [Mark(complex(40 * c, 45 * r), size, None, 1) for (r, c), size in sizes.items()]
    lattices = finish(find_lattices(sorted(marks, key=lambda mark: -mark.size), False))
    assert max(len(lattice.marks) for lattice in lattices) == len(marks)


@given(st.sets(st.tuples(st.integers(0, 3), st.integers(0, 9)), min_size=1), st.integers(1, 2))
@example({(0, column) for column in range(9)}, 1)
@example({(n, n) for n in range(9)}, 1)
def test_marks_in_one_line_or_far_apart_make_no_lattice(cells, gap):
    marks = {(r * gap, c * gap): Mark(complex(40 * c, 45 * r), 25, None, 1) for r, c in cells}
    lattice = tidied(Lattice(marks, False))
    assert lattice is None or (gap == 1 and cross(lattice.across, lattice.down) > 1000)


@given(st.floats(0, 6.3), st.floats(0.5, 1.7))
def test_a_window_has_the_gray_of_the_points_that_it_covers(turn, zoom):
    ramp = Gray(bytes([2 * x + 4 * y for y in range(40) for x in range(40)]), 40, 40)
    right = rect(zoom, turn) + 1e-6
    window = Photo([ramp]).window(20.5 + 20.5j, right, right * 1j, 9, 7)
    for x, y in places(window):
        at = 20 + 20j + right * complex(x - 4, y - 3)
        assert pixel(window, x, y) == pytest.approx(2 * at.real + 4 * at.imag, abs=1.1)


@pytest.mark.parametrize(
    "alphabet", [NUMERALS, SMALL, UNACCENTED], ids=["digits", "small", "capitals"]
)
def test_a_glyph_is_only_read_as_what_its_place_allows(alphabet):
    for name in GLYPHS.classes:
        odds = dict.fromkeys(GLYPHS.classes, 0.0) | {"l": 0.6, name: 0.4}
        assert {face for _, face in ranked(odds, alphabet)} <= set(alphabet.values())


def test_the_dice_settle_a_close_call_but_leave_it_in_doubt():
    # J and B are on one die only, so with a J in the tray there is no B.
    tray = [[(0.99, face)] for face in "jaeinstlrdhwotp"] + [[(0.5, "b"), (0.4, "e")]]
    assert by_the_set(tray)[-1] == [(0.5, "e"), (0.4, "b")]
    tray[0] = [(0.99, "e")]
    assert by_the_set(tray)[-1][0] == (0.5, "b")


@pytest.mark.parametrize(
    ("pixels", "width", "height", "message"),
    [
        (b"", 0, 0, "damaged"),
        (bytes(399), 10, 10, "damaged"),
        (b"", MAX_PIXELS, 2, "scale it down"),
        (bytes(4), 1, 1, "No grid"),
        (b"\xff" * 40_000, 100, 100, "No grid"),
        (Random(0).randbytes(40_000), 100, 100, "No grid"),
    ],
    ids=["empty", "cut short", "huge", "one pixel", "blank", "noise"],
)
def test_bad_pictures_are_refused(pixels, width, height, message):
    with pytest.raises(InputError, match=message):
        finish(read_picture(pixels, width, height))
