"""Fitting and scoring the Strands solver's weights, and the tables made from them."""

import math

import pytest

from sitebuild.strands import fit, score
from sitebuild.strands.puzzles import read_puzzles
from wordtrail.strands import knowledge


def test_the_fit_recovers_the_shares_that_were_drawn():
    words = {"cat": ("animal",), "dog": ("animal",), "the": (), "and": ()}
    weights = fit.fit(words, ["cat"] * 900 + ["the"] * 100 + ["unknown"])
    assert math.exp(-weights["base"]) == pytest.approx(0.05, abs=0.005)
    assert math.exp(-weights["base"] - weights["animal"]) == pytest.approx(0.45, abs=0.01)


def test_scoring_counts_hits_and_names_misses(tmp_path, capsys):
    (file := tmp_path / "puzzles.tsv").write_text(
        "board\ttheme_words\tspangram\n"
        "cherry ...... plum..\tplum\tcherry\n"
        "cherry ...... plum..\tlump\tcherry\n"
    )
    score.report(read_puzzles(file, None), with_count=True)
    report = capsys.readouterr().out
    assert "Wanted lump [cherry], and gave plum [cherry]" in report
    assert "The spangram too: 1 of 2 (50%)" in report
    assert [puzzle.themes for puzzle in read_puzzles(file, 2)] == [["lump"]]
    file.write_text("board\nabcd\n")
    with pytest.raises(SystemExit, match="no column 'theme_words'"):
        read_puzzles(file, None)


def test_the_tables_line_up_with_the_words():
    tiger, lion, sofa, the = map(knowledge.facts, ["tiger", "lion", "sofa", "the"])
    assert tiger.cost < the.cost
    assert the.part < tiger.part
    like_lion, like_sofa = (
        knowledge.likeness(tiger.topics, frozenset(f.topics)) for f in (lion, sofa)
    )
    assert like_lion > like_sofa
    assert knowledge.facts(knowledge.words().keys[-1])
