/** @import { Rows } from "../../types.js" */
import { rotated } from "../../board/edits.js";
import { partsOf } from "../../board/tiles.js";

// Nobody turns a larger board, and it would slow typing.
const MOST_TURNED = 400;

/** A board's letters, in each of the ways that it can be turned. @param {Rows} rows */
export function turnsOf(rows) {
  if (rows.length * rows[0].length > MOST_TURNED) return [rows.join("/")];
  const turns = [rows.map((row) => row.map((tile) => partsOf(tile).face))];
  while (turns.length < 4) turns.push(rotated(turns[turns.length - 1]));
  return turns.map((turn) => turn.join("/"));
}

/** The same for a board however it is turned. @param {Rows} rows */
export const boardName = (rows) => turnsOf(rows).sort()[0];
