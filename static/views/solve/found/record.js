/** The words that people have brought, kept with their board. */
import { useMemo } from "preact/hooks";
import { reviveFields } from "../../../storage/revive.js";
import { useApp } from "../../hooks.js";
import { boardName, turnsOf } from "../board-name.js";

/**
 * @typedef {object} Brought
 * @property {string} use Which of the panel's three parts is in hand. Empty for the game's usual one.
 * @property {string} typed One player's words.
 * @property {string[]} ticked Their words that were tapped in the list.
 * @property {boolean} isRequiredOnly
 * @property {string[]} names
 * @property {string[]} texts The words of each of those players.
 * @property {string[]} allowed
 * @property {boolean} strikes
 * @property {string} output A program's.
 */

/** @type {Brought} */
const NOTHING = {
  use: "",
  typed: "",
  ticked: [],
  isRequiredOnly: false,
  names: ["", ""],
  texts: ["", ""],
  allowed: [],
  strikes: true,
  output: "",
};
const LAST_BOARD = "found-last";
const MOST_CORRECTED = 2;
const TILES_PER_CORRECTION = 8;

/** Whatever fields of a stored record are sound. @param {any} saved @returns {Brought} */
function revived(saved) {
  const brought = reviveFields(saved, NOTHING);
  return { ...brought, names: Array.from(brought.texts, (_, at) => brought.names[at] ?? "") };
}

/** Whether one board is the other with a tile or two put right. @param {string} one @param {string} other */
function isCorrection(one, other) {
  const [these, those] = [one.split(/[,/]/), other.split(/[,/]/)];
  const most = Math.min(MOST_CORRECTED, Math.floor(these.length / TILES_PER_CORRECTION));
  return these.length === those.length && these.filter((t, at) => t !== those[at]).length <= most;
}

export function useBrought() {
  const { doc, records } = useApp();
  const { rows } = doc.value;
  const board = useMemo(() => boardName(rows), [rows]);
  const lastBoard = String(records.recall(LAST_BOARD) ?? "");
  const [own, last] = [board, lastBoard].map((name) => records.recall(`found:${name}`));
  const brought = useMemo(() => {
    if (own || !last) return revived(own);
    const before = revived(last);
    if (turnsOf(rows).some((turn) => isCorrection(turn, lastBoard))) return before;
    // The same people play the next board.
    const { use, isRequiredOnly, names, strikes } = before;
    return { ...NOTHING, use, isRequiredOnly, names, strikes, texts: names.map(() => "") };
  }, [own, last, rows, lastBoard]);

  /** @param {Partial<Brought>} patch */
  function keep(patch) {
    records.remember(`found:${board}`, {
      ...(records.recall(`found:${board}`) ?? brought),
      ...patch,
    });
    if (board !== lastBoard) records.remember(LAST_BOARD, board);
  }
  return { board, brought, keep };
}
