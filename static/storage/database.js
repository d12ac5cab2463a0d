/** IndexedDB, as the three tables that lists and rounds are kept in. */
import { createStore, del, get, set, values } from "idb-keyval";
import { PREFIX } from "./records.js";

/**
 * @typedef {object} Table
 * @property {(key: string) => Promise<unknown>} get
 * @property {() => Promise<unknown[]>} values
 * @property {(key: string, value: unknown) => Promise<void>} set
 * @property {(key: string) => Promise<void>} delete
 *
 * @typedef {{ lists: Table, words: Table, rounds: Table }} Database
 */

/** @param {string} name @param {string} part @param {() => void} onWrite @returns {Table} */
function table(name, part, onWrite) {
  const store = createStore(PREFIX + name, part);
  // Async, since with storage turned off these throw before they give a promise.
  return {
    get: async (key) => get(key, store),
    values: async () => values(store),
    set: async (key, value) => set(key, value, store).then(onWrite),
    delete: async (key) => del(key, store).then(onWrite),
  };
}

/** @param {() => void} onChangeElsewhere Called when another tab has written. @returns {Database} */
export function openDatabase(onChangeElsewhere) {
  const otherTabs = new BroadcastChannel(`${PREFIX}lists`);
  otherTabs.onmessage = onChangeElsewhere;
  const tell = () => otherTabs.postMessage(null);
  return {
    lists: table("lists", "lists", tell),
    // Kept apart so that showing the names does not read every long list.
    words: table("list-words", "words", () => {}),
    rounds: table("rounds", "rounds", tell),
  };
}
