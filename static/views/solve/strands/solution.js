/** The likeliest covers of a Strands board, and how much of one the player has asked to see. */
/** @import { Path } from "../../../types.js" */
/** @import { Listing } from "../listing.js" */
import { useMemo } from "preact/hooks";
import { hueOf } from "../../../board/geometry.js";
import { EMPTY } from "../../../board/tiles.js";
import { isStrings } from "../../../storage/records.js";
import { useApp, useQuery, useStateFor } from "../../hooks.js";
import { boardName } from "../board-name.js";

/**
 * @typedef {object} Strand
 * @property {string} word
 * @property {Path} path
 * @property {boolean} isSpangram
 * @property {string | null} lock As the document holds it.
 * @property {[word: string, path: Path][]} readings What else its tiles can spell.
 *
 * @typedef {{ strands: Strand[], isComplete: boolean }} Cover
 */

const SPANGRAM_HUE = 90;
const COVERED = { isAll: false, words: /** @type {string[]} */ ([]), hint: "" };

/** A theme word has any hue but those near the spangram's yellow. @param {Strand} strand @param {number} at */
const hueFor = ({ isSpangram }, at) =>
  isSpangram ? SPANGRAM_HUE : Math.round(SPANGRAM_HUE + 50 + (hueOf(at) * 260) / 360);

/**
 * What has been asked for. A phone may reload the page while the player is in the game.
 * @param {string | false} board @returns {[typeof COVERED, (next: typeof COVERED) => void]}
 */
function useRevealed(board) {
  const { tab } = useApp();
  const stored = tab.recall("strands");
  const isSound = stored?.board === board && isStrings(stored.words);
  return [isSound ? stored : COVERED, (next) => tab.remember("strands", { ...next, board })];
}

/** @param {Listing} listing */
export function useStrands({ puzzle, isSolved }) {
  const { doc, game } = useApp();
  const { rows, locked } = doc.value;
  const isOn = game.value.cover && !rows.some((row) => row.includes(EMPTY));
  const query = useQuery("strands.covers", isOn && isSolved && { locked }, { puzzle });
  const board = useMemo(() => isOn && boardName(rows), [isOn, rows]);
  const [revealed, reveal] = useRevealed(board);
  const [index, setIndex] = useStateFor([puzzle?.spec], 0);

  /** @type {Cover[]} */
  const covers = query.result?.covers ?? [];
  const inHand = covers.at(index);
  const strands = (inHand?.strands ?? []).map((one, at) => ({ ...one, hue: hueFor(one, at) }));
  /** @param {Strand} strand */
  const isShown = ({ word, lock }) =>
    revealed.isAll || lock !== null || revealed.words.includes(word);
  const shown = strands.filter(isShown);
  const hinted = strands.find((strand) => strand.word === revealed.hint && !isShown(strand));
  /** @param {typeof COVERED} next */
  const show = (next) => reveal({ ...next, hint: "" });

  return {
    isOn,
    query,
    covers,
    index,
    inHand,
    shown,
    hinted,
    /** The next to be hinted at. The spangram comes last. */
    secret: strands.find((strand) => !isShown(strand)),
    isAnyRevealed: revealed.isAll || revealed.words.length > 0,
    hint: (/** @type {Strand} */ { word }) => reveal({ ...revealed, hint: word }),
    showHinted: () => hinted && show({ ...revealed, words: [...revealed.words, hinted.word] }),
    showAll: () => show({ ...revealed, isAll: true }),
    coverUp: () => show(COVERED),
    next: () => setIndex((index + 1) % covers.length),
    rings: isOn ? shown : undefined,
    marks: { hint: hinted?.path ?? [] },
    /** The whole solution in hand, revealed or not, for downloads and print. */
    cover: inHand ? { index, words: strands.map(({ word }) => word), rings: strands } : null,
  };
}
