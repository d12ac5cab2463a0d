/** From a picture to a board. The browser decodes and scales it, and Python reads it. */
/** @import { Core } from "../../app.js" */
import { signal } from "@preact/signals";

/** @param {Core} core */
export function createPictures(core) {
  return {
    /** @param {Blob} _file */
    read: async (_file) => core.say("Pictures cannot be read yet."),
    /** Drawn on the document's board in every view, such as `{ doubt: [3, 7] }`. */
    marks: signal(/** @type {Record<string, number[]>} */ ({})),
    /** While it is, Solve shows no word. */
    isGameInDoubt: signal(false),
  };
}
