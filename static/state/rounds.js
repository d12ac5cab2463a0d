/** Rounds of practice. Each holds its own board and rules, and is kept until it is deleted. */
/** @import { Doc, Round } from "../types.js" */
/** @import { Table } from "../storage/database.js" */
import { computed, signal } from "@preact/signals";
import { writeLink } from "../storage/link.js";
import { PHASES } from "../storage/revive.js";
import { createShelf, newKey } from "../storage/shelf.js";

/** @param {Round} round */
export const pointsOf = ({ found }) => found.reduce((sum, [, score]) => sum + score, 0);

/** Points in a game that has them, or else words. @param {Round} round */
export const resultOf = (round) => pointsOf(round) || round.found.length;

/** Two tabs' copies of a round, as one with the words of both. @param {Round} round @param {Round} [other] */
function joined(round, other = round) {
  const later = PHASES.indexOf(other.phase) > PHASES.indexOf(round.phase) ? other : round;
  const finds = new Map([...other.found, ...round.found].map((find) => [find[0], find]));
  return { ...later, found: [...finds.values()] };
}

/** @param {Table} table @param {(saved: any) => Round | null} revive */
export function createRounds(table, revive) {
  const shelf = createShelf(table, revive, (round) => round.id);
  const current = signal(/** @type {Round | null} */ (null));

  /** @param {Round} round */
  function show(round) {
    const saved = shelf.find(round.id);
    const whole = joined(round, saved);
    current.value = whole;
    const isSaved = saved?.phase === whole.phase && saved.found.length === whole.found.length;
    if (!isSaved && whole.phase !== "offered") shelf.put(whole);
  }

  async function refresh() {
    await shelf.refresh();
    const round = current.peek();
    if (round && shelf.find(round.id)) show(round);
  }

  function finish() {
    const round = current.peek();
    if (round && round.phase !== "over") show({ ...round, phase: "over", endsAt: Date.now() });
  }

  /** Put the round in hand away. One that is under way ends here. */
  function leave() {
    if (current.peek()?.phase === "playing") finish();
    current.value = null;
  }

  /** @param {Doc} doc @param {Round["phase"]} phase @param {number} seconds @param {number | null} beat */
  function begin(doc, phase, seconds, beat, id = newKey()) {
    leave();
    show({ id, doc, phase, seconds, endsAt: Date.now() + seconds * 1000, beat, found: [] });
  }

  return {
    current,
    /** The latest first. */
    saved: computed(() => shelf.items.value.toSorted((a, b) => b.endsAt - a.endsAt)),
    refresh,
    restore: shelf.put,
    show,
    finish,
    /** End the round in hand if its time is up. */
    tick() {
      const round = current.peek();
      if (round?.phase === "playing" && round.seconds && Date.now() >= round.endsAt) finish();
    },
    leave,

    /** @param {Doc} doc @param {number} seconds */
    play: (doc, seconds) => begin(doc, "playing", seconds, null),

    /**
     * Offer the round in a link. If it is one's own challenge, or has been taken up before, that
     * round is shown instead.
     * @param {Doc} doc @param {{ seconds: number, beat: number | null }} terms
     */
    offer(doc, { seconds, beat }) {
      const link = writeLink(doc);
      const played = shelf.items
        .peek()
        .findLast(
          (round) =>
            (round.beat === beat || resultOf(round) === beat) &&
            round.seconds === seconds &&
            writeLink(round.doc) === link,
        );
      if (!played) return begin(doc, "offered", seconds, beat);
      if (played.id !== current.peek()?.id) leave();
      show(played);
    },

    accept() {
      const round = current.peek();
      if (round?.phase === "offered")
        begin(round.doc, "playing", round.seconds, round.beat, round.id);
    },

    /** @param {string} id @param {Round["found"][number]} find */
    score(id, find) {
      const round = current.peek();
      if (round?.id === id) show({ ...round, found: [...round.found, find] });
    },

    /** @param {Round} round */
    remove(round) {
      if (current.peek()?.id === round.id) current.value = null;
      return shelf.remove(round.id);
    },
  };
}
