"""Each game in the page, and the answers to "why not?"."""

import re

import pytest
from playwright.sync_api import expect

from wordtrail import solve
from wordtrail.games import GAMES
from wordtrail.languages import english

LETTERS = "stqrenamldipbyucaestrinoeldatsermighonwaterslupe"


@pytest.fixture
def checker(app):
    def check(word):
        app.page.get_by_label("Find or check a word").fill(word)
        verdict = app.page.locator("#verdict")
        expect(verdict).to_contain_text(f"“{word}”")
        return verdict.inner_text()

    return check


def test_every_game_takes_its_shapes_and_gives_the_solvers_answer(app):
    for game in GAMES.values():
        app.page.get_by_label("Game", exact=True).select_option(game.id)
        for shape in game.shapes:
            if shape.tile_count <= len(LETTERS) or shape is game.shapes[0]:
                letters = (LETTERS * 3)[: shape.tile_count]
                expected = solve(letters, game=game.id)
                app.paste(letters)
                outline = [re.sub(r"[a-z]+", "X", row).replace(" ", "") for row in app.board]
                assert outline == list(shape.rows), game.id
                assert sorted(app.words) == sorted(found.word for found in expected.words)
                assert (f"{expected.score:,} point" in app.text("#summary")) == bool(game.scoring)


def test_typing_steps_over_a_shapes_holes(app):
    app.page.get_by_label("Game", exact=True).select_option("word-hunt")
    app.press("Size and rules").press("Donut").type(LETTERS[:20])
    assert app.board == [". s t q .", "r e n a m", "l d . i p", "b y u c a", ". e s t ."]


def test_a_word_search_on_a_phone(phone):
    rows = ["catxtac", "hdogiel", "levello"]
    phone.follow(f"#board={'/'.join(rows)}&game=straight&words=cat,dog,level,emu")
    expect(phone.page.locator("#rings g")).to_have_count(4)
    hues = phone.page.locator("#rings g").evaluate_all("(all) => all.map((g) => g.style.cssText)")
    assert len(set(hues)) == 3
    expect(phone.page.locator("#leftovers p")).to_have_text("XHIELLO")
    expect(phone.page.locator("#missing")).to_contain_text("emu")

    phone.follow(
        "#board=" + "/".join(["x" * 30] * 29 + ["x" * 27 + "emu"]) + "&game=straight&words=emu"
    )
    corner = phone.tile(29, 29)
    expect(corner).to_be_in_viewport(ratio=0.9)
    phone.press("Larger tiles").word("emu").tap()
    expect(corner).to_be_in_viewport(ratio=0.9)
    assert corner.bounding_box()["width"] >= 30


def test_a_vast_board_is_whole_and_scrolls_to_the_word(app):
    rows = ["x" * 60] * 49 + ["x" * 57 + "emu"]
    app.paste("\n".join(rows) + "\n\nWords: emu, owl")
    expect(app.page.locator("[data-tile]")).to_have_count(3000)
    expect(app.tile(49, 59)).to_be_in_viewport()
    assert app.trail == [(49, 57), (49, 58), (49, 59)]


STRANDS = "carrot/otatop/celery/hsidar/turnip/cilrag/tomato/reppep"


def test_strands_spoils_nothing_until_asked(app):
    app.follow(f"#board={STRANDS}&game=strands")
    panel, rings = app.page.locator("#strands"), app.page.locator("#rings g")
    expect(panel).to_contain_text("Likeliest solution")
    assert (rings.count(), app.trail, panel.locator("li").count()) == (0, [], 0)
    expect(app.word("carrot")).to_be_hidden()

    app.press("Hint")
    assert (rings.count(), app.page.locator("[data-hint]").count()) == (0, 6)
    app.press("Show that word")
    assert (rings.count(), app.page.locator("[data-hint]").count()) == (1, 0)
    app.press("Reveal all")
    expect(panel).to_contain_text("spangram")
    assert (rings.count(), "CELERY" in panel.inner_text()) == (8, True)

    app.press("Rule out celery")
    assert "CELERY" not in panel.inner_text()
    app.press("Allow celery").page.get_by_label("A word you know is right").fill("turn")
    app.press("Lock")
    expect(app.button("Lock turn")).to_have_attribute("aria-pressed", "true")
    assert "TURNIP" not in panel.inner_text()
    app.page.get_by_label("A word you know is right").fill("zebra")
    expect(app.press("Lock").page.get_by_role("alert")).to_contain_text("zebra")
    assert "TURN" in app.press("Unlock zebra").text("#strands")
    app.press("Size and rules").press("Rotate")
    expect(app.button("Lock turn")).to_have_attribute("aria-pressed", "true")

    app.page.evaluate("() => { window.print = () => {} }")
    app.press("Share").press("Print puzzle and key")
    expect(app.page.locator("#paper li")).to_have_count(panel.locator("li").count())


def test_why_not_gives_the_true_reason(app, checker):
    app.follow("#board=stor/enam/ldip/byuc&game=boggle&directions=four")
    assert "for 2 points" in checker("blend")
    assert "too short" in checker("to")
    assert "no Z" in checker("zone")
    assert "diagonal" in checker("stone")
    assert "twice" in checker("toto")
    assert "after 3 letters" in checker("stop")
    assert app.spelled == "sto"
    assert "not in this word list" in checker("ydna")
    assert app.press("Add it").words == ["ydna"]


def test_vocabulary_slurs_and_rejected_words(app, checker):
    app.follow("#board=pers/latg/sine/ters&game=boggle")
    everything = app.words
    rare = next(word for word in everything if english.level(word) == 2)
    style = "(chip) => getComputedStyle(chip).fontStyle"
    assert app.word(rare).evaluate(style) != app.word("plate").evaluate(style)

    app.word("plate").click()
    assert "plate" not in app.press("My game rejects this word").reload().words
    app.page.get_by_text("Word list", exact=True).click()
    app.press("Restore plate").page.get_by_label("Vocabulary").select_option("everyday")
    assert set(app.settle().words) == {word for word in everything if english.level(word) == 0}
    assert "hidden" in checker(rare)
    app.page.get_by_label("Find or check a word").fill("")

    slur = min(word for word in english.offensive() if not english.level(word) and "q" not in word)
    assert slur not in app.follow(f"#board={slur}/&game=boggle").words
    expect(app.page.locator("#footnote")).to_contain_text("slur")
    assert app.follow(f"#board={slur}/&game=boggle&words={slur}").words == [slur]
    assert slur in app.follow(f"#board={slur}/&game=boggle").press("Show slurs").words
