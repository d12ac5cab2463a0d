/** What is typed in the list's box, on its way to becoming the list. */
/** @import { Core } from "../../app.js" */
import { computed, signal } from "@preact/signals";

const UNREAD = "unread-words";

/** @param {Core} core @param {ReturnType<typeof import("./texts.js").createTexts>} texts */
export function createTypedWords(core, texts) {
  const { doc, tab } = core;
  const inHand = computed(() => doc.value.list?.words?.join("\n") ?? doc.value.list?.id ?? "");
  /** `list` is what was in hand once the text had been read, and null until then. */
  const typed = signal({ text: "", remark: "", list: /** @type {string | null} */ ("") });
  let reading = new AbortController();

  /** @param {string} text */
  function read(text) {
    reading.abort();
    reading = new AbortController();
    const settle = (remark = "") => {
      typed.value = { text, remark, list: inHand.peek() };
    };
    if (!text.trim()) {
      core.typeList(null);
      tab.remember(UNREAD, null);
      return settle();
    }
    // Python may be seconds away, and a reload must not lose the words meanwhile.
    tab.remember(UNREAD, { text, list: inHand.peek() });
    typed.value = { ...typed.peek(), text, list: null };
    core.attempt(async () => {
      const source = new Blob([text]);
      const { list, bytes, notes } = await texts.ask(source, { kind: "words" }, reading.signal);
      if (list && bytes) core.change({ list: core.lists.identify(list, "", bytes) });
      else if (list) core.typeList(list);
      tab.remember(UNREAD, null);
      settle(notes.join(" "));
    }, settle);
  }

  const unread = tab.recall(UNREAD);
  if (typeof unread?.text === "string" && unread.list === inHand.peek()) read(unread.text);

  return {
    read,
    /** What was typed stays in the box for as long as the list is what was read from it. */
    shown: computed(() => ([null, inHand.value].includes(typed.value.list) ? typed.value : null)),
  };
}
