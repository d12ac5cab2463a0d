"""The bridge, called as the worker calls it."""

import json

import pytest
from hypothesis import given, settings

import oracle
from puzzles import puzzles
from wordtrail import bridge, solve
from wordtrail.board import make_board
from wordtrail.bridge.reading import rows_of
from wordtrail.search import textbook
from wordtrail.search.grid import Grid

EVERYTHING = {"sort": "length", "text": "", "length": 0, "cell": None, "isStart": False}


def call(op, data=None, **arguments):
    bridge.start(1, op, json.dumps(arguments), data)
    while True:
        text, is_last, sent = bridge.step(1, 1)
        if is_last:
            reply = json.loads(text)
            return reply.get("error") or reply["result"] | ({"bytes": sent} if sent else {})


def puzzle(rows, words=None, game="boggle", **changes):
    spec = {"rows": rows_of(make_board(rows)), "words": words, "game": game}
    spec |= dict.fromkeys(["directions", "shortest", "accents"])
    spec |= {"vocabulary": "tournament", "offensive": False, "rejected": [], "added": []}
    return json.dumps(spec | changes)


def described(board, game, words):
    return puzzle(rows_of(board), words, game.id, directions=game.moves, shortest=game.shortest)


def answer(spec, seconds=60, offset=0, limit=1000, **how):
    return call(
        "solve", puzzle=spec, seconds=seconds, offset=offset, limit=limit, **EVERYTHING | how
    )


def words_in(reply):
    return [entry[0] for group in reply["groups"] for entry in group["entries"]]


@pytest.mark.parametrize("sort", ["length", "score", "alphabet", "swipe"])
def test_pages_make_up_the_whole_answer(sort):
    rows = ["stor", "enam"]
    whole = answer(puzzle(rows), sort=sort)
    pages = [
        answer(puzzle(rows), sort=sort, offset=at, limit=7) for at in range(0, whole["count"], 7)
    ]
    assert [word for page in pages for word in words_in(page)] == words_in(whole)
    assert sorted(words_in(whole)) == sorted(found.word for found in solve(rows).words)
    assert sum(group["score"] for group in whole["groups"]) == whole["score"] == solve(rows).score


def test_a_paused_search_names_its_words_and_can_go_on():
    spec = puzzle(["ca", "ts"], ["cats", "acts", "tact"])
    paused = answer(spec, seconds=0)
    assert paused["status"] == "paused"
    assert {"acts", "cats"} <= set(paused["undecided"]["words"])
    assert words_in(answer(spec)) == ["acts", "cats"]


def test_a_long_list_crosses_as_bytes():
    text = "\ufeffCats\r\n" + "\r\n".join(
        "x" * (n % 9 + 1) + "yz"[n % 2] * (n // 9 % 200) for n in range(1800)
    )
    reading = call("read", text.encode(), game="boggle", kind="words")
    assert "words" not in reading["list"]
    bridge.keep_list(reading["list"]["id"], reading["bytes"])
    assert words_in(answer(puzzle(["ca", "ts"], reading["list"]["id"]))) == ["Cats"]


def test_refusals_are_replies():
    assert "Row 2" in call("read", b"abcd\nefg\nijkl", game="boggle")
    assert "not a tile" in call("tile", face="a%", value="", bonus="")
    assert call("tile", face="CH", value="9", bonus="tw") == {"tile": "ch:9:tw"}


def test_the_table_is_safe_for_a_spreadsheet():
    spec = puzzle(["ca", "fe"], ["-cafe", "face", "Éca"])
    table = call("export", puzzle=spec, format="csv", **EVERYTHING)["bytes"].decode("utf-8-sig")
    assert [line.split(",")[0] for line in table.splitlines()] == ["word", "'-cafe", "face", "Éca"]


@settings(max_examples=60)
@given(puzzles())
def test_a_swipe_scores_just_when_it_is_a_path_of_a_word(case):
    board, game, words = case
    spec = described(board, game, words)
    scores = {w: oracle.paths(board, game, w) for w in words if len(w) >= game.shortest}
    loose = game._replace(moves="eight")
    for path in sorted({path for word in words for path in oracle.paths(board, loose, word)})[:8]:
        reply = call("guess", puzzle=spec, taken=[], path=path)
        fitting = {word: paths[path] for word, paths in scores.items() if path in paths}
        assert reply["score"] == (fitting[reply["word"]] if fitting else None)
        assert call("guess", puzzle=spec, taken=words, path=path)["score"] is None


@settings(max_examples=80)
@given(puzzles())
def test_the_lesson_finds_what_the_solver_finds(case):
    board, game, words = case
    spec = described(board, game, words)
    lesson = call("lesson", puzzle=spec)
    if all(len(word) < game.shortest for word in words):
        assert "no words" in lesson
        return
    spelled = [""]
    for node in lesson["nodes"][1:]:
        spelled.append(spelled[node["parent"]] + node["letter"])
    found = [step for step in lesson["steps"] if step["kind"] == "Word found"]
    traced = {spelled[step["node"]] for step in found}
    expected = set(words_in(answer(spec)))
    assert traced <= expected if lesson["steps"][-1]["kind"] != "Done" else traced == expected
    assert all(tuple(s["path"]) in oracle.paths(board, game, spelled[s["node"]]) for s in found)


@settings(max_examples=40)
@given(puzzles())
def test_the_three_methods_agree(case):
    board, game, words = case
    words = {word for word in words if len(word) <= 3}
    grid = Grid(board, game.moves, accents=False)
    for method in textbook.every_path, textbook.word_by_word, textbook.with_trie:
        found = {move.letters for move in method(grid, words) if move.kind == "found"}
        assert found == {word for word in words if oracle.paths(board, game, word)}


def test_steps_are_looks_at_a_tile():
    # On "ab": every path looks at a, ab, b, ba and twice at a tile in use.
    counts = call("compare", puzzle=puzzle(["ab"], ["ab", "aa"], "four-way"))["counts"]
    assert [count["steps"] for count in counts] == [6, 5, 4]
