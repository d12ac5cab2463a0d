"""The search for the best board, against the naive solver."""

from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
from wordtrail import InputError, Lexicon, solve
from wordtrail.board import make_board
from wordtrail.games import GAMES, Shape
from wordtrail.making import best, geometry
from wordtrail.making.climbing import BestSearch
from wordtrail.making.result import board_of
from wordtrail.making.variants import VariantScorer
from wordtrail.puzzle import Puzzle
from wordtrail.work import finish

LETTERS = "aqut"
SHAPE = Shape("notched", ("XXX", "X.X", "XXX"))
CELLS = [0, 1, 2, 3, 5, 6, 7, 8]
letters = st.sampled_from(LETTERS)
boards = st.text(LETTERS, min_size=8, max_size=8)
edits = st.dictionaries(st.integers(0, 7), letters, max_size=3).map(lambda e: tuple(e.items()))


def worth(board, game, words):
    scores = oracle.solve(board, game, words)
    return sum(scores.values()) if game.scoring else len(scores)


@settings(max_examples=40)
@given(
    st.sampled_from(["boggle", "ruzzle", "wordament", "straight", "four-way"]),
    st.sets(st.text(LETTERS, min_size=1, max_size=5), min_size=8, max_size=30),
    st.lists(st.tuples(boards, st.lists(edits, min_size=1, max_size=3)), min_size=1, max_size=2),
)
def test_every_variant_scores_as_it_would_alone(name, words, families):
    game = GAMES[name]
    puzzle = Puzzle(make_board(["."]), game, Lexicon(words))
    ranked = list(finish(VariantScorer(puzzle, geometry.graph(SHAPE, game.moves)).ranked(families)))
    assert len(ranked) == sum(len(some) for _, some in families)
    assert ranked == sorted(ranked, key=lambda variant: -variant[0])
    for score, tiles, edit in ranked:
        faces = dict(enumerate(tiles)) | dict(edit)
        board = board_of(SHAPE, {CELLS[at]: face for at, face in faces.items()}, game)
        assert score == worth(board, game, words)


def searched(game, lexicon, shape, slices):
    search = BestSearch(lambda board: Puzzle(board, game, lexicon), shape, seed=1)
    for _ in islice(search.work(), slices):
        pass
    return search


def test_the_search_reaches_the_best_of_all_small_boards():
    game = GAMES["ruzzle"]
    words = ["at", "tat", "eat", "tea", "teat", "set", "sees", "asset", "state", "east", "ease"]
    every = (make_board([tiles[:2], tiles[2:]]) for tiles in product("aest", repeat=4))
    search = searched(game, Lexicon(words), Shape("2×2", ("XX", "XX")), 500)
    assert search.leader.score == max(worth(board, game, words) for board in every)


def test_the_leader_scores_what_the_solver_says_on_the_built_in_list():
    search = searched(GAMES["boggle"], None, Shape("2×3", ("XXX", "XXX")), 150)
    assert search.leader.score == solve(search.board).score > 50


def test_a_large_board_has_a_leader_at_once():
    found = best(game="straight", time_limit=0)
    assert (len(found.board), len(found.board[0])) == (12, 12)
    assert found.words


def test_the_search_ends_when_a_board_holds_the_whole_list():
    leaders = []
    words = ["planet", "plant", "quiet"]
    found = best(words, seed=1, time_limit=600, on_leader=lambda *told: leaders.append(told))
    assert sorted(word for word, _, _ in found.words) == words
    assert leaders[-1][1] == found.score == 7


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"words": ["to"]}, "No word of the list could score"),
        ({"shape": "13x13"}, "up to 144"),
        ({"time_limit": None}, "needs a time limit"),
    ],
)
def test_bad_searches_are_refused(options, complaint):
    with pytest.raises(InputError, match=complaint):
        best(**options)
