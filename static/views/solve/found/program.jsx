/** A program's output against the answer: what is missing, and what should not be there. */
/** @import { Props } from "./index.jsx" */
/** @import { Sheet, Some } from "./parts.jsx" */
import { placeOf } from "../../../board/tiles.js";
import { counted, figure } from "../../../text.js";
import { Button, Failure } from "../../controls.jsx";
import { useAnnouncement, useApp, useQuery } from "../../hooks.js";
import { shownAs } from "../choice.js";
import { More, Notes, Refused, WordBox } from "./parts.jsx";

/** @typedef {Sheet & { missing: Some }} Comparison */

/** @param {Comparison} comparison */
const isRight = ({ refusedCount, missing }) => !refusedCount && !missing.count;

/** @param {Comparison} comparison */
function outcome(comparison) {
  const { goodCount, refusedCount, missing } = comparison;
  if (isRight(comparison)) return `The output is right: ${counted(goodCount, "word")}.`;
  return `${figure(goodCount)} right, ${figure(missing.count)} missing, ${figure(refusedCount)} extra.`;
}

/** @param {Props} props */
export function Program({ found, listing, choice }) {
  const { rows } = useApp().doc.value;
  const text = found.brought.output;
  const isAsked = listing.isSolved && text.trim() !== "";
  const query = useQuery("found.program", isAsked && { text }, { puzzle: listing.puzzle });
  /** @type {Comparison | null} */
  const comparison = isAsked ? query.forPuzzle : null;
  useAnnouncement(comparison && outcome(comparison));
  /** @param {number} cell */
  const place = (cell) => `(${placeOf(rows, cell).join(",")})`;
  return (
    <>
      <WordBox
        label="Your program's output"
        placeholder={`Paste your program's output, such as ["oath", "eat"]`}
        value={text}
        onInput={(output) => found.keep({ output })}
      />
      <Failure query={query} />
      {comparison && (
        <>
          <p id="outcome" class={`notice ${isRight(comparison) ? "" : "warning"}`}>
            {outcome(comparison)}
          </p>
          <Notes sheet={comparison} />
          {comparison.missing.count > 0 && (
            <h3>
              Missing <span class="quiet">(row, column), from 0</span>
            </h3>
          )}
          <ul class="lines reasons" aria-label="Missing words">
            {comparison.missing.entries.map((entry) => (
              <li key={entry[0]}>
                <Button class="small" onClick={() => choice.show(shownAs(entry))}>
                  {entry[0]}
                </Button>
                <span class="quiet">{entry[3].map(place).join(" ")}</span>
              </li>
            ))}
          </ul>
          <More shown={comparison.missing.entries.length} count={comparison.missing.count} />
          {comparison.refusedCount > 0 && <h3>Extra</h3>}
          <Refused label="Extra words" sheet={comparison} choice={choice} />
        </>
      )}
    </>
  );
}
