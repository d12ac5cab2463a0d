/** Stored values as today's, or null if they are damaged. A field that a record lacks is filled in. */
/** @import { Doc, Release, Round, WordList } from "../types.js" */
import { DIRECTIONS } from "./link.js";
import { isStrings } from "./records.js";

/** @type {Round["phase"][]} In the order that a round goes through them. */
export const PHASES = ["offered", "playing", "over"];

/**
 * A flat record, in which each field that is damaged or missing is as usual.
 * @template {object} T
 * @param {any} saved @param {T} usual @returns {T}
 */
export function reviveFields(saved, usual) {
  const fields = Object.entries(usual).map(([name, fallback]) => {
    const value = saved?.[name];
    const isSound = Array.isArray(fallback) ? isStrings(value) : typeof value === typeof fallback;
    return [name, isSound ? value : fallback];
  });
  return Object.fromEntries(fields);
}

/** @param {any} saved @returns {WordList | null} */
export function reviveList(saved) {
  const { id, name, count, words, savedAt } = saved ?? {};
  const key = saved?.key ?? id;
  if (!isStrings([key, id, name]) || !Number.isInteger(count) || !isStrings(words ?? []))
    return null;
  return { key, id, name, count, ...(words && { words }), ...(savedAt && { savedAt }) };
}

/** @param {any} saved @param {Doc} usual @param {Release} release @returns {Doc | null} */
export function reviveDoc(saved, usual, release) {
  if (!saved?.rows) return null;
  /** @type {Doc} */
  const doc = { ...usual, ...saved, list: reviveList(saved.list) };
  const { rows } = doc;
  const isSide = (/** @type {unknown} */ line) =>
    Array.isArray(line) && line.length > 0 && line.length <= release.limits.side;
  const isWhole =
    isSide(rows) &&
    isSide(rows[0]) &&
    rows.every((row) => isStrings(row) && row.length === rows[0].length) &&
    release.games.some(({ id }) => id === doc.game) &&
    (doc.language === null || release.languages.some(({ code }) => code === doc.language)) &&
    release.vocabularies.includes(doc.vocabulary) &&
    [null, ...DIRECTIONS].includes(doc.directions) &&
    [doc.shortest, doc.themeWords].every((n) => n === null || Number.isInteger(n)) &&
    [null, true, false].includes(doc.accents) &&
    [doc.locked, doc.ruledOut, doc.added, doc.rejected].every(isStrings);
  return isWhole ? doc : null;
}

/** @param {any} saved @param {Doc} usual @param {Release} release @returns {Round | null} */
export function reviveRound(saved, usual, release) {
  const doc = reviveDoc(saved?.doc, usual, release);
  const isWhole =
    doc &&
    typeof saved.id === "string" &&
    PHASES.includes(saved.phase) &&
    [saved.seconds, saved.endsAt, saved.beat ?? 0].every(Number.isFinite) &&
    Array.isArray(saved.found) &&
    saved.found.every(
      (/** @type {any} */ f) => typeof f?.[0] === "string" && Number.isFinite(f[1]),
    );
  return isWhole ? { ...saved, doc } : null;
}
