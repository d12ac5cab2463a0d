/** Asking Python for the puzzle that the form describes. */
/** @import { Game, Path, Rows } from "../../types.js" */
/** @import { Form } from "./form.js" */
import { hueOf } from "../../board/geometry.js";
import { findLanguage } from "../../state/puzzle.js";
import { useApp, useQuery, useStateFor } from "../hooks.js";
import { useSettled } from "./form.js";

/**
 * @typedef {object} Made
 * @property {Rows} rows
 * @property {[word: string, path: Path][]} words A spangram is the first.
 * @property {string[]} capitals Each of the words in capitals.
 * @property {Record<string, string>} labels The capitals of tiles that depend on the language.
 * @property {Path[]} message The cells of each of its words.
 * @property {string[]} directions Those that were allowed, by name.
 * @property {string[]} unplaced The words that did not fit.
 * @property {[height: number, width: number] | null} larger A size that holds them.
 * @property {string[]} refusals Why other words can never be placed.
 * @property {string[]} notes
 * @property {boolean | null} phrases Whether entries with spaces were kept whole, if there are any.
 *
 * @typedef {ReturnType<typeof useMaking>} Making
 */

export const EXAMPLE = {
  words: "otter, heron, willow, pebble, ripple, trout, reed, bridge",
  theme: "apple, banana, cherry, grape, lemon, mango, peach",
  spangram: "fruit salads",
};
const SPANGRAM_HUE = 90;

/** @param {Game} game */
export const isWordSearch = (game) => game.moves === "straight";

/** Words that turn and share tiles can only be shown one at a time. @param {Game} game */
export const hasRings = (game) => game.cover || isWordSearch(game);

/** Any but the spangram's yellow. @param {number} at */
const themeHue = (at) => (SPANGRAM_HUE + 60 + (hueOf(at) * 2) / 3) % 360;

/** @param {Game} game @param {number} at A word's place in the puzzle's list. */
export const hueFor = (game, at) => (game.cover ? (at ? themeHue(at) : SPANGRAM_HUE) : hueOf(at));

/** @param {Game} game @param {Made["words"]} words */
export const ringsFor = (game, words) =>
  words.map(([, path], at) => ({ path, hue: hueFor(game, at) }));

/** The rows as they are drawn in capitals. @param {Made} made */
export const labelled = ({ rows, labels }) => rows.map((row) => row.map((t) => labels[t] ?? t));

/** @param {Form} form @param {Game} game */
export function useMaking(form, game) {
  const app = useApp();
  const [text, spangram] = [useSettled(form.text), useSettled(game.cover ? form.spangram : "")];
  const message = useSettled(form.message);
  const isExample = !text.trim() && !spangram.trim();
  const language = findLanguage(app.release, form.language || app.language.value.code).code;
  const needs = [language];
  const words = {
    text: isExample ? (game.cover ? EXAMPLE.theme : EXAMPLE.words) : text,
    spangram: isExample && game.cover ? EXAMPLE.spangram : spangram,
    phrases: form.phrases ? form.phrases === "whole" : null,
    language,
    accents: form.keepsAccents || null,
  };
  const hasShape = form.shape.length > 0 && !(isExample && game.cover);
  const tiles = (hasShape ? form.shape : game.shapes[0].rows).join("").length;
  const counting = useQuery("making.letters", game.cover && words, { needs });
  const args = {
    ...words,
    game: game.id,
    shape: hasShape ? form.shape : null,
    seed: form.seed,
    ...(!game.cover && { outline: form.outline }),
    ...(isWordSearch(game) && { directions: form.directions, message }),
  };
  const [isStopped, setStopped] = useStateFor([JSON.stringify(args)], false);
  const isReady = !game.cover || counting.result?.count === tiles;
  const query = useQuery("making.make", isReady && !isStopped && args, { needs });
  /** What a stop leaves in sight. */
  const [kept, keep] = useStateFor([JSON.stringify(args)], /** @type {Made | null} */ (null));
  /** @type {Made | null} */
  const made = query.result ?? kept;

  return {
    made,
    /** @type {Made | null} A stand-in, while the next is on its way. */
    latest: query.isPending ? query.latest : null,
    query: counting.error ? counting : query,
    /** The puzzle in sight is of the words as they were a moment ago. */
    isBehind:
      text !== form.text || message !== form.message || (game.cover && spangram !== form.spangram),
    isExample,
    isStopped,
    language,
    tiles,
    /** @type {{ count: number, size: [number, number] | null } | null} */
    letters: counting.latest,
    stop() {
      keep(made);
      setStopped(true);
    },
    resume: () => setStopped(false),
    /** The same words laid out afresh. @param {number} number @param {AbortSignal} signal @returns {Promise<Made>} */
    version: (number, signal) =>
      app.engine.request(
        "making.make",
        { ...args, seed: `${form.seed}-${number}` },
        { needs, signal },
      ),
  };
}
