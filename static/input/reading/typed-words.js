/** What is typed in the list's box, on its way to becoming the list. */
/** @import { Core } from "../../app.js" */
import { computed, effect, signal, untracked } from "@preact/signals";

const UNREAD = "unread-words";
const NOTHING = { text: "", remark: "", list: /** @type {string | null} */ ("") };

/** @param {Core} core @param {ReturnType<typeof import("./texts.js").createTexts>} texts */
export function createTypedWords(core, texts) {
  const { doc, tab } = core;
  const inHand = computed(() => doc.value.list?.words?.join("\n") ?? doc.value.list?.id ?? "");
  /** `list` is what was in hand once the text had been read, and null until then. */
  const typed = signal(NOTHING);
  let reading = new AbortController();

  /** @param {string} text */
  function read(text) {
    reading.abort();
    reading = new AbortController();
    const settle = (remark = "") => {
      typed.value = { text, remark, list: inHand.peek() };
    };
    typed.value = { ...typed.peek(), text, list: null };
    if (!text.trim()) {
      core.typeList(null);
      tab.remember(UNREAD, null);
      return settle();
    }
    // Python may be seconds away, and a reload must not lose the words meanwhile.
    tab.remember(UNREAD, { text, list: inHand.peek() });
    core.attempt(async () => {
      const source = new Blob([text]);
      const { list, bytes, notes } = await texts.ask(source, { kind: "words" }, reading.signal);
      if (list && bytes) core.change({ list: core.lists.identify(list, "", bytes) });
      else if (list) core.typeList(list);
      tab.remember(UNREAD, null);
      settle(notes.join(" "));
    }, settle);
  }

  function drop() {
    reading.abort();
    typed.value = NOTHING;
    tab.remember(UNREAD, null);
  }

  const unread = tab.recall(UNREAD);
  if (typeof unread?.text === "string" && unread.list === inHand.peek()) read(unread.text);
  // A link that the page arrived with has been counted already, and so drops what was resumed.
  effect(() => {
    if (core.listChoices.value) untracked(drop);
  });
  // What was typed stays in the box for as long as the list is what was read from it.
  effect(() => {
    const [now, { list }] = [inHand.value, typed.peek()];
    if (list !== null && list !== now) untracked(drop);
  });

  return { read, shown: computed(() => (typed.value === NOTHING ? null : typed.value)) };
}
