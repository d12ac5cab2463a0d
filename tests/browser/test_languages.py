"""Other languages in the page."""

import re

import pytest
from playwright.sync_api import expect

from wordtrail import solve


@pytest.mark.parametrize(
    ("code", "board", "word"),
    [("fr", "elev/taer/chis/noum", "élève"), ("de", "türe/ahns/glie/bodk", "Tür")],
)
def test_solving_rolling_and_practising(app, code, board, word):
    app.follow(f"#board={board}&game=boggle").options().select("Language", code)
    assert app.fields("language=")["language"] == code
    expected = solve(board, language=code)
    assert sorted(app.reload().words) == sorted(found.word for found in expected.words)
    assert word.lower() in app.text("#results").lower()
    expect(app.page.locator("#caption-remark")).to_contain_text("English only")

    app.press("Practise").page.get_by_label("Rich in words").check()
    rolled = [row.split() for row in app.press("Roll a board").board]
    best = solve(rolled, language=code).words[0]
    app.type(f"{best.word}\n").press("Finish")
    expect(app.page.locator("#view h2").first).to_contain_text(f"{best.score} of ")


def test_spellings_that_fold_together_are_all_shown_and_score_once(app):
    app.follow("#board=ele/xev&game=boggle&words=élève,élevé")
    assert (app.text("#results"), app.text("#summary")) == ("élève / élevé", "1 word · 2 points")


def test_the_likely_language_is_offered(new_app):
    app = new_app(locale="nl-BE").open().press("Use Dutch words")
    assert app.text("#list-name") == "Built-in Dutch"
    assert "año" in app.paste("AÑO\nSER").press(re.compile("Use Spanish")).words
