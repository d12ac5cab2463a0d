/** A made puzzle as a link. It is encoded so that the address gives no answer away. */
/** @import { Path, Rows } from "../../types.js" */

/**
 * @typedef {object} Playable
 * @property {string} game
 * @property {string} language
 * @property {string} title
 * @property {boolean} hasBank
 * @property {Rows} rows
 * @property {[word: string, path: Path][]} words
 * @property {Path[]} message
 */

const LONGEST_SIDE = 100;

/** @param {string} link */
export const playFragment = (link) => `#view=make&play=${link}`;

/** @param {Playable} puzzle */
export function writePlay({ rows, ...rest }) {
  const json = JSON.stringify({ ...rest, rows: rows.map((row) => row.join(" ")) });
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} link @returns {Playable | null} Null if it was cut short or altered. */
export function readPlay(link) {
  try {
    const bytes = atob(link.replaceAll("-", "+").replaceAll("_", "/"));
    const json = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
    const saved = JSON.parse(json);
    const puzzle = {
      ...saved,
      rows: saved.rows.map((/** @type {string} */ row) => row.split(" ")),
    };
    return isSound(puzzle) ? puzzle : null;
  } catch {
    return null;
  }
}

/** It may also throw. @param {Playable} puzzle */
function isSound({ game, language, title, rows, words, message }) {
  const [height, width] = [rows.length, rows[0].length];
  /** @param {Path} path */
  const isOnBoard = (path) =>
    path.length > 0 && path.every((at) => Number.isInteger(at) && at >= 0 && at < height * width);
  return (
    Math.max(height, width) <= LONGEST_SIDE &&
    rows.every((row) => row.length === width) &&
    [game, language, title, ...words.map(([word]) => word)].every((it) => typeof it === "string") &&
    words.length > 0 &&
    [...words.map(([, path]) => path), ...message.map((cells) => cells)].every(isOnBoard)
  );
}
