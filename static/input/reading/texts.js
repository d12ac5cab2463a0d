/** Handing text to Python, taking what it read, and saying what that was. */
/** @import { Core } from "../../app.js" */
/** @import { Bytes, Rows, WordList } from "../../types.js" */
/** @import { Contents } from "../../storage/lists.js" */
import { batch, signal } from "@preact/signals";
import { dressed, partsOf, sizeName } from "../../board/tiles.js";
import { newBoard, withGame } from "../../state/document.js";
import { capitals, counted } from "../../text.js";

/**
 * @typedef {object} How
 * @property {"board" | "words"} [kind] Left out, the evidence decides.
 * @property {boolean} [phrases]
 * @property {string} [name] What to call the list.
 *
 * @typedef {object} Reading What Python made of a paste or a file.
 * @property {Rows | null} rows
 * @property {Contents | null} list
 * @property {Bytes} [bytes] The words of a long list, one a line.
 * @property {string | null} game
 * @property {string | null} [gameWhy]
 * @property {string[]} notes
 * @property {"board" | "words" | null} couldBe
 * @property {boolean | null} phrases
 * @property {{ code: string, message: string, choices: { label: string, args: How }[] } | null} [question]
 */

const LINK = /^\s*https?:\S*?(#\S*board=\S+)\s*$/;

/** @param {Core} core */
export function createTexts(core) {
  const { doc, game, engine, lists, history, say } = core;
  /** The text read last. `step` is where its change left the history, if it made one, and `made` a list that it brought. */
  const last = signal(
    /** @type {{ source: Blob, how: How, reading: Reading, step: number, made?: WordList } | null} */ (
      null
    ),
  );

  /** Python's reading, with nothing changed. @param {Blob} source @param {How} how @param {AbortSignal} [signal] @returns {Promise<Reading>} */
  async function ask(source, { name, ...how }, signal) {
    const [size, limit] = [source.size, core.release.limits.bytes].map((bytes) => bytes / 1e6);
    if (size > limit)
      throw new Error(`That is ${Math.ceil(size)} MB, and the limit is ${limit} MB.`);
    const bytes = new Uint8Array(await source.arrayBuffer());
    const { language } = doc.peek();
    const options = { bytes, signal, needs: language ? [language] : [] };
    return engine.request("reading.read", { game: game.peek().id, language, ...how }, options);
  }

  /** Read a paste or a file, and take what it holds. @param {Blob} source @param {How} [how] */
  const read = (source, how = {}) =>
    core.attempt(async () => {
      const link = source.size < 1e6 && how.kind !== "words" && (await source.text()).match(LINK);
      if (link) return core.links.open(link[1]);
      if (engine.status.peek().phase !== "running")
        say("Got it. It will be read once the solver is here.");
      else if (source.size > 2e6) say("Reading…");
      const reading = await ask(source, how);
      batch(() => take(reading, source, how));
    });

  /** Another reading of the last text replaces the first, if nothing has been done since. @param {How} other */
  function readAgain(other) {
    const before = last.peek();
    if (!before) return;
    if (before.step === history.steps.peek()) {
      core.undo();
      if (before.made) core.track(lists.remove(before.made));
    }
    return read(before.source, { ...before.how, ...other });
  }

  /** @param {Reading} reading @param {Blob} source @param {How} how */
  function take(reading, source, how) {
    const { rows, list, bytes, question, couldBe, phrases } = reading;
    if (question) {
      last.value = { source, how, reading, step: -1 };
      const actions = Object.fromEntries(
        question.choices.map(({ label, args }) => [label, () => readAgain(args)]),
      );
      return say(question.message, { tone: "warning", actions });
    }
    const [before, { directions, shortest }] = [game.peek(), doc.peek()];
    const taken = list && lists.identify(list, how.name ?? "", bytes);
    const made = taken && !lists.saved.peek().includes(taken) ? taken : undefined;
    core.change({
      ...(rows && newBoard(rows)),
      ...(taken && { list: taken }),
      ...(reading.game && withGame(reading.game)),
    });
    last.value = { source, how, reading, step: history.steps.peek(), made };
    const isSwitch = game.peek() !== before;
    const switched = isSwitch
      ? `Switched to ${game.peek().name}${reading.gameWhy ? `, since ${reading.gameWhy}` : ""}.`
      : "";
    const actions = {
      [`Back to ${before.name}`]:
        isSwitch && (() => core.change({ game: before.id, directions, shortest })),
      "Use as a word list": couldBe === "words" && (() => readAgain({ kind: "words" })),
      "Use as a board": couldBe === "board" && (() => readAgain({ kind: "board" })),
      "Split lines into words": phrases === true && (() => readAgain({ phrases: false })),
      "Keep lines as phrases": phrases === false && (() => readAgain({ phrases: true })),
    };
    say([understood(reading), switched, ...reading.notes].filter(Boolean).join(" "), { actions });
  }

  /** "4×4 board, Q read as Qu; 212 words." @param {Reading} reading */
  function understood({ rows, list }) {
    const changed = Object.keys(game.peek().faces)
      .filter((face) => rows?.some((row) => row.some((tile) => partsOf(tile).face === face)))
      .map(
        (face) => `${capitals(face)} read as ${dressed(face, game.peek()).replace(/./, capitals)}`,
      );
    const board = rows && [`${sizeName(rows)} board`, ...changed].join(", ");
    return `${[board, list && counted(list.count, "word")].filter(Boolean).join("; ")}.`;
  }

  return { last, ask, read, readAgain };
}
