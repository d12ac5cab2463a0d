/** For a player against the clock: a sheet of the best words, each with its own small path. */
/** @import { Entry, Rows } from "../../types.js" */
/** @import { Listing } from "./listing.js" */
import { Diagram } from "../../board/diagram.jsx";
import { bounds } from "../../board/geometry.js";
import { figure } from "../../text.js";
import { Button, Modal } from "../controls.jsx";
import { useApp, useQuery, useStateFor } from "../hooks.js";

const SHEET = 6;
const MOST_SHEETS = 50;
// Of a board with a longer side than this, only the part round the word is drawn.
const WHOLE_SIDE = 8;

/** @param {Rows} rows @param {number[]} path */
function excerpt(rows, path) {
  const width = rows[0].length;
  if (Math.max(rows.length, width) <= WHOLE_SIDE) return { rows, trail: { path } };
  const { left, right, top, bottom } = bounds(path, width);
  const moved = path.map(
    (cell) => (Math.floor(cell / width) - top) * (right - left + 1) + (cell % width) - left,
  );
  return {
    rows: rows.slice(top, bottom + 1).map((row) => row.slice(left, right + 1)),
    trail: { path: moved },
  };
}

/** @param {{ listing: Listing, onClose: () => void }} props */
export function Race({ listing: { puzzle, filter }, onClose }) {
  const app = useApp();
  const game = app.game.value;
  /** @type {{ entries: Entry[] } | null} */
  const best = useQuery(
    "listing.likeliest",
    { ...filter, limit: SHEET * MOST_SHEETS },
    { puzzle },
  ).result;
  const entries = best?.entries ?? [];
  const sheets = Math.max(1, Math.ceil(entries.length / SHEET));
  const [sheet, setSheet] = useStateFor([best], 0);
  /** @param {number} by */
  const turn = (by) => setSheet(Math.max(0, Math.min(sheets - 1, sheet + by)));

  /** @param {KeyboardEvent} event */
  function press({ key, target }) {
    const isOnButton = target instanceof HTMLButtonElement;
    if (!isOnButton && (key === " " || key === "Enter")) turn(1);
    if (key === "ArrowRight" || key === "ArrowDown") turn(1);
    if (key === "ArrowLeft" || key === "ArrowUp") turn(-1);
  }

  return (
    <Modal class="race" aria-label="The best words" onClose={onClose} onKeyDown={press}>
      <ol onClick={() => turn(1)}>
        {entries.slice(sheet * SHEET, (sheet + 1) * SHEET).map(([word, score, , path]) => (
          <li key={word}>
            <p>
              <strong dir="auto" style={{ "--letters": word.length }}>
                {word}
              </strong>
              {game.scored && <span class="quiet">{figure(score)}</span>}
            </p>
            <Diagram
              {...excerpt(app.doc.value.rows, path)}
              game={game}
              name={`The path of ${word}`}
            />
          </li>
        ))}
      </ol>
      <div class="row">
        <Button onClick={onClose}>Close</Button>
        <Button aria-disabled={sheet === 0} onClick={() => turn(-1)}>
          Back
        </Button>
        <Button
          class="primary grow"
          autofocus
          aria-disabled={sheet === sheets - 1}
          onClick={() => turn(1)}
        >
          Next sheet{" "}
          <small>
            {sheet + 1} of {sheets}
          </small>
        </Button>
      </div>
    </Modal>
  );
}
