/** Opening a link. */
/** @import { Rows, WordList } from "../types.js" */
/** @import { Store } from "./store.js" */
import { batch, signal } from "@preact/signals";
import { parseLink } from "../storage/link.js";
import { without } from "./adjustments.js";

/**
 * Python's reading of a board that is not in the plainest notation.
 * @typedef {(board: string, rules: { game: string, language: string | null }) => Promise<Read>} ReadBoard
 * @typedef {{ rows: Rows | null, game: string | null, notes: string[] }} Read
 * @typedef {ReturnType<typeof parseLink>} Link
 */

/** @param {Store} store @param {ReadBoard} readBoard */
export function createLinks(store, readBoard) {
  /** The link that Python has yet to read. The address stays on it until then. */
  const opening = signal("");

  /** @param {Link} link @returns {WordList | null} */
  function listOf({ words, longList }) {
    if (words.length) return store.lists.identify({ id: "", count: words.length, words }, "");
    return longList && (store.lists.named(longList) ?? { ...longList, key: "" });
  }

  /** @param {Link} link @param {Read} read */
  function take(link, { rows, game, notes }) {
    const { rules, fields, offer, longList } = link;
    const list = listOf(link);
    const named = {
      ...rules,
      list,
      rows: rows ?? store.doc.peek().rows,
      game: (!fields.has("game") && game) || rules.game,
    };
    const own = store.adjustments.of(named);
    store.change({
      ...named,
      isNewBoard: true,
      added: without(rules.added, own.added),
      rejected: without(rules.rejected, own.rejected),
    });
    // A friend's round is played by the friend's words alone.
    if (offer) store.rounds.offer({ ...store.doc.peek(), ...named }, offer);
    const isEdited = longList && list && list.id !== longList.id;
    const said = [
      ...link.faults,
      ...notes,
      ...(isEdited ? ["The list has been edited since this link was made."] : []),
    ];
    if (said.length)
      store.say(said.join(" "), { tone: link.faults.length ? "warning" : undefined });
  }

  /** @param {unknown} error */
  function refuse(error) {
    const why = error instanceof Error ? error.message : String(error);
    store.say(`The link could not be opened. ${why}`, { tone: "error" });
  }

  /** @param {string} fragment */
  async function open(fragment) {
    const link = parseLink(fragment, store.release);
    const { board, rows, words, fields, rules } = link;
    const isPuzzle =
      board !== null || words.length > 0 || fields.has("game") || fields.has("language");
    const isWaiting = board !== null && !rows;
    batch(() => {
      if (isPuzzle) store.countListChoice();
      opening.value = isWaiting ? fragment : "";
      store.playing.value = fields.get("play") ?? "";
      if (isPuzzle || fields.has("view")) store.view.value = link.view;
      else refuse("It holds no board, so yours is as you left it.");
      if (isPuzzle && !isWaiting) take(link, { rows, game: null, notes: [] });
    });
    if (!isWaiting) return;
    const finish = await readBoard(board, rules).then(
      (read) => () => take(link, read),
      (error) => () => refuse(error),
    );
    if (opening.peek() !== fragment) return;
    batch(() => {
      finish();
      opening.value = "";
    });
  }

  return { opening, open: (/** @type {string} */ fragment) => store.track(open(fragment)) };
}
