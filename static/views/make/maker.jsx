/** A puzzle from the person's words, made afresh as they type. */
/** @import { Game, Rows } from "../../types.js" */
/** @import { FormProps } from "./form.js" */
/** @import { Made, Making } from "./making.js" */
import { Eye, Search, Shuffle } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { EMPTY, HOLE, sizeName } from "../../board/tiles.js";
import { newBoard, withGame } from "../../state/document.js";
import { findGame } from "../../state/puzzle.js";
import { counted } from "../../text.js";
import { Button, Tool } from "../controls.jsx";
import { useAnnouncement, useApp, useStateFor } from "../hooks.js";
import { CaptionText, Layout } from "../layout.jsx";
import { BoardFields, WordFields } from "./fields.jsx";
import { freshSeed, fullShape } from "./form.js";
import { HandOut, SheetFields } from "./hand-out.jsx";
import { MakeToolbar } from "./kinds.jsx";
import { hasRings, isWordSearch, labelled, ringsFor, useMaking } from "./making.js";
import { Report } from "./report.jsx";

/** @param {string[]} shape @returns {Rows} */
export const emptyRows = (shape) =>
  shape.map((row) => [...row].map((sign) => (sign === HOLE ? HOLE : EMPTY)));

/** @param {string[]} shape @param {number} cell */
function toggled(shape, cell) {
  const width = shape[0].length;
  const flip = (/** @type {string} */ sign) => (sign === HOLE ? "X" : HOLE);
  return shape.map((row, down) =>
    [...row].map((sign, across) => (down * width + across === cell ? flip(sign) : sign)).join(""),
  );
}

/** @param {Making} making @param {Game} game @param {boolean} isDrawn */
function remarkFor({ made, isExample, query }, game, isDrawn) {
  if (isDrawn) return "Tap a tile to make a hole, and again to fill it.";
  if (isExample) return "An example. Type your own words to replace it.";
  if (!made || query.isPending || made.unplaced.length) return "";
  return hasRings(game) ? "Ready to print or play." : "Ready. Tap a word to see its path.";
}

/** @param {FormProps} props */
export function Maker({ form, set }) {
  const app = useApp();
  const game = findGame(app.release, form.kind);
  const making = useMaking(form, game);
  const { made, language } = making;
  const shown = made ?? making.latest;
  const blank = isWordSearch(game) ? fullShape(10, 10) : game.shapes[0].rows;
  const rows = shown ? labelled(shown) : emptyRows(form.shape.length ? form.shape : blank);
  const [chosen, choose] = useStateFor([shown], /** @type {Made["words"][0] | null} */ (null));
  const rings = useMemo(
    () => (shown && form.showsAnswers && hasRings(game) ? ringsFor(game, shown.words) : undefined),
    [shown, form.showsAnswers, game],
  );
  const marks = { hint: form.showsAnswers && shown ? shown.message.flat() : [] };
  const placed = shown && counted(shown.words.length, "word");
  useAnnouncement(made && !making.isExample && `${placed} on a ${sizeName(rows)} board`);

  function openInSolve() {
    if (!made) return;
    const words = made.words.map(([word]) => word);
    const contents = { id: "", count: words.length, words };
    const list = hasRings(game) ? app.lists.identify(contents, form.title) : null;
    const accents = form.keepsAccents || null;
    const code = language === app.release.languages[0].code ? null : language;
    app.change({ ...newBoard(made.rows), ...withGame(game.id), list, accents, language: code });
    app.view.value = "solve";
  }

  const toolbar = (
    <MakeToolbar form={form} set={set}>
      <Tool
        icon={Shuffle}
        title="Lay the words out afresh"
        onClick={() => set({ seed: freshSeed() })}
      >
        Shuffle
      </Tool>
      {hasRings(game) && (
        <Tool
          icon={Eye}
          aria-pressed={form.showsAnswers}
          onClick={() => set({ showsAnswers: !form.showsAnswers })}
        >
          Answers
        </Tool>
      )}
      <Tool
        icon={Search}
        title="Open this board in Solve"
        aria-disabled={!made}
        onClick={openInSolve}
      >
        To Solve
      </Tool>
    </MakeToolbar>
  );
  const props = { form, set, game, making };
  return (
    <Layout
      fixed={{ rows, game: game.id, language }}
      toolbar={toolbar}
      scene={{ rings, marks, trail: chosen && { path: chosen[1] } }}
      onTile={(cell) => form.isDrawn && set({ shape: toggled(form.shape, cell) })}
      caption={
        <CaptionText
          word={(chosen && shown?.capitals[shown.words.indexOf(chosen)]) ?? sizeName(rows)}
          facts={!chosen && placed}
        >
          {remarkFor(making, game, form.isDrawn)}
        </CaptionText>
      }
    >
      <WordFields {...props} />
      <Report {...props} />
      {shown && !hasRings(game) && (
        <div class="row" role="group" aria-label="Words on the board">
          {shown.words.map((each) => (
            <Button
              class="small"
              dir="auto"
              aria-pressed={each === chosen}
              onClick={() => choose(each)}
            >
              {each[0]}
            </Button>
          ))}
        </div>
      )}
      <HandOut {...props} />
      <BoardFields {...props} rows={rows} />
      <SheetFields {...props} />
    </Layout>
  );
}
