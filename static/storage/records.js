/** Small records in the browser's storage, which may be full, disabled or damaged. */
import { signal } from "@preact/signals";

export const FORMAT = 1;

/** One owner's sites share an origin, and so its storage. */
export const PREFIX = "wordtrail:";

/** @typedef {ReturnType<typeof createRecords>} Records */

/** @param {unknown} value */
export const wrapped = (value) => ({ format: FORMAT, value });

/** @param {any} record @returns {any} Null unless it is a record of a known format. */
export const unwrapped = (record) => (record?.format === FORMAT ? record.value : null);

/** @param {unknown} value @returns {value is string[]} */
export const isStrings = (value) =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

/**
 * Each record is a signal, so whatever is derived from one follows it, in this tab and in others.
 * @param {() => Pick<Storage, "getItem" | "setItem">} area Merely naming the storage can throw.
 */
export function createRecords(area) {
  /** @type {Map<string, import("@preact/signals").Signal<any>>} */
  const known = new Map();
  const hasFailed = signal(false);

  /** @param {string} name */
  function read(name) {
    try {
      return unwrapped(JSON.parse(area().getItem(PREFIX + name) ?? "null"));
    } catch {
      return null;
    }
  }

  /** @param {string} name */
  function record(name) {
    const held = known.get(name) ?? signal(read(name));
    known.set(name, held);
    return held;
  }

  return {
    hasFailed,
    /** @param {string} name @returns {any} Null if there is no usable record. */
    recall: (name) => record(name).value,
    /** @param {string} name @param {unknown} value */
    remember(name, value) {
      record(name).value = value;
      try {
        area().setItem(PREFIX + name, JSON.stringify(wrapped(value)));
      } catch {
        hasFailed.value = true;
      }
    },
    /** Take up what another tab has written. @param {string} key */
    refresh(key) {
      const name = key.slice(PREFIX.length);
      if (key.startsWith(PREFIX) && known.has(name)) record(name).value = read(name);
    },
  };
}
