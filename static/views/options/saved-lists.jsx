/** Every list that has been used in this browser. */
/** @import { WordList } from "../../types.js" */
import { Download } from "lucide-preact";
import { counted, dotted, listName } from "../../text.js";
import { download } from "../browser.js";
import { Button, IconButton } from "../controls.jsx";
import { useApp } from "../hooks.js";
import { KeptThings } from "../kept-things.jsx";

export function SavedLists() {
  const app = useApp();
  const { lists } = app;

  /** @param {WordList} list */
  async function save(list) {
    const { words } = list;
    const bytes = words ? undefined : await lists.load(list.id);
    if (bytes === null)
      throw new Error(`The words of “${listName(list)}” are no longer in this browser.`);
    const file = await app.engine.request("reading.write", { words }, { bytes });
    download(`${listName(list)}.txt`, new Blob([file.bytes], { type: "text/plain" }));
  }

  return (
    <KeptThings
      title="Saved lists"
      things={lists.saved.value}
      keyOf={(list) => list.key}
      nameOf={listName}
      onDelete={app.deleteList}
      onRestore={lists.save}
    >
      {(list) => (
        <>
          <Button
            class="grow pick"
            dir="auto"
            aria-pressed={app.doc.value.list?.key === list.key}
            onClick={() => app.chooseList(list)}
          >
            {dotted(listName(list), counted(list.count, "word"))}
          </Button>
          <IconButton
            icon={Download}
            label={`Download ${listName(list)}`}
            onClick={() => app.attempt(() => save(list))}
          />
        </>
      )}
    </KeptThings>
  );
}
