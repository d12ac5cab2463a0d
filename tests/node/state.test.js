/** Links, lists, rounds and the editor, one behaviour at a time. */
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { createEditor } from "../../static/board/editor.js";
import { sampleDoc } from "../../static/state/document.js";
import { writeLink } from "../../static/storage/link.js";
import { wrapped } from "../../static/storage/records.js";
import { createBrowser, listOf, release, settle } from "./browser.js";

const many = (count) => Array.from({ length: count }, (_, at) => `word${at}`);
const names = (app) => app.lists.saved.value.map(({ name }) => name).sort();

test("a link gives a friend all that decides the answer", async () => {
  const word = fc.stringMatching(/^[a-z,\\&=%+#é]+( [a-z]+)?$/);
  const words = (minLength) => fc.uniqueArray(word, { minLength, maxLength: 3 });
  const row = fc.array(fc.constantFrom("a", "é", "", ".", "?"), { minLength: 2, maxLength: 2 });
  const docs = fc.record({
    rows: fc.array(row, { minLength: 1, maxLength: 3 }),
    game: fc.constantFrom("boggle", "strands"),
    directions: fc.constantFrom(null, "four"),
    shortest: fc.constantFrom(null, 5),
    accents: fc.constantFrom(null, true, false),
    language: fc.constantFrom(null, "fr"),
    vocabulary: fc.constantFrom(...release.vocabularies),
    locked: words(0),
    ruledOut: words(0),
    rejected: words(0),
    themeWords: fc.constantFrom(null, 7),
  });
  const property = fc.asyncProperty(docs, fc.option(words(1)), async (fields, listed) => {
    const doc = { ...sampleDoc(release), ...fields, list: listed && listOf(listed)[0] };
    const opened = (await createBrowser().open(writeLink(doc))).doc.value;
    assert.deepEqual(opened.list?.words, listed ?? undefined);
    const vocabulary = listed ? opened.vocabulary : doc.vocabulary;
    assert.deepEqual({ ...opened, list: null }, { ...doc, vocabulary, list: null });
  });
  await fc.assert(property, { seed: 1 });
});

test("a list too long for its link is found again by it, even after an edit", async () => {
  let app = await createBrowser().open();
  app.paste(many(1000));
  const link = app.address.value;
  assert.doesNotMatch(link, /words=/);
  await app.links.open("#board=ab/cd&words=cab");
  app = await app.reload();
  await app.links.open(link);
  assert.deepEqual(app.doc.value.list.words, many(1000));

  app.typeList(listOf(many(1001))[0]);
  await app.links.open(link);
  assert.deepEqual([app.doc.value.list.count, /edited/.test(app.message.value.text)], [1001, true]);
});

test("a list that a link only names is never saved, and gives way to its file", async () => {
  const [{ id }] = listOf(many(3000));
  const app = await createBrowser().open(`#board=ab/cd&list=Club&count=3000&id=${id}`);
  await settle();
  assert.deepEqual([names(app), JSON.parse(app.puzzle.value.spec).words], [[], null]);
  app.paste(many(3000), "Club");
  assert.deepEqual([names(app), JSON.parse(app.puzzle.value.spec).words], [["Club"], id]);
});

test("a deleted list stays deleted, and comes back with its file or an undo", async () => {
  let app = await createBrowser().open();
  app.paste(many(3000), "Club");
  await app.deleteList(app.doc.value.list);
  app.undo();
  await settle();
  assert.deepEqual(await (await app.reload()).wordsOf(app.doc.value.list), many(3000));
  await app.deleteList(app.doc.value.list);
  app = await app.reload();
  assert.deepEqual([app.doc.value.list, names(app)], [null, []]);
  app.paste(many(3000), "Club");
  assert.equal(app.puzzle.value.list.bytes.length, many(3000).join("\n").length);
});

test("added and rejected words stay with the list that they were made for", async () => {
  const app = await createBrowser().open();
  app.judge("plate", "rejected");
  app.paste(["plate", "oath"]);
  assert.deepEqual(app.doc.value.rejected, []);
  app.judge("pea", "added");
  app.typeList(listOf(["plate", "oath", "rain"])[0]);
  assert.deepEqual(app.doc.value.added, ["pea"]);
  app.change({ list: null, language: "fr" });
  assert.deepEqual([app.doc.value.added, app.doc.value.rejected], [[], []]);
  app.change({ language: null });
  assert.deepEqual([app.doc.value.added, app.doc.value.rejected], [[], ["plate"]]);
});

test("a friend's rejected words count on the friend's board alone, and can be restored", async () => {
  const app = await createBrowser().open("#board=ca/ts&reject=cat,act");
  app.judge("act", "");
  assert.deepEqual(app.doc.value.rejected, ["cat"]);
  await app.links.open("#board=ca/tz");
  assert.deepEqual(app.doc.value.rejected, []);
});

test("a round keeps the rules that it began with", async () => {
  const app = await createBrowser().open("#board=ca/ts&vocabulary=everyday");
  app.rounds.play(app.doc.value, 0);
  const { spec } = app.puzzle.value;
  app.judge("cat", "rejected");
  app.change({ vocabulary: "tournament", game: "ruzzle" });
  const again = await app.reload();
  assert.equal(again.puzzleFor(again.rounds.current.value.doc).spec, spec);
});

test("a round that is open in two tabs keeps the words of both", async () => {
  const browser = createBrowser();
  const one = await browser.open("#board=ca/ts");
  one.rounds.play(one.doc.value, 0);
  one.storeVisit(one.address.value, "");
  const other = await browser.open();
  const { id } = one.rounds.current.value;
  for (const [app, word] of [
    [one, "cat"],
    [other, "act"],
    [one, "cats"],
  ]) {
    app.rounds.score(id, [word, 1]);
    await settle();
    await Promise.all([one.refresh(), other.refresh()]);
  }
  for (const app of [one, other])
    assert.deepEqual(
      app.rounds.current.value.found.map(([word]) => word),
      ["cat", "act", "cats"],
    );
});

test("one's own challenge link shows one's result", async () => {
  const app = await createBrowser().open("#board=ca/ts");
  app.rounds.play(app.doc.value, 80);
  app.rounds.score(app.rounds.current.value.id, ["cats", 1]);
  app.rounds.finish();
  await app.links.open(writeLink(app.doc.value, { view: "practise", seconds: 80, beat: 1 }));
  assert.deepEqual(app.rounds.current.value.found, [["cats", 1]]);
});

test("a link that is waiting for Python survives a change of view and a reload", async () => {
  const app = await createBrowser().open("#board=CA/TS");
  app.view.value = "practise";
  const again = await app.reload();
  await settle().then(settle);
  assert.deepEqual(again.doc.value.rows, [
    ["c", "a"],
    ["t", "s"],
  ]);
});

test("a tile keeps its bonus, and a board its locks, when a letter is corrected", async () => {
  const app = await createBrowser().open();
  app.change({ rows: [["a:tw", "b:dl", "c"]], locked: ["cab"] });
  const editor = createEditor(app);
  editor.enter(["x", "y"]);
  editor.backspace();
  editor.enter(["z"]);
  assert.deepEqual([app.doc.value.rows, app.doc.value.locked], [[["x:tw", "z:dl", "c"]], ["cab"]]);
});

test("what version 1.0 stored opens as it did", async () => {
  const browser = createBrowser();
  const store = (name, value) =>
    browser.local.setItem(`wordtrail:${name}`, JSON.stringify(wrapped(value)));
  const rules = { game: "boggle", directions: null, shortest: null, accents: null };
  const doc = {
    rows: [
      ["c", "a"],
      ["qu", "t"],
    ],
    ...rules,
    list: null,
    locked: [],
    ruledOut: [],
  };
  const link = "#board=ca/(qu)t&game=boggle";
  store("last", { link, doc, view: "practise" });
  store("round", { link, phase: "over", seconds: 80, endsAt: 5, beat: null, found: [["cat", 1]] });
  store("setting:vocabulary", "everyday");
  store("setting:rejected", ["act"]);
  store("setting:sort", "length");
  const club = { id: "0123456789abcdef", name: "Club", count: 2, words: ["cat", "act"] };
  await browser.database.lists.set(club.id, wrapped(club));

  const app = await browser.open();
  const { rows, vocabulary, rejected } = app.doc.value;
  assert.deepEqual([rows, vocabulary, rejected], [doc.rows, "everyday", ["act"]]);
  assert.deepEqual([app.view.value, app.settings.sort], ["practise", "length"]);
  assert.deepEqual(
    app.rounds.saved.value.map((round) => [round.doc.rows, round.found]),
    [[doc.rows, [["cat", 1]]]],
  );
  app.change({ list: app.lists.saved.value[0] });
  assert.deepEqual([app.doc.value.list.words, app.doc.value.rejected], [club.words, ["act"]]);
  app.judge("act", "");
  app.paste(["act", "dog"]);
  assert.deepEqual(app.doc.value.rejected, []);
  app.change({ list: null });
  assert.deepEqual(app.doc.value.rejected, ["act"]);
});
