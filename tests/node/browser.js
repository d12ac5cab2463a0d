/** A browser's storage and tabs, without the browser. */
import { createHash } from "node:crypto";
import { startVisit } from "../../static/state/visit.js";
import { createRecords } from "../../static/storage/records.js";

const game = (id, more) => ({ id, name: id, shortest: 3, moves: "eight", faces: {}, ...more });

export const release = {
  games: [game("boggle", { scored: true, faces: { q: "qu" } }), game("ruzzle"), game("strands")],
  languages: [{ code: "en" }, { code: "fr" }],
  vocabularies: ["everyday", "standard", "tournament"],
  signs: { ".": ".", "?": "?" },
  limits: { side: 250, letters: 256 },
};

export const LONGEST_IN_DOCUMENT = 2000;

/** What Python makes of these words. */
export function listOf(words) {
  const bytes = new TextEncoder().encode(words.join("\n"));
  const contents = {
    id: createHash("sha1").update(bytes).digest("hex").slice(0, 16),
    count: words.length,
  };
  return words.length > LONGEST_IN_DOCUMENT ? [contents, bytes] : [{ ...contents, words }];
}

export function area(items = new Map()) {
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

function table(items = new Map()) {
  return {
    get: async (key) => structuredClone(items.get(key)),
    values: async () => structuredClone([...items.values()]),
    set: async (key, value) => void items.set(key, structuredClone(value)),
    delete: async (key) => void items.delete(key),
  };
}

export const settle = () => new Promise(setImmediate);

/** Stands in for Python: `(ch)` is one tile, and capitals are read as small letters. */
async function readBoard(board) {
  await settle();
  const tilesOf = (row) => row.match(/\(.*?\)|./g).map((tile) => tile.replace(/[()]/g, ""));
  const rows = board.toLowerCase().split("/").filter(Boolean).map(tilesOf);
  if (rows.some((row) => row.length !== rows[0].length)) throw new Error("It is ragged.");
  return { rows, game: null, notes: [] };
}

export function createBrowser() {
  const local = area();
  const database = { lists: table(), words: table(), rounds: table() };

  async function open(fragment = "", session = area(), isReload = false) {
    const [records, tab] = [local, session].map((each) => createRecords(() => each));
    const app = await startVisit({
      release,
      records,
      tab,
      database,
      readBoard,
      fragment,
      isReload,
    });
    app.reload = () => {
      const link = app.links.opening.value || app.address.value;
      app.storeVisit(link, "");
      return open(link, session, true);
    };
    app.paste = (words, name = "") => {
      const [contents, bytes] = listOf(words);
      app.change({ list: app.lists.identify(contents, name, bytes) });
    };
    app.wordsOf = async (list) =>
      list.words ??
      new TextDecoder().decode((await app.lists.load(list.id)) ?? undefined).split("\n");
    return app;
  }
  return { local, database, open };
}
