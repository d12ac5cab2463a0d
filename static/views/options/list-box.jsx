/** Typing and naming a list of one's own. It is saved as it changes. */
import { listName } from "../../text.js";
import { AS_TYPED, Button } from "../controls.jsx";
import { useApp, useQuery } from "../hooks.js";

// Text longer than this would make the box sluggish, so it is read without going in.
const LONGEST_IN_BOX = 50_000;

export function ListBox() {
  const app = useApp();
  const { list } = app.doc.value;
  const entries = list?.words?.join("\n") ?? "";
  const typed = app.typedWords.shown.value;
  const written = useQuery(
    "reading.write",
    !typed && list?.words ? { words: list.words } : null,
  ).result;

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_IN_BOX) return;
    event.preventDefault();
    app.texts.read(new Blob([text]), { kind: "words" });
  }

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function rename(event) {
    event.preventDefault();
    app.editList({ name: String(new FormData(event.currentTarget).get("name")).trim() });
    event.currentTarget.reset();
  }

  const placeholder =
    list && !list.words
      ? "This list is too long to show. Type or paste here to start another."
      : "Type or paste words, or open a file. Leave it empty for the built-in list.";
  return (
    <>
      <label class="field">
        Your own words
        <textarea
          id="words"
          rows={4}
          {...AS_TYPED}
          placeholder={placeholder}
          value={typed?.text ?? (written ? new TextDecoder().decode(written.bytes) : entries)}
          onInput={({ currentTarget }) => app.typedWords.read(currentTarget.value)}
          onPaste={paste}
        />
      </label>
      {typed?.remark && (
        <p class="quiet" role="status">
          {typed.remark}
        </p>
      )}
      {list && (
        <form class="row" onSubmit={rename}>
          <input
            name="name"
            class="grow"
            aria-label="Name for this list"
            placeholder={list.name ? listName(list) : "A name"}
            maxLength={80}
            required
          />
          <button type="submit" disabled={!list.key}>
            {list.name ? "Rename" : "Name it"}
          </button>
          <Button onClick={() => app.chooseList(null)}>Use built-in</Button>
        </form>
      )}
    </>
  );
}
