/** All of the page's state, and what is derived from it. Nothing here touches the DOM. */
/** @import { Doc, Release, View, WordList } from "../types.js" */
/** @import { Database } from "../storage/database.js" */
/** @import { Records } from "../storage/records.js" */
/** @import { Verdict } from "./adjustments.js" */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { createLists, haveSameWords } from "../storage/lists.js";
import { reviveRound } from "../storage/revive.js";
import { createAdjustments, judged, merged } from "./adjustments.js";
import { createHistory, sampleDoc } from "./document.js";
import { createListTyping } from "./list-typing.js";
import { createMessages } from "./messages.js";
import { createPanel } from "./panel.js";
import { findGame, findLanguage, puzzleOf } from "./puzzle.js";
import { createRounds } from "./rounds.js";
import { createSettings } from "./settings.js";

/** @typedef {ReturnType<typeof createStore>} Store */

/** @param {{ release: Release, records: Records, database: Database, first: Doc }} given */
export function createStore({ release, records, database, first }) {
  const tasks = signal(0);
  /** The page is not `ready` until this has settled. @template T @param {Promise<T>} work */
  function track(work) {
    tasks.value = tasks.peek() + 1;
    return work.finally(() => {
      tasks.value = tasks.peek() - 1;
    });
  }

  const settings = createSettings(records);
  const lists = createLists(database);
  const adjustments = createAdjustments(records, release.languages[0].code);
  const rounds = createRounds(database.rounds, (saved) =>
    reviveRound(saved, sampleDoc(release), release),
  );
  const history = createHistory(first, (before, now) => {
    if (now.list !== before.list) track(lists.follow(before.list, now.list));
  });
  const view = signal(/** @type {View} */ ("solve"));

  /** The document with its list as that is saved now, and with the person's own adjustments. */
  const doc = computed(() => {
    const plain = history.now.value;
    const list = plain.list && lists.latest(plain.list);
    return { ...plain, list, ...merged(adjustments.of(plain), plain) };
  });
  const game = computed(() => findGame(release, doc.value.game));

  /** @param {Doc} some */
  const puzzleFor = (some) => puzzleOf(some, release, settings.offensive, lists.bodies.value);

  effect(() => {
    for (const list of [history.now.value.list, rounds.current.value?.doc.list]) {
      if (list && !list.words) untracked(() => track(lists.load(list.id)));
    }
  });

  /** Counts the boards put up, so that what was asked of one is not asked of the next. */
  const boards = signal(0);

  /** @param {Partial<Doc> & { isNewBoard?: boolean }} changes @param {string} [run] See `createHistory`. */
  function change({ isNewBoard, ...patch }, run) {
    const isOtherList =
      "language" in patch || ("list" in patch && patch.list?.key !== doc.peek().list?.key);
    batch(() => {
      history.change({ ...(isOtherList && { added: [], rejected: [] }), ...patch }, run);
      if (isNewBoard) boards.value += 1;
    });
  }

  /** Counts the person's own choices of a list, each of which overrules words yet to be read. */
  const listChoices = signal(0);
  function countListChoice() {
    listChoices.value = listChoices.peek() + 1;
  }

  /** @param {WordList | null} list */
  function chooseList(list) {
    batch(() => {
      countListChoice();
      change({ list });
    });
  }

  /** Change the list in hand, in place. @param {Partial<WordList>} patch @param {string} [run] */
  function editList(patch, run) {
    const { list } = doc.peek();
    if (!list) return;
    batch(() => {
      // The step must start from the saved version, which another tab may have moved on.
      const held = history.now.peek().list;
      if (held && !haveSameWords(held, list)) change({ list }, run);
      change({ list: { ...list, ...patch } }, run);
    });
  }

  return {
    release,
    records,
    settings,
    lists,
    adjustments,
    rounds,
    history,
    view,
    doc,
    game,
    language: computed(() => findLanguage(release, doc.value.language)),
    moves: computed(() => doc.value.directions ?? game.value.moves),
    puzzle: computed(() => puzzleFor(doc.value)),
    puzzleFor,
    /** The made puzzle that the Make view is playing, as its link gives it. Empty for none. */
    playing: signal(""),
    panel: createPanel(),
    tasks,
    track,
    boards,
    change,
    listChoices,
    countListChoice,
    chooseList,
    editList,
    typeList: createListTyping({ doc, lists, change, editList }),
    undo: () => batch(history.undo),
    redo: () => batch(history.redo),
    ...createMessages(() => [history.steps.value, view.value]),

    /** Read what is in the database, which another tab may have changed. */
    refresh: () => Promise.all([lists.refresh(), rounds.refresh()]),

    /** @param {WordList} list */
    deleteList(list) {
      if (doc.peek().list?.key === list.key) chooseList(null);
      return track(lists.remove(list));
    },

    /** Add a word to the list in hand, reject it, or do neither. */
    judge(/** @type {string} */ word, /** @type {Verdict} */ verdict) {
      const plain = history.now.peek();
      const rest = judged(plain, word, "");
      const isFromLink =
        rest.added.length < plain.added.length || rest.rejected.length < plain.rejected.length;
      batch(() => {
        if (isFromLink) change(rest);
        adjustments.judge(plain, word, verdict);
      });
    },
  };
}
