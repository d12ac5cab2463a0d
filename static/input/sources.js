/** The ways in: paste, drop, the file picker and the camera. */
/** @import { Core } from "../app.js" */

/** A picture copied from a page may come with its address. @param {string} text */
const isUrl = (text) => /^(https?|file|blob|data):/.test(text);

/**
 * @param {Core} core
 * @param {ReturnType<typeof import("./reading/texts.js").createTexts>} texts
 * @param {ReturnType<typeof import("./picture/pictures.js").createPictures>} pictures
 */
export function createSources({ view, rounds, say, track }, texts, pictures) {
  /** @param {Blob} file @param {"words"} [kind] */
  async function take(file, kind) {
    if (view.peek() === "practise" && rounds.current.peek()?.phase === "playing") {
      return say("Finish the round to change the board.");
    }
    if (file.type.startsWith("image/")) return pictures.read(file);
    const name = file instanceof File ? file.name.replace(/(.)\.\w+$/, "$1") : undefined;
    return texts.read(file, { name, kind });
  }

  async function readClipboard() {
    const [item] = await navigator.clipboard.read();
    const text = item.types.includes("text/plain") && (await item.getType("text/plain"));
    const picture = item.types.find((type) => type.startsWith("image/"));
    return text && !(picture && isUrl(await text.text())) ? text : item.getType(picture ?? "");
  }

  /** The page has one file input. These attributes make a phone open its camera for it. */
  function pick(isCamera = false) {
    const input = /** @type {HTMLInputElement} */ (document.getElementById("file"));
    input.accept = isCamera ? "image/*" : "";
    if (isCamera) input.setAttribute("capture", "environment");
    else input.removeAttribute("capture");
    input.click();
  }

  return {
    take,
    open: () => pick(),
    photograph: () => pick(true),

    /** Reading the clipboard needs permission; pasting into a box does not. */
    paste: () => track(readClipboard().then(take, () => texts.edit(""))),

    /** What was pasted or dropped. @param {DataTransfer} data @param {"words"} [kind] */
    async takeData(data, kind) {
      const text = data.getData("text/plain");
      const files = [...data.files];
      // A spreadsheet offers a picture of its cells as well as their text, and the text is exact.
      const isText =
        !files.length || (text !== "" && data.types.includes("text/html") && !isUrl(text));
      for (const file of isText ? [new Blob([text])] : files) await take(file, kind);
    },
  };
}
