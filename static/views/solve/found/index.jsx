/** The words that people have found themselves, and hints for the rest. */
/** @import { Choice } from "../choice.js" */
/** @import { Listing } from "../listing.js" */
/** @import { Own } from "./mine.jsx" */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button, Panel } from "../../controls.jsx";
import { useApp, useQuery } from "../../hooks.js";
import { Hints } from "./hints.jsx";
import { Mine } from "./mine.jsx";
import { Players } from "./players.jsx";
import { Program } from "./program.jsx";
import { useBrought } from "./record.js";
import "./found.css";

/** @typedef {{ found: ReturnType<typeof useFoundWords>, listing: Listing, choice: Choice, isCovered: boolean }} Props */

const USES = /** @type {const} */ ([
  ["mine", "My words"],
  ["players", "Players"],
  ["program", "A program"],
]);

/** A reload leaves the panel open, or the scores would look lost. @param {string} board */
function useLastingPanel(board) {
  const { panel, tab } = useApp();
  const isOpen = panel.value === "found";
  useLayoutEffect(() => {
    if (!panel.value && tab.recall("found-open") === board) panel.open("found");
  }, []);
  useLayoutEffect(() => {
    tab.remember("found-open", isOpen ? board : null);
  }, [isOpen, board]);
}

/** @param {Listing} listing */
export function useFoundWords({ puzzle, filter, isSolved }) {
  const { panel, settings } = useApp();
  const { brought, keep, board } = useBrought();
  useLastingPanel(board);
  const { typed, ticked, isRequiredOnly } = brought;
  const use = USES.find(([name]) => name === brought.use)?.[0] ?? "mine";
  const isTicking = panel.value === "found" && use === "mine";
  const isWanted = isSolved && (isTicking || settings.hints || typed !== "" || ticked.length > 0);
  const args = { ...filter, typed, ticked, isRequiredOnly };
  const query = useQuery("found.mine", isWanted && args, { puzzle });
  /** @type {Own | null} */
  const own = isWanted ? query.forPuzzle : null;
  const struck = own?.ticked.join("\n") ?? "";

  /** @param {string} word */
  function tick(word) {
    if (ticked.includes(word)) keep({ ticked: ticked.filter((other) => other !== word) });
    else if (!query.result?.ticked.includes(word)) keep({ ticked: [...ticked, word] });
  }

  return {
    board,
    brought,
    keep,
    use,
    args,
    query,
    own,
    /** As the list spells them. The same set from one render to the next, unless it has changed. */
    ticked: useMemo(() => new Set(struck.split("\n")), [struck]),
    onTap: isTicking ? tick : undefined,
  };
}

/** @param {Props} props */
export function FoundWords(props) {
  const { game, panel, settings } = useApp();
  const { use, keep } = props.found;
  const uses = (
    <div class="segments" role="group" aria-label="Whose words">
      {USES.map(([name, title]) => (
        <Button aria-pressed={use === name} onClick={() => keep({ use: name })}>
          {title}
        </Button>
      ))}
    </div>
  );
  return (
    <>
      {panel.value === "found" && (
        <Panel title="Found words" heading={uses} class="found">
          {use === "mine" && <Mine {...props} />}
          {use === "players" && <Players {...props} />}
          {use === "program" && <Program {...props} />}
        </Panel>
      )}
      {settings.hints && !game.value.cover && <Hints {...props} />}
    </>
  );
}
