/** The words that a person has added or rejected. They belong to the list that they were made for. */
/** @import { Adjustments, Doc } from "../types.js" */
/** @import { Records } from "../storage/records.js" */
import { isStrings } from "../storage/records.js";

/** @typedef {keyof Adjustments | ""} Verdict */

const CHECKSUM = /^[0-9a-f]{16}$/;

/** @param {string[]} words @param {string[]} unwanted */
export function without(words, unwanted) {
  const dropped = new Set(unwanted.map((word) => word.toLowerCase()));
  return words.filter((word) => !dropped.has(word.toLowerCase()));
}

/** Put a word in one of the two lists, or in neither. */
export const judged = (
  /** @type {Adjustments} */ { added, rejected },
  /** @type {string} */ word,
  /** @type {Verdict} */ verdict,
) => ({
  added: [...without(added, [word]), ...(verdict === "added" ? [word] : [])],
  rejected: [...without(rejected, [word]), ...(verdict === "rejected" ? [word] : [])],
});

/** Where they disagree, `later` wins. @param {Adjustments} first @param {Adjustments} later */
export function merged(first, later) {
  const named = [...later.added, ...later.rejected];
  return {
    added: [...without(first.added, named), ...later.added],
    rejected: [...without(first.rejected, named), ...later.rejected],
  };
}

/** @param {Records} records @param {string} usualLanguage */
export function createAdjustments(records, usualLanguage) {
  /** @param {Pick<Doc, "list" | "language">} doc */
  const ownerOf = ({ list, language }) => list?.key || language || usualLanguage;

  /** @param {string} owner @param {keyof Adjustments} name */
  function recall(owner, name) {
    // Version 1.0 had one set for all. It goes to the lists of that time, which are keyed by their ids.
    const isHeir = owner === usualLanguage || CHECKSUM.test(owner);
    const words =
      records.recall(`${name}:${owner}`) ?? (isHeir && records.recall(`setting:${name}`));
    return isStrings(words) ? words : [];
  }

  /** @param {Pick<Doc, "list" | "language">} doc @returns {Adjustments} */
  const of = (doc) => ({
    added: recall(ownerOf(doc), "added"),
    rejected: recall(ownerOf(doc), "rejected"),
  });

  return {
    of,
    /** @param {Doc} doc @param {string} word @param {Verdict} verdict */
    judge(doc, word, verdict) {
      for (const [name, words] of Object.entries(judged(of(doc), word, verdict))) {
        records.remember(`${name}:${ownerOf(doc)}`, words);
      }
    },
  };
}
