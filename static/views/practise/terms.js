/** How a round is spoken of, and shown. */
/** @import { App } from "../../app.js" */
/** @import { Doc, Round } from "../../types.js" */
import { EMPTY, HOLE } from "../../board/tiles.js";
import { findGame } from "../../state/puzzle.js";
import { counted } from "../../text.js";

/** Points in a game that has them, or else words. @param {App} app @param {Round} round @param {number} result */
export const resultName = (app, { doc }, result) =>
  counted(result, findGame(app.release, doc.game).scored ? "point" : "word");

/** The board's shape without its letters. @param {Doc} doc */
export const faceDown = (doc) => ({
  ...doc,
  rows: doc.rows.map((row) => row.map((tile) => (tile === HOLE ? tile : EMPTY))),
});

/** @param {App} app @param {Round} round */
export const movesOf = (app, { doc }) => doc.directions ?? findGame(app.release, doc.game).moves;

/** Whether it is a puzzle with set words, each of which stays drawn once it is found. */
export const hasSetWords = (/** @type {App} */ app, /** @type {Round} */ round) =>
  round.doc.list !== null &&
  (movesOf(app, round) === "straight" || findGame(app.release, round.doc.game).cover);

/** Make a round's board and game the document's, as Solve needs. @param {App} app @param {Round} round */
export function takeUp(app, { doc }) {
  const { list } = doc;
  app.change({ ...doc, list: list && app.lists.latest(list), added: [], rejected: [] });
}
