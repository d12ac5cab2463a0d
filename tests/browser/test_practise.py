"""Whole rounds of practice."""

from playwright.sync_api import expect

from wordtrail.languages import english

LINK = "#board=stor/enam/ldip/byuc&game=word-hunt"


def swipe(app, *cells):
    """Drag a finger through these tiles, passing well off their middles."""
    touch = app.page.context.new_cdp_session(app.page)
    for at, cell in enumerate(cells):
        box = app.tile(*cell).bounding_box()
        point = {"x": box["x"] + box["width"] * 0.65, "y": box["y"] + box["height"] * 0.55}
        kind = "touchMove" if at else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def feedback(app):
    return app.page.locator(".chosen[data-in=practise]")


def test_a_round_by_touch_survives_a_reload_and_ends_in_review(phone):
    phone.follow(LINK).press("Practise").press("Play this board")
    swipe(phone, (0, 0), (0, 1), (0, 2), (1, 1), (1, 0))
    expect(feedback(phone)).to_contain_text("✓ +800")
    swipe(phone, (0, 3), (1, 2), (2, 2), (2, 3), (2, 2), (1, 1))
    expect(feedback(phone)).to_contain_text("✓ +400")
    swipe(phone, (0, 0), (0, 1), (0, 2), (1, 1), (1, 0))
    expect(feedback(phone)).to_contain_text("already")
    swipe(phone, (3, 0), (3, 1), (3, 2), (3, 3))
    expect(feedback(phone)).to_contain_text("not in this word list")

    assert phone.paste("page\nword").board[0] == "s t o r"
    phone.reload()
    expect(phone.page.locator("#practise")).to_contain_text("2 words · 1,200 points")
    assert phone.words == []
    phone.press("Finish")
    expect(phone.page.locator("#practise h2").first).to_contain_text("1,200 of ")
    missed = phone.page.get_by_role("group", name="Missed words").get_by_role("button")
    words = missed.all_inner_texts()
    levels = [english.level(word) for word in words]
    assert (levels == sorted(levels), "stone" in words, "storm" in words) == (True, False, True)
    missed.nth(3).tap()
    assert phone.spelled == words[3]


def test_a_rolled_round_runs_out_of_time(new_app):
    app = new_app().open()
    app.page.clock.install()
    before = app.press("Practise").board
    app.page.get_by_label("Timer").select_option("80 seconds")
    app.page.get_by_label("Rich in words").check()
    assert app.press("Roll a board").board != before
    expect(app.page.get_by_role("timer")).to_contain_text("1:")
    app.page.clock.fast_forward(81_000)
    expect(app.page.locator("#practise")).to_contain_text("You found 0 of")


def test_a_challenge_shows_no_answers(new_app):
    app = new_app(permissions=["clipboard-read", "clipboard-write"]).open(LINK).press("Practise")
    app.page.get_by_label("Timer").select_option("No timer")
    app.press("Play this board").type("stone\nzzz\nrain\n").press("Finish")
    expect(app.press("Challenge a friend").page.locator("#notices")).to_contain_text("copied")
    link = app.page.evaluate("navigator.clipboard.readText()").removeprefix(app.url)
    assert "stone" not in link

    friend = new_app().open(link).reload()
    expect(friend.page.locator("#practise")).to_contain_text("Beat 1,200 points with no timer")
    assert (friend.words, friend.trail) == ([], [])
    friend.press("Start").type("storm\nblend\n").press("Finish")
    expect(friend.page.locator("#practise")).to_contain_text("You beat your friend by 400 points")
