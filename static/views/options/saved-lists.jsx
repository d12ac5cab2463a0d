/** Every list that has been used in this browser. */
/** @import { WordList } from "../../types.js" */
import { Download, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { counted, dotted, listName } from "../../text.js";
import { download } from "../browser.js";
import { Button, IconButton } from "../controls.jsx";
import { useApp } from "../hooks.js";

const AT_FIRST = 6;

export function SavedLists() {
  const app = useApp();
  const { lists } = app;
  const [areAllShown, showAll] = useState(false);
  const saved = lists.saved.value;

  /** @param {WordList} list */
  async function save(list) {
    const { words } = list;
    const bytes = words ? undefined : await lists.load(list.id);
    if (bytes === null)
      throw new Error(`The words of “${listName(list)}” are no longer in this browser.`);
    const file = await app.engine.request("reading.write", { words }, { bytes });
    download(`${listName(list)}.txt`, new Blob([file.bytes], { type: "text/plain" }));
  }

  /** @param {WordList} list */
  async function remove(list) {
    const wasInUse = app.doc.peek().list?.key === list.key;
    await app.deleteList(list);
    const restore = () => (wasInUse ? app.undo() : app.track(lists.save(list)).then(app.unsay));
    app.say(`Deleted “${listName(list)}”.`, { actions: { "Keep it after all": restore } });
  }

  return (
    saved.length > 0 && (
      <>
        <h3>Saved in this browser</h3>
        <ul class="lines" aria-label="Saved lists">
          {saved.slice(0, areAllShown ? undefined : AT_FIRST).map((list) => (
            <li key={list.key}>
              <Button
                class="grow pick"
                dir="auto"
                aria-pressed={app.doc.value.list?.key === list.key}
                onClick={() => app.change({ list })}
              >
                {dotted(listName(list), counted(list.count, "word"))}
              </Button>
              <IconButton
                icon={Download}
                label={`Download ${listName(list)}`}
                onClick={() => app.attempt(() => save(list))}
              />
              <IconButton
                icon={Trash2}
                label={`Delete ${listName(list)}`}
                onClick={({ detail }) => detail < 2 && app.attempt(() => remove(list))}
              />
            </li>
          ))}
        </ul>
        {!areAllShown && saved.length > AT_FIRST && (
          <Button onClick={() => showAll(true)}>Show all {saved.length}</Button>
        )}
      </>
    )
  );
}
