/** The page: its masthead, the view in hand, and what is the same in all of them. */
/** @import { App } from "../app.js" */
import { useEffect, useState } from "preact/hooks";
import { areSameRows } from "../board/tiles.js";
import { InputListeners } from "../input/listeners.jsx";
import { Button } from "./controls.jsx";
import { AppContext, useApp } from "./hooks.js";
import { LearnView } from "./learn/view.jsx";
import { MakeView } from "./make/view.jsx";
import { RoundGuard } from "./practise/guard.jsx";
import { PractiseView } from "./practise/view.jsx";
import { SolveView } from "./solve/view.jsx";

const VIEWS = /** @type {const} */ ([
  ["solve", "Solve", SolveView],
  ["practise", "Practise", PractiseView],
  ["make", "Make", MakeView],
  ["learn", "Learn", LearnView],
]);
const SETTLE_MS = 400;

function Masthead() {
  const { view, panel } = useApp();
  /** @param {typeof view.value} name */
  function show(name) {
    view.value = name;
    panel.close();
    scrollTo(0, 0);
  }
  return (
    <header class="masthead">
      <h1>
        <span>Wordtrail</span>
      </h1>
      <nav class="segments" aria-label="Views">
        {VIEWS.map(([name, title]) => (
          <Button aria-pressed={view.value === name} onClick={() => show(name)}>
            {title}
          </Button>
        ))}
      </nav>
    </header>
  );
}

function ViewInHand() {
  const { view, rounds, doc } = useApp();
  const round = rounds.current.value;
  const [name, , View] = VIEWS.find(([each]) => each === view.value) ?? VIEWS[0];
  const wouldSpoil =
    name !== "practise" &&
    round &&
    round.phase !== "over" &&
    areSameRows(round.doc.rows, doc.value.rows);
  return wouldSpoil ? <RoundGuard round={round} /> : <View />;
}

/** Speaks once things settle, so that fast typing is not talked over. */
function Announcer() {
  const text = useApp().announcement.value;
  const [spoken, speak] = useState("");
  useEffect(() => {
    const timer = setTimeout(speak, SETTLE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <div id="announcer" class="unseen" role="status">
      {spoken}
    </div>
  );
}

/** While there is something to print, it prints in place of the page. */
function Paper() {
  const sheets = useApp().paper.value;
  return (
    sheets && (
      <div id="paper" class="paper">
        {sheets}
      </div>
    )
  );
}

/** @param {{ app: App }} props */
export const Page = ({ app }) => (
  <AppContext.Provider value={app}>
    <Paper />
    <div class="screen">
      <Masthead />
      <ViewInHand />
      <footer class="quiet">
        <p id="keys-help">
          On the tiles, type letters and move with the arrow keys. Type <kbd>.</kbd> for a hole,{" "}
          <kbd>?</kbd> for a blank and <kbd>(</kbd> for any other tile.
        </p>
        <p>
          Nothing you enter leaves your browser. The game names belong to their owners.{" "}
          <a href="notices.txt">Notices</a>
        </p>
        <InputListeners />
        <Announcer />
      </footer>
    </div>
  </AppContext.Provider>
);
