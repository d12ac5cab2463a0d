/** What typing in the list's box does to the saved lists. */
/** @import { Contents } from "../storage/lists.js" */
/** @import { Doc, WordList } from "../types.js" */
import { batch } from "@preact/signals";

/** @param {string[]} words */
const lengthOf = (words) => words.join().length;

/** Whether anything of the old words is left, if only part of a lone one. @param {string[]} old @param {string[]} now */
function isEdit(old, now) {
  if (old.length === 1) return old[0].startsWith(now[0]) || now[0].startsWith(old[0]);
  const kept = new Set(now);
  return old.some((word) => kept.has(word));
}

/**
 * @param {object} store
 * @param {{ peek: () => Doc }} store.doc
 * @param {ReturnType<typeof import("../storage/lists.js").createLists>} store.lists
 * @param {(patch: Partial<Doc>) => void} store.change
 * @param {(patch: Partial<WordList>, run: string) => void} store.editList
 */
export function createListTyping({ doc, lists, change, editList }) {
  /** The list before the erasing that is under way, and the id that erasing has left it with. */
  let erasing = /** @type {{ whole: WordList, id: string } | null} */ (null);

  /**
   * The typed words are an edit of the list in hand. Once nothing of that is left they start
   * another, and the old one stays saved as it was before it was erased.
   * @param {Contents | null} contents
   */
  return (contents) => {
    const { list } = doc.peek();
    const whole =
      erasing && list?.id === erasing.id && list.key === erasing.whole.key ? erasing.whole : list;
    const run = `typing in ${list?.key}`;
    if (list?.words && contents?.words && isEdit(list.words, contents.words)) {
      const isErasing = lengthOf(contents.words) <= lengthOf(list.words);
      erasing = isErasing && whole ? { whole, id: contents.id } : null;
      return editList(contents, run);
    }
    erasing = null;
    batch(() => {
      if (whole && whole !== list)
        editList({ id: whole.id, count: whole.count, words: whole.words }, run);
      change({ list: contents && lists.identify(contents, "") });
    });
  };
}
