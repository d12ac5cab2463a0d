/** Picking up where the person left off, and storing where they are. */
/** @import { Doc, Release } from "../types.js" */
/** @import { Database } from "../storage/database.js" */
/** @import { Records } from "../storage/records.js" */
/** @import { ReadBoard } from "./links.js" */
import { computed } from "@preact/signals";
import { parseLink, VIEWS, writeFields, writeLink } from "../storage/link.js";
import { reviveDoc, reviveRound } from "../storage/revive.js";
import { sampleDoc } from "./document.js";
import { createLinks } from "./links.js";
import { createStore } from "./store.js";

// Some browsers never answer the first request to their database.
const DATABASE_WAIT_MS = 1500;

/**
 * @typedef {object} Arrival
 * @property {Release} release
 * @property {Records} records Shared by every tab.
 * @property {Records} tab This tab's own.
 * @property {Database} database
 * @property {ReadBoard} readBoard
 * @property {string} fragment
 * @property {boolean} isReload
 */

/** @param {Arrival} arrival */
export async function startVisit({
  release,
  records,
  tab,
  database,
  readBoard,
  fragment,
  isReload,
}) {
  const usual = usualDoc(release, records);
  const visits = [tab.recall("tab"), records.recall("last")]
    .map((visit) => ({ ...visit, doc: reviveDoc(visit?.doc, usual, release) }))
    .filter((visit) => visit.doc);
  // The address can change once more after a reload has begun with the one before.
  const same = visits.find(({ link, linkBefore }) =>
    [link, isReload && linkBefore].includes(fragment),
  );
  const visit = same ?? visits.at(-1);

  const store = createStore({ release, records, database, first: visit?.doc ?? usual });
  await within(store.refresh(), DATABASE_WAIT_MS);
  store.track(store.lists.recover(store.history.now.peek().list));
  const stored =
    visit && "round" in visit
      ? visit.round
      : roundApart(tab.recall("round") ?? records.recall("round"), store);
  const round = reviveRound(stored, usual, release);
  if (round) store.rounds.show(round);
  store.rounds.tick();

  const links = createLinks(store, readBoard);
  const isPlay = parseLink(fragment, release).fields.has("play");
  if (fragment.length > 1 && (!same || isPlay)) links.open(fragment);
  else store.view.value = VIEWS.find((view) => view === visit?.view) ?? VIEWS[0];

  /** What the address should hold. */
  const address = computed(() => {
    const [view, round] = [store.view.value, store.rounds.current.value];
    if (view === "make" && store.playing.value)
      return writeFields({ view, play: store.playing.value });
    if (view !== "practise" || round?.phase !== "offered")
      return writeLink(store.doc.value, view === "solve" ? {} : { view });
    return writeLink(round.doc, { view, seconds: round.seconds, beat: round.beat });
  });

  return {
    ...store,
    tab,
    links,
    address,
    isFirstVisit: !visit && fragment.length < 2,
    /**
     * Each tab has its own record beside the shared one, tied to the address that it was at.
     * @param {string} link @param {string} linkBefore
     */
    storeVisit(link, linkBefore) {
      const now = {
        doc: { ...store.history.now.peek(), list: store.doc.peek().list },
        view: store.view.peek(),
        round: store.rounds.current.peek(),
      };
      // A link that is still waiting must be opened again after a reload.
      const isAtLink = !links.opening.peek();
      tab.remember("tab", { ...now, ...(isAtLink && { link, linkBefore }) });
      records.remember("last", { ...now, link: address.peek() });
    },
  };
}

/** Version 1.0 kept the vocabulary as a setting. @param {Release} release @param {Records} records */
function usualDoc(release, records) {
  const vocabulary = release.vocabularies.find(
    (name) => name === records.recall("setting:vocabulary"),
  );
  return { ...sampleDoc(release), ...(vocabulary && { vocabulary }) };
}

/**
 * Version 1.0 kept its one round in a record apart, with a link in place of the document.
 * @param {any} saved @param {import("./store.js").Store} store
 */
function roundApart(saved, store) {
  if (typeof saved?.link !== "string") return null;
  const { rows, rules, words, longList, board } = parseLink(saved.link, store.release);
  const now = store.doc.peek();
  const isInHand = parseLink(writeLink(now), store.release).board === board;
  const list = words.length ? { key: "", id: "", name: "", count: words.length, words } : longList;
  const { added, rejected } = now;
  /** @type {Partial<Doc>} */
  const doc = {
    ...now,
    ...rules,
    added,
    rejected,
    list,
    rows: isInHand ? now.rows : (rows ?? undefined),
  };
  return { ...saved, id: `k${saved.endsAt}`, doc };
}

/** @param {Promise<unknown>} work @param {number} milliseconds */
function within(work, milliseconds) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    work.finally(() => resolve(clearTimeout(timer)));
  });
}
