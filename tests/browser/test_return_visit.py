"""A return visit takes Python up from a snapshot, and never depends on one."""

import pytest

from wordtrail import solve

LINK = "#board=pers/latg/sine/ters&game=boggle"
WORDS = sorted(found.word for found in solve("pers/latg/sine/ters").words)
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15"

# Waits for the snapshot, and rewrites it. A heading that is changed in it shows whether it is used.
ALTER = """async ({ text = "+ letters", label, isDamaged }) => {
  const cache = await caches.open(`wordtrail-snapshot:${location.pathname}`);
  const patience = AbortSignal.timeout(20000);
  let kept;
  while (!(kept = await cache.match("snapshot")) || kept.headers.has("Altered")) {
    patience.throwIfAborted();
    await new Promise((done) => setTimeout(done, 50));
  }
  const bytes = new Uint8Array(await kept.arrayBuffer());
  const at = new TextDecoder("latin1").decode(bytes).indexOf(`${text}\\0`);
  if (at >= 0) bytes.set(new TextEncoder().encode(text.toUpperCase()), at);
  const numbers = new Int32Array(bytes.buffer);
  numbers[0] -= numbers.reduce((sum, number) => (sum + number) | 0);
  if (isDamaged) bytes.fill(7, 2e6);
  const headers = { Label: label ?? kept.headers.get("Label"), Altered: "yes" };
  await cache.put("snapshot", new Response(bytes, { headers }));
  return at >= 0;
}"""


def is_from_snapshot(app):
    assert sorted(app.words) == WORDS
    return "+ LETTERS" in app.text("#app")


def test_python_is_taken_up_where_it_had_started(anywhere):
    app = anywhere.open(LINK)
    assert app.page.evaluate(ALTER, {})
    assert not is_from_snapshot(app)
    assert is_from_snapshot(app.reload())
    assert "chat" in app.follow("#board=ch/at&language=fr").words
    assert app.errors == []


def test_an_iphone_which_runs_other_code_has_its_own_snapshot(new_app):
    app = new_app(user_agent=IPHONE).open(LINK)
    assert app.page.evaluate(ALTER, {})
    assert is_from_snapshot(app.reload())
    other = {"userAgent": "Mozilla/5.0 (X11; Linux x86_64)"}
    app.page.context.new_cdp_session(app.page).send("Emulation.setUserAgentOverride", other)
    assert not is_from_snapshot(app.reload())


@pytest.mark.parametrize("fault", [{"label": "another release"}, {"isDamaged": True}])
def test_a_snapshot_that_will_not_do_is_replaced(new_app, fault):
    app = new_app().open(LINK)
    app.page.evaluate(ALTER, fault)
    assert not is_from_snapshot(app.reload())
    assert app.page.evaluate(ALTER, {})
    assert is_from_snapshot(app.reload())


def test_a_snapshot_holds_neither_the_persons_words_nor_their_luck(new_app):
    app = new_app().open("#board=ca/ts&words=cats,mysecretword")
    assert not app.page.evaluate(ALTER, {"text": "mysecretword"})
    tabs = [new_app(app.page.context).open(LINK) for _ in range(2)]
    rolls = {tuple(tab.press("Practise").press("Roll a board").board) for tab in tabs}
    assert len(rolls) == 2
