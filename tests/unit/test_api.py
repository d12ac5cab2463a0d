"""The public functions, as a programmer would call them."""

import copy
import json
import random

import pytest

import oracle
from wordtrail import InputError, Lexicon, OutOfTime, find_words, solve, why_not
from wordtrail.board import make_board
from wordtrail.games import GAMES
from wordtrail.languages import ENGLISH

BOARD = ["oaan", "etae", "ihkr", "iflv"]


def words_of(solution):
    return [found.word for found in solution.words]


def test_find_words_is_sorted_and_leaves_its_arguments_alone():
    board, words = [list(row) for row in BOARD], ["oath", "pea", "eat", "rain", "oath"]
    before = copy.deepcopy((board, words))
    assert find_words(board, words, diagonals=False) == ["eat", "oath"]
    assert (board, words) == before


@pytest.mark.parametrize("board", [[], [[]], [""]])
def test_nothing_is_on_an_empty_board(board):
    assert find_words(board, ["a"], diagonals=True) == []


@pytest.mark.parametrize("prepare", [list, iter, set, Lexicon])
def test_any_collection_of_words_will_do(prepare):
    assert find_words(BOARD, prepare([]), diagonals=True) == []
    assert find_words(BOARD, prepare(["", "-", "Oath"]), diagonals=True) == ["Oath"]


@pytest.mark.parametrize("words", ["oath", b"oath", 7, None, ["oath", None]])
def test_what_is_not_a_list_of_words_is_refused(words):
    with pytest.raises(InputError, match="string"):
        find_words(BOARD, words, diagonals=True)


@pytest.mark.parametrize(
    "option",
    [{"min_length": 0}, {"directions": "up"}, {"vocabulary": "all"}, {"time_limit": -1}],
)
def test_a_bad_option_is_refused(option):
    with pytest.raises(InputError):
        solve(BOARD, **option)


def test_a_word_is_spelled_as_first_listed():
    words = ["Cafe\u0301", "CAFE", "café", "fa-ce"]
    assert find_words(["ca", "fe"], words, diagonals=True) == ["CAFE", "Café", "fa-ce"]
    assert len(Lexicon(["Cat", "cat", "c a t", ""])) == 1


def test_accents_count_when_the_board_has_one():
    words = Lexicon(["año", "ano"])
    assert words_of(solve(["añ", "xo"], words)) == ["año"]
    assert words_of(solve(["an", "xo"], words, accents=True)) == ["ano"]
    assert words_of(solve(["an", "xo"], words)) == ["año"]


@pytest.mark.parametrize("prepare", [list, Lexicon, lambda words: Lexicon(words, lazy=True)])
def test_an_entry_of_over_256_letters_is_skipped_and_named(prepare):
    solution = solve(["a" * 17] * 17, prepare(["a" * 256, "a" * 257]))
    assert words_of(solution) == ["a" * 256]
    assert solution.notes[0].startswith("Skipped 1 entry of over 256 letters: “aaa")


def test_a_blank_stands_only_for_a_letter():
    solution = solve([["c", "?", "t/p"]], ["cat", "c&t", "cöp"], accents=True)
    assert solution.blanks == {"cat": {(0, 1): "a", (0, 2): "t"}, "cöp": {(0, 1): "ö", (0, 2): "p"}}


def test_a_blank_is_not_used_where_a_letter_will_do():
    assert solve(["?c?", "?at"], ["cat"]).blanks == {}


@pytest.mark.parametrize("arrange", [sorted, list, lambda words: [w.title() for w in words]])
@pytest.mark.parametrize("letters", ["aeinrst", "абвгд", "aeénñt"])
def test_a_long_list_is_sifted_without_loss(arrange, letters):
    rng = random.Random(1)
    rows = ["".join(rng.choices(letters, k=3)) for _ in range(3)]
    words = ["".join(rng.choices(letters + "x", k=rng.randint(1, 6))) for _ in range(1500)]
    expected = oracle.solve(make_board(rows), GAMES["four-way"], set(words))
    found = find_words(rows, arrange(words), diagonals=False)
    assert [word.lower() for word in found] == sorted(expected)


def test_time_running_out_is_never_a_short_list():
    words = ["e" * 26, "e" * 9, "e" * 25]
    with pytest.raises(OutOfTime, match="undecided") as late:
        find_words(["eeeee"] * 5, words, diagonals=True, time_limit=0)
    assert sorted(late.value.found + late.value.undecided) == ["e" * 9, "e" * 25]
    assert solve(["eeeee"] * 5, words, time_limit=0).undecided == ["e" * 9, "e" * 25]


@pytest.mark.parametrize(
    ("game", "scores"),
    [
        ("boggle", [1, 2, 11]),
        ("super-big-boggle", [1, 2, 20]),
        ("word-hunt", [400, 800, 3000]),
        ("ruzzle", [11, 17, 64]),
        ("wordament", [13, 21, 97]),
        ("squaredle", [0, 0, 0]),
    ],
)
def test_scores(game, scores):
    solution = solve(["abcdefghij"], ["abcd", "abcde", "abcdefghij"], game=game)
    assert sorted(found.score for found in solution.words) == scores
    assert solution.score == sum(scores)


def test_the_json_form():
    answer = solve("qi/te", ["Quit", "quiz"]).to_dict()
    assert json.loads(json.dumps(answer)) == answer
    assert answer == {
        "board": [["qu", "i"], ["t", "e"]],
        "game": "boggle",
        "language": "en",
        "score": 1,
        "words": [{"word": "Quit", "score": 1, "path": [[0, 0], [0, 1], [1, 0]]}],
        "undecided": [],
        "complete": True,
        "notes": ["Read Q as the Qu die."],
        "hidden": {"offensive": 0, "rare": 0, "rejected": 0},
        "missing": ["quiz"],
    }


def test_a_pasted_problem_chooses_the_game_unless_one_is_given():
    text = 'board = [["a","b"],["c","d"]], words = ["abd","adb"]'
    solution = solve(text)
    assert (solution.game, words_of(solution)) == ("four-way", ["abd"])
    assert any("four-way" in note for note in solution.notes)
    assert words_of(solve(text, game="boggle")) == ["abd", "adb"]


def test_straight_lines_give_occurrences_and_leftovers():
    solution = solve(["level", "hiv.e", "xyett"], ["eve", "let", "cat"], game="straight")
    assert solution.occurrences == {
        "eve": [((0, 1), (0, 2), (0, 3))],
        "let": [((0, 4), (1, 4), (2, 4))],
    }
    assert (solution.leftovers, solution.missing) == ("lhivxyet", ["cat"])


def test_filters_hide_and_count_built_in_words():
    board = ["pers", "latg", "sine", "ters"]
    every, common = solve(board), solve(board, vocabulary="everyday")
    assert words_of(common) == [word for word in words_of(every) if ENGLISH.level(word) == 0]
    assert common.hidden["rare"] == len(every.words) - len(common.words) > 0
    changed = solve(board, vocabulary="everyday", exclude=["Plate"], include=["Pers", "PLANT"])
    assert set(words_of(changed)) ^ set(words_of(common)) == {"plate", "Pers"}
    assert changed.hidden["rejected"] == 1


def test_slurs_are_hidden_only_in_the_built_in_list():
    slur = max(ENGLISH.offensive(), key=lambda word: (len(word), word))
    assert slur not in words_of(solve([slur]))
    assert why_not([slur], slur).kind == "hidden"
    for options in {"offensive": True}, {"include": [slur]}, {"words": [slur]}:
        assert slur in words_of(solve([slur], **options))


@pytest.mark.parametrize(
    ("word", "options", "kind", "message"),
    [
        ("oath", {}, "found", "is on the board, for 1 point."),
        ("tae", {}, "unlisted", "is on the board, but not in this word list."),
        ("at", {}, "short", "is too short: a word needs at least 3 letters."),
        ("oath", {"exclude": ["oath"]}, "hidden", "because you said that your game rejects it."),
        ("pug", {}, "letter", "the board has no P, U or G."),
        ("loop", {"words": []}, "letter", "the board has no P."),
        ("loo", {}, "letter", "needs O 2 times, and the board has only 1."),
        ("hat", {"game": "four-way"}, "diagonal", "would need a diagonal move."),
        ("oath", {"game": "straight"}, "bend", "would have to bend, and words here run straight."),
        ("that", {}, "twice", "would need to use a tile twice."),
        ("oaf", {}, "breaks", "breaks off after 2 letters: nothing leads on from OA to F."),
    ],
)
def test_why_not(word, options, kind, message):
    verdict = why_not(BOARD, word, **{"words": ["oath"], **options})
    assert verdict.kind == kind
    assert verdict.message.startswith(f"“{word}” ")
    assert verdict.message.endswith(message)
