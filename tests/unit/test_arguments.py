"""What the public functions do with arguments that are nearly right, or of the wrong type."""

import pickle

import pytest

from wordtrail import InputError, OutOfTime, find_words, solve, why_not
from wordtrail.api import roll
from wordtrail.work import Deadline, finish, within

GOOD = {"board": ["ca", "rt"], "words": ["cat"]}
WRONG = {
    "board": [None, 7, b"cart", [b"ca"], [7], [[7]], [["c", None]], {"ca": "rt"}, {"ca", "rt"}],
    "words": ["cat", 7, [7], [["cat"]]],
    "time_limit": ["5", [5], -1, float("nan")],
    "game": [7, 0, ["boggle"], b"boggle"],
    "min_length": ["3", 2.5, [3]],
    "directions": [4, ["four"]],
    "language": [7, ["en"]],
    "accents": ["no", 2],
    "vocabulary": [1, None, ["everyday"]],
    "offensive": ["no"],
    "exclude": ["cat", 7, [7]],
    "include": ["cat", 7, [7]],
}


@pytest.mark.parametrize("name", WRONG)
def test_an_argument_of_the_wrong_type_is_refused(name):
    calls = [(solve, {}), (why_not, {"word": "cat"})]
    if name in ("board", "words", "time_limit"):
        calls.append((find_words, {"diagonals": True}))
    for function, more in calls:
        for value in WRONG[name]:
            with pytest.raises(InputError):
                function(**GOOD | more | {name: value})


@pytest.mark.parametrize("clue", [{"locked": 7}, {"ruled_out": "cat"}, {"count": "2"}])
def test_a_clue_of_the_wrong_type_is_refused(clue):
    with pytest.raises(InputError):
        solve(**GOOD, game="strands", **clue)


def test_the_refusal_names_the_argument():
    with pytest.raises(InputError, match="`word` must be a string, not int"):
        why_not(word=7, **GOOD)
    with pytest.raises(InputError, match="`diagonals` must be True or False, not str"):
        find_words(**GOOD, diagonals="no")


def test_why_not_takes_every_argument_of_solve():
    clues = {"game": "strands", "locked": ["cart"], "ruled_out": ["trac"], "count": 1}
    assert why_not(["ca", "rt"], "cart", ["cart"], min_length=4, **clues).kind == "found"


@pytest.mark.parametrize(
    "rows", [["c a t"], ["c,a,t"], ["c a t\n"], ["c\ta\tt"], ["C, A, T"], [" c  a  t "]]
)
def test_gaps_between_all_the_tiles_are_not_holes(rows):
    assert find_words(rows, ["cat"], diagonals=False) == ["cat"]
    assert solve(rows, ["cat"]).board == [["c", "a", "t"]]


def test_gaps_that_draw_a_shape_are_holes():
    assert solve(["c t", " a "], []).board == [["c", ".", "t"], [".", "a", "."]]


def test_out_of_time_can_cross_to_another_process():
    late = OutOfTime(["cat"], ["car", "rat"])
    copy = pickle.loads(pickle.dumps(late))
    assert (type(copy), str(copy), vars(copy)) == (OutOfTime, str(late), vars(late))


def test_work_is_given_up_at_its_limit():
    def work():
        yield from [None] * 3
        return "done"

    limits = [3, 4, Deadline(0), Deadline(None)]
    assert [finish(within(limit, work())) for limit in limits] == [None, "done", None, "done"]


def test_a_roll_is_rows_that_solve_takes():
    rows = roll("ruzzle", "3x5", seed=1)
    assert (len(rows), len(rows[0])) == (3, 5)
    assert rows == roll("ruzzle", "3x5", seed=1) != roll("ruzzle", "3x5", seed=2)
    assert solve(rows, [], game="ruzzle").tiles == rows
    for wrong in {"game": 7}, {"shape": (3, 5)}, {"seed": [1]}, {"rich": "no"}, {"language": 7}:
        with pytest.raises(InputError):
            roll(**wrong)
