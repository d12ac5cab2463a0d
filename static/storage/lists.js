/** Word lists of one's own. Every list that is used is saved, and stays until it is deleted. */
/** @import { Bytes, WordList } from "../types.js" */
/** @import { Database } from "./database.js" */
import { computed, signal } from "@preact/signals";
import { reviveList } from "./revive.js";
import { createShelf, newKey } from "./shelf.js";

/** @typedef {Pick<WordList, "id" | "count" | "words">} Contents */

/** @param {Contents} one @param {Contents} other */
export const haveSameWords = (one, other) =>
  one.words && other.words ? one.words.join("\n") === other.words.join("\n") : one.id === other.id;

/** @param {Database} database */
export function createLists(database) {
  const shelf = createShelf(database.lists, reviveList, (list) => list.key);
  /** The words of the long lists that this tab has asked for; null for one that is not here. */
  const bodies = signal(/** @type {Map<string, Bytes | null>} */ (new Map()));
  /** @type {Map<string, Promise<Bytes | null>>} */
  const loading = new Map();

  /** @param {string} id @param {Bytes | null} bytes */
  function hold(id, bytes) {
    if (!bodies.peek().get(id)) bodies.value = new Map(bodies.peek()).set(id, bytes);
    return bodies.peek().get(id) ?? null;
  }

  /** A long list's words, one a line, if this browser has them. @param {string} id */
  async function load(id) {
    const stored = (/** @type {unknown} */ bytes) =>
      hold(id, bytes instanceof Uint8Array ? /** @type {Bytes} */ (bytes) : null);
    if (!loading.has(id)) loading.set(id, database.words.get(id).then(stored, stored));
    return (await loading.get(id)) ?? bodies.peek().get(id) ?? null;
  }

  /** @param {string} name @param {string} key */
  function freeName(name, key) {
    const others = shelf.items.peek().filter((list) => list.key !== key);
    let free = name;
    for (let n = 2; name && others.some((list) => list.name === free); n += 1)
      free = `${name} ${n}`;
    return free;
  }

  /** @param {WordList} list */
  async function save(list) {
    const bytes = list.words ? null : bodies.peek().get(list.id);
    if (!list.words && !bytes && !shelf.find(list.key)) return;
    const named = { ...list, name: freeName(list.name, list.key), savedAt: Date.now() };
    await shelf.put(named, bytes ? database.words.set(list.id, bytes) : undefined);
  }

  return {
    /** The newest first. */
    saved: computed(() =>
      shelf.items.value.toSorted((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0)),
    ),
    refused: shelf.refused,
    refresh: shelf.refresh,
    bodies,
    load,
    save,

    /** The list as it is saved now, which another tab may have edited. @param {WordList} list */
    latest: (list) => shelf.find(list.key) ?? list,

    /**
     * The saved list with these words, or else a new one.
     * @param {Contents} contents @param {string} name @param {Bytes} [bytes] A long list's words.
     * @returns {WordList}
     */
    identify(contents, name, bytes) {
      const same = shelf.items.peek().find((list) => haveSameWords(list, contents));
      if (bytes) hold(contents.id, bytes);
      // Its record may have been stored while its words were refused.
      if (same && bytes) save(same);
      return same ?? { ...contents, name, key: newKey() };
    },

    /** The saved list that a link names: with those very words, or as it has been edited since. */
    named: (/** @type {WordList} */ { id, key }) =>
      shelf.items.peek().find((list) => id && list.id === id) ?? shelf.find(key),

    /**
     * Save what the document's list has become. A saved list is overwritten only by a step from
     * the very version that is saved, so an old copy in another tab's history can never erase it.
     * @param {WordList | null} before @param {WordList | null} now
     */
    async follow(before, now) {
      if (!now?.key || now === before) return;
      const saved = shelf.find(now.key);
      const isStep = saved && before?.key === now.key && haveSameWords(saved, before);
      if (!saved || isStep) await save(now);
    },

    /** Save the list that a visit ended with, if the page was gone before that could be done. */
    async recover(/** @type {WordList | null} */ list) {
      if (!list?.key) return;
      const saved = shelf.find(list.key);
      if (!saved || (list.words && (list.savedAt ?? 0) > (saved.savedAt ?? 0))) await save(list);
    },

    /** The words stay in this tab's memory, so saving the list again undoes it. */
    async remove(/** @type {WordList} */ list) {
      const loaded = list.words ? null : load(list.id);
      await Promise.all([shelf.remove(list.key), loaded]);
      const isWanted = shelf.items.peek().some(({ id }) => id === list.id);
      if (loaded && !isWanted) await database.words.delete(list.id).catch(() => {});
    },
  };
}
