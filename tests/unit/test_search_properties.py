"""Every search method, and each change from one to another, against the oracle."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
from puzzles import puzzles
from wordtrail import Lexicon, find_words
from wordtrail.answers.queries import heat, occurrences, paths_of, words_at
from wordtrail.answers.why_not import why_not
from wordtrail.board import make_board
from wordtrail.games import GAMES
from wordtrail.puzzle import Puzzle
from wordtrail.solver import Solver
from wordtrail.work import finish

quick = settings(max_examples=40)

FRONTIER = {"search.plan._suits_paths": lambda *_: False}
NO_TRACE = {"search.plan._FUEL": 0, "search.plan._FUEL_PER_LETTER": 0, "search.paths._FUEL": 0}
SHORT_TURNS = {
    "search.walk.LARGE": 0,
    "search.graph._PER_ENTRANCE": 2,
    "search.walk._TURN": 1,
    "search.walk._SLOW_TURN": 1,
    "search.graph._PER_TURN": 2,
}
METHODS = {
    "as planned": {},
    "walk": {"search.plan._suits_paths": lambda *_: True},
    "walk in short turns": SHORT_TURNS,
    "walk, then frontier": {
        **SHORT_TURNS,
        "search.walk._FREE_VISITS": 1,
        "search.walk._VISITS_PER_PLACE": 0,
        "search.walk._VISITS_PER_WORD": 0,
        "search.skim._VISITS_PER_PLACE": 0.1,
        "search.lines._FREE_STEPS": 5,
        "search.lines._STEPS_PER_PLACE": 0,
        "search.lines._STEPS_PER_TURN": 1,
    },
    "frontier and trace": FRONTIER,
    "trace, then proof": FRONTIER | NO_TRACE | {"search.plan._FUEL": 4},
    "frontier that counts blanks": FRONTIER | {"search.frontier._MOST_SUBSET_BITS": 0},
    "frontier of one layer": FRONTIER | {"search.frontier._MOST_BITS": 0},
    "proof": FRONTIER | NO_TRACE,
    "proof with no dash": FRONTIER | NO_TRACE | {"search.exact.proof.Proof._dash": lambda *_: ()},
    "proof in short turns": FRONTIER
    | NO_TRACE
    | {
        "search.exact.proof._STEPS_PER_LETTER": 1,
        "search.plan._TURN": 3,
        "search.plan._HELD_BITS": 100,
    },
    "sparse nodes, few kept": {
        "words.trie._WIDEST": 0,
        "words.trie._ROOM": 2,
        "words.trie._FEW_KEYS": 0,
    },
    "as for a long list": {"words.prefilter._FEW": 0, "words.index._MOST_SORTED_AT_ONCE": 0},
}


@contextmanager
def forced(changes):
    with ExitStack() as stack:
        for name, value in changes.items():
            stack.enter_context(patch(f"wordtrail.{name}", value))
        yield


@pytest.mark.parametrize("method", METHODS)
@quick
@given(puzzles())
def test_each_method_finds_the_best_path_of_every_word(method, case):
    board, game, words = case
    with forced(METHODS[method]):
        solver = Solver(Puzzle(board, game, words))
        assert solver.run()
    found = solver.take()
    assert {word: score for word, score, _ in found} == oracle.solve(board, game, words)
    assert all(oracle.paths(board, game, word)[path] == score for word, score, path in found)


@quick
@given(st.lists(st.text("eeek.", min_size=4, max_size=4), min_size=4, max_size=4), st.data())
def test_the_proof_prunes_no_real_path_from_a_maze(rows, data):
    board, game = make_board(rows), GAMES["four-way"]
    lengths = st.lists(st.integers(0, 7), min_size=2, max_size=2)
    words = ["e" * n for n in range(5, 17)] + ["k".join("e" * n for n in data.draw(lengths))]
    with forced(METHODS["proof with no dash"]):
        assert find_words(rows, words, diagonals=False) == sorted(oracle.solve(board, game, words))


@given(puzzles(), st.booleans(), st.sampled_from(list(METHODS)))
def test_find_words_needs_no_paths(case, diagonals, method):
    board, _, words = case
    game = GAMES["eight-way" if diagonals else "four-way"]
    with forced(METHODS[method]):
        found = find_words(board.faces, words, diagonals=diagonals)
    assert found == sorted(oracle.solve(board, game, words))


@given(puzzles(), st.sampled_from(list(METHODS)))
def test_a_stopped_search_is_true_as_far_as_it_goes(case, method):
    board, game, words = case
    expected, found = oracle.solve(board, game, words), []
    with forced(METHODS[method]):
        solver = Solver(Puzzle(board, game, Lexicon(words[1:]), include=words[:1]))
        done = False
        while not done:
            done = solver.run(0)
            found += [(word, score) for word, score, _ in solver.take()]
            assert expected.keys() - dict(found).keys() <= set(solver.undecided())
            assert not expected.keys() & set(solver.missing())
            assert 0 <= solver.progress <= 1
    assert sorted(found) == sorted(expected.items())
    assert solver.progress == 1
    assert sorted((word, score) for word, score, _ in solver.solution().words) == sorted(found)


@pytest.mark.parametrize("changes", [{}, NO_TRACE], ids=["trace", "proof"])
class TestQueries:
    @quick
    @given(puzzles(most_words=1), st.integers(1, 5), st.data())
    def test_paths_come_best_first(self, changes, case, limit, data):
        board, game, (word,) = case
        cells = st.none() | st.integers(0, len(board.tiles) - 1)
        through, start = data.draw(cells), data.draw(cells)
        with forced(changes):
            paths = finish(paths_of(Puzzle(board, game, []), word, limit, through, start))
        scores = {
            path: score
            for path, score in oracle.paths(board, game, word).items()
            if through in (None, *path) and start in (None, path[0])
        }
        expected = scores
        if game.moves == "straight":
            expected = {frozenset(path): scores[path] for path in sorted(scores, key=scores.get)}
        assert len(set(paths)) == len(paths)
        assert [scores[path] for path in paths] == sorted(expected.values(), reverse=True)[:limit]

    @quick
    @given(puzzles(most_words=3), st.data())
    def test_tiles_know_their_words(self, changes, case, data):
        board, game, words = case
        puzzle, cell = Puzzle(board, game, words), data.draw(st.integers(0, len(board.tiles) - 1))
        paths = {word: oracle.paths(board, game, word) for word in words}
        users = [
            [word for word in words if any(at in path for path in paths[word])]
            for at in range(len(board.tiles))
        ]
        with forced(changes):
            assert finish(heat(puzzle, words)) == list(map(len, users))
            passing = dict(finish(words_at(puzzle, words, cell, start=False)))
            starting = dict(finish(words_at(puzzle, words, cell, start=True)))
        assert list(passing) == users[cell]
        assert all(cell in path and path in paths[word] for word, path in passing.items())
        assert list(starting) == [w for w in words if any(path[0] == cell for path in paths[w])]
        assert all(path[0] == cell and path in paths[word] for word, path in starting.items())


@given(puzzles())
def test_straight_lines_give_each_occurrence_once(case):
    board, game, words = case
    game = game._replace(moves="straight")
    for word, paths in finish(occurrences(Puzzle(board, game, words), words)).items():
        expected = oracle.paths(board, game, word)
        assert set(paths) <= expected.keys()
        assert sorted(map(sorted, paths)) == sorted(map(sorted, set(map(frozenset, expected))))


@given(puzzles())
def test_every_reason_is_true(case):
    board, game, words = case
    for word in words:
        kind, _, path, _ = finish(why_not(Puzzle(board, game, words[::2]), word))
        paths = oracle.paths(board, game, word)
        freely = oracle.paths(board, game._replace(moves="eight"), word)
        assert (kind == "short") == (len(word) < game.shortest)
        if kind in ("found", "unlisted"):
            assert paths[path] == max(paths.values())
            assert (kind == "found") == (word in words[::2])
        elif kind != "short":
            assert not paths
            assert bool(freely) == (kind in ("diagonal", "bend")) == (path in freely)
        if kind in ("twice", "breaks"):
            assert bool(oracle.readings(board, game.moves, word, reuse=True)) == (kind == "twice")
            starts = [oracle.paths(board, game, word[:n]) for n in range(1, len(word))]
            assert path in [[()], *filter(None, starts)][-1]
