/** Whatever a person does, and in whatever order, nothing that they made is gone unless they deleted it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { createBrowser, LONGEST_IN_DOCUMENT, listOf, settle } from "./browser.js";

// Whole in a link; in the document but only named in a link; and stored apart.
const SIZES = [3, 1200, LONGEST_IN_DOCUMENT + 1];
const wordsFor = (n) => Array.from({ length: SIZES[n % 3] }, (_, at) => `list${n}word${at}`);
/** A list keeps its first word through every edit here, so that word says which list it is. */
const familyOf = (words) => words[0];

const pick = (items, n) => items[n % items.length];

/** Each does something as a person would, and tells the model what that person now has. */
const ACTIONS = {
  type: ({ app }, n) => app.change({ rows: [[..."abcdefg"].slice(0, 1 + (n % 7))] }),
  paste({ app, lists }, n) {
    app.paste(wordsFor(n), n % 2 ? "Club" : "");
    lists.add(familyOf(wordsFor(n)));
  },
  edit({ app }, n) {
    const words = app.doc.value.list?.words;
    if (!words) return;
    const [contents] = listOf([...words, `more${n}`]);
    const before = app.lists.saved.value.length;
    const wasSaved = app.lists.saved.value.some(({ key }) => key === app.doc.value.list.key);
    app.typeList(contents);
    assert.equal(app.lists.saved.value.length, before + !wasSaved, "an edit makes no second list");
    assert.deepEqual(app.lists.latest(app.doc.value.list).words, contents.words);
  },
  typeOver({ app, lists }, n) {
    app.typeList(listOf(wordsFor(3 * n))[0]);
    lists.add(familyOf(wordsFor(3 * n)));
  },
  backspaceAll({ app }) {
    const { list } = app.doc.value;
    if (list?.words?.length !== 3) return;
    const text = list.words.join("\n");
    for (let end = text.length - 1; end > 0; end -= 2)
      app.typeList(listOf(text.slice(0, end).trim().split("\n"))[0]);
    app.typeList(null);
    assert.deepEqual(app.lists.latest(list).words, list.words);
  },
  rename: ({ app }, n) => app.doc.value.list?.key && app.editList({ name: `Name ${n % 2}` }),
  useBuiltIn: ({ app }) => app.change({ list: null }),
  choose: ({ app }, n) => app.change({ list: pick(app.lists.saved.value, n) ?? null }),
  async deleteList({ app, lists }, n) {
    const list = pick(app.lists.saved.value, n);
    if (!list) return;
    lists.delete(familyOf(await app.wordsOf(list)));
    await app.deleteList(list);
    assert.notEqual(app.doc.value.list?.key, list.key);
  },
  copyLink: ({ app, links }) => links.push(app.address.value),
  openLink: ({ app, links }, n) => app.links.open(pick(links, n)),
  undo: ({ app }) => app.undo(),
  redo: ({ app }) => app.redo(),
  play: ({ app }) => app.rounds.play(app.doc.value, 0),
  accept: ({ app }) => app.rounds.accept(),
  score({ app }, n) {
    const round = app.rounds.current.value;
    if (round?.phase === "playing") app.rounds.score(round.id, [`find${n}`, 1]);
  },
  finish({ app, rounds, links }) {
    app.rounds.finish();
    const round = app.rounds.current.value;
    if (!round) return;
    rounds.set(round.id, round.found.length);
    links.push(`${app.address.value}&view=practise&seconds=0&beat=${round.found.length}`);
  },
  async deleteRound({ app, rounds }, n) {
    const round = pick(app.rounds.saved.value, n);
    if (round) await app.rounds.remove(round);
    rounds.delete(round?.id);
  },
  async reload(world) {
    const before = world.app.address.value;
    world.app = await world.app.reload();
    assert.equal(world.app.address.value, before);
  },
  async switchTab(world) {
    [world.app, world.other] = [world.other, world.app];
    await world.app.refresh();
  },
};

async function check({ browser, lists, rounds }) {
  const app = await browser.open();
  const saved = await Promise.all(app.lists.saved.value.map(app.wordsOf));
  for (const family of lists) assert.ok(saved.map(familyOf).includes(family), `${family} is gone`);
  const names = app.lists.saved.value.map(({ name }) => name).filter(Boolean);
  assert.equal(new Set(names).size, names.length, "two lists have one name");
  for (const [id, count] of rounds) {
    const round = app.rounds.saved.value.find((each) => each.id === id);
    assert.ok(round?.found.length >= count, "a finished round is gone");
  }
}

test("no list or finished round is ever lost", async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(8)), {
    maxLength: 40,
    size: "max",
  });
  const property = fc.asyncProperty(steps, async (chosen) => {
    const browser = createBrowser();
    const links = ["#board=ca/ts&words=cats,acts", "#board=CA/TS&list=Theirs&count=9000&id=0123"];
    const [app, other] = [await browser.open(), await browser.open()];
    const world = { browser, app, other, links, lists: new Set(), rounds: new Map() };
    for (const [name, n] of chosen) {
      await ACTIONS[name](world, n);
      await settle();
      world.app.storeVisit(world.app.address.value, "");
      await check(world);
      await world.app.refresh();
    }
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 300) });
});
