"""`wordtrail check`, and the options of Strands."""

import json

import pytest

from wordtrail.cli import main
from wordtrail.cli.many import split_boards
from wordtrail.games import GAMES

BOARD = "pers/latg/sine/ters"


@pytest.fixture
def check(capsys):
    def run(*arguments):
        status = main(["check", *map(str, arguments)])
        return status, "".join(capsys.readouterr())

    return run


def test_hints_give_no_word_away_until_asked(check):
    arguments = BOARD, "--found", "plate", "--pattern", "pla??"
    assert "plant" not in check(*arguments)[1]
    assert "plant" in check(*arguments, "--reveal")[1]


def test_players_from_files_and_from_the_line(check, tmp_path):
    (file := tmp_path / "a=b.txt").write_text("plate\nsine\n")
    _, text = check(BOARD, "--found", file, "--found", f"B={file}", "--found", "pat", "--json")
    answer = json.loads(text)
    scores = [(player["name"], player["score"]) for player in answer["players"]]
    assert scores == [("Player 1", 0), ("B", 0), ("Player 3", 1)]
    assert answer["winners"] == ["Player 3"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([BOARD], "--found"),
        ([BOARD, "--found", "missing.txt"], "Cannot read “missing.txt”"),
        ([BOARD, "--found", "A=pat", "--found", "A=sin"], "Two players"),
        (["--found", "-"], "Standard input"),
    ],
)
def test_bad_input_is_one_line(check, arguments, message):
    status, text = check(*arguments)
    assert (status, text.count("\n")) == (2, 1)
    assert message in text


def test_count_is_for_strands_alone(capsys):
    assert main(["solve", BOARD, "--count", "3"]) == 2
    assert main(["solve", BOARD, "--game", "strands", "--count", "0"]) == 2
    assert "from 1 to 4" in capsys.readouterr().err


def test_only_squaredle_speaks_of_bonus_words(check):
    assert "less common" in check(BOARD, "--found", "pat")[1]
    assert "likely bonus" in check(BOARD, "--found", "pat", "--game", "squaredle")[1]


def test_a_table_is_offered_no_coarse_word(check):
    arguments = "sh/ti", "--found", "hit", "--found", "sit"
    assert "shit" not in check(*arguments)[1]
    assert "shit" in check(*arguments, "--reveal")[1]


def test_a_strands_solution_is_not_buried(capsys):
    main(["solve", "aneco/ltmem/epnot/ctooo/aibru/psret", "--game", "strands"])
    text = capsys.readouterr().out
    assert "planet" in text
    assert text.count("\n") < 20


@pytest.mark.parametrize("game", ["boggle", "super-big-boggle", "strands"])
def test_rolls_in_a_stack_are_separate_boards(capsys, game):
    rolls = []
    for seed in "123":
        main(["roll", "--seed", seed, "--game", game])
        rolls.append(capsys.readouterr().out)
    assert split_boards("".join(rolls), GAMES[game]) == [roll.rstrip("\n") for roll in rolls]
