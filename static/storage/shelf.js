/** The things in one table, held in memory so that reading them never waits. */
/** @import { Table } from "./database.js" */
import { signal } from "@preact/signals";
import { unwrapped, wrapped } from "./records.js";

/**
 * @template T
 * @param {Table} table
 * @param {(saved: any) => T | null} revive Null for a damaged record.
 * @param {(item: T) => string} keyOf
 */
export function createShelf(table, revive, keyOf) {
  const items = signal(/** @type {T[]} */ ([]));
  /** What this tab holds and the table does not: by key, the item, or null for one removed. */
  const unwritten = /** @type {Map<string, T | null>} */ (new Map());
  /** Those that storage refused. They last until the page is closed. */
  const refused = signal(/** @type {T[]} */ ([]));
  let writes = 0;

  /** @param {T[]} some @param {string} key @param {T | null} item */
  const replaced = (some, key, item) => [
    ...some.filter((other) => keyOf(other) !== key),
    ...(item ? [item] : []),
  ];

  /** @param {string} key @param {T | null} item @param {() => Promise<void>} store */
  async function write(key, item, store) {
    writes += 1;
    unwritten.set(key, item);
    items.value = replaced(items.peek(), key, item);
    try {
      await store();
      if (unwritten.get(key) === item) unwritten.delete(key);
      refused.value = replaced(refused.peek(), key, null);
    } catch {
      refused.value = replaced(refused.peek(), key, item);
    }
  }

  /** @returns {Promise<void>} */
  async function refresh() {
    const before = writes;
    const records = await table.values().catch(() => []);
    if (writes !== before) return refresh();
    /** @type {T[]} */
    let all = records.flatMap((record) => revive(unwrapped(record)) ?? []);
    for (const [key, item] of unwritten) all = replaced(all, key, item);
    items.value = all;
  }

  return {
    items,
    refused,
    refresh,
    /** @param {string} key */
    find: (key) => items.value.find((item) => keyOf(item) === key),
    /** @param {T} item @param {Promise<void>} [first] A write that the item is no use without. */
    put: (item, first) =>
      write(keyOf(item), item, async () => {
        await Promise.all([first, table.set(keyOf(item), wrapped(item))]);
      }),
    /** @param {string} key */
    remove: (key) => write(key, null, () => table.delete(key)),
  };
}

/** A key that no other tab will choose. */
export const newKey = () => `k${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
