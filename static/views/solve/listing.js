/** The answer to the puzzle in hand. Python holds the words, and sends those to show. */
/** @import { Answer, Filter } from "../../types.js" */
import { useMemo } from "preact/hooks";
import { useApp, useQuery, useStateFor } from "../hooks.js";

/** After this long the search pauses, and asks whether to go on. */
const SECONDS = 20;
const PAGE = 3000;
/** @type {Omit<Filter, "text">} */
const ANY = { length: 0, cell: null, isStart: false };

/** @typedef {ReturnType<typeof useListing>} Listing */

export function useListing() {
  const app = useApp();
  const puzzle = app.puzzle.value;
  const { rows, game, list } = app.doc.value;
  const [text, setText] = useStateFor([app.boards.value], "");
  const [narrowed, setNarrowed] = useStateFor([rows, game, list?.key], ANY);
  const filter = { ...narrowed, text: text.trim() };
  const arrangement = { ...filter, sort: app.settings.sort };
  const [offset, setOffset] = useStateFor([puzzle?.spec, JSON.stringify(arrangement)], 0);
  // All the time that this puzzle may have, so that asking again never resumes a stopped search.
  const [seconds, allow] = useStateFor([puzzle?.spec], SECONDS);
  const args = !app.links.opening.value && { ...arrangement, offset, limit: PAGE, seconds };
  const query = useQuery("listing.words", args, { puzzle });

  /** @type {Answer | null} Of this very puzzle, though for a moment it may be of other filters. */
  const answer = args ? query.forPuzzle : null;
  const entries = useMemo(() => answer?.groups.flatMap((group) => group.entries) ?? [], [answer]);
  const remaining = (answer?.matching ?? 0) - offset - entries.length;
  return {
    puzzle,
    query,
    answer,
    /** The words on the page, in their order. */
    entries,
    /** Whether every word is known, so that other questions may be asked. */
    isSolved: answer?.status === "done",
    filter,
    /** The filter with the order, as Python takes them. */
    arrangement,
    text,
    setText,
    /** @param {Partial<Omit<Filter, "text">>} patch */
    narrow: (patch) => setNarrowed({ ...narrowed, ...patch }),
    /** How many words that pass the filters come after those on the page. */
    remaining,
    turnPage: () => setOffset(remaining > 0 ? offset + PAGE : 0),
    stop: () => allow(0),
    goOn: () => allow((answer?.spent ?? 0) + SECONDS),
  };
}
