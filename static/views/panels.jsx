/** What stands above every view: the solver's loading, standing warnings, and the open panel. */
import { PicturePanel } from "../input/picture/panel.jsx";
import { ReadingPanel } from "../input/reading/panel.jsx";
import { listName } from "../text.js";
import { Notice } from "./controls.jsx";
import { useApp } from "./hooks.js";
import { OPTION_PANELS, Options } from "./options/options.jsx";

function Loading() {
  const { engine } = useApp();
  const { phase, share, message } = engine.status.value;
  if (phase === "error")
    return <Notice text={message} tone="error" actions={{ Retry: engine.restart }} />;
  return (
    phase === "loading" && (
      <label class="card loading">
        Loading the solver. You can type already.
        <progress id="loaded" value={share} />
      </label>
    )
  );
}

function Warnings() {
  const { doc, lists, records } = useApp();
  const { list } = doc.value;
  const [refused] = lists.refused.value;
  const isMissing = list && !list.words && lists.bodies.value.get(list.id) === null;
  const warnings = [
    isMissing &&
      `The list “${listName(list)}” was too long for the link and is missing here, so the built-in list is standing in. Open its file to use it.`,
    refused
      ? `“${listName(refused)}” could not be saved, as this browser's storage is full or turned off. You can use it until you close this page.`
      : records.hasFailed.value &&
        "This browser's storage is full or turned off, so the next visit will start afresh. The address of this page still holds your board.",
  ];
  return warnings.map((text) => text && <Notice text={text} tone="warning" />);
}

export function Panels() {
  const { panel } = useApp();
  return (
    <>
      <Loading />
      <Warnings />
      {OPTION_PANELS.includes(panel.value) && <Options />}
      <PicturePanel />
      <ReadingPanel />
    </>
  );
}
