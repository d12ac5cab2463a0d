/** The search for the board that scores most. */
/** @import { Rows } from "../../types.js" */
/** @import { FormProps } from "./form.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { sizeName } from "../../board/tiles.js";
import { newBoard, withGame } from "../../state/document.js";
import { findGame, findLanguage } from "../../state/puzzle.js";
import { isStrings } from "../../storage/records.js";
import { clock, counted, dotted, figure, listName } from "../../text.js";
import { Button, Failure, Select } from "../controls.jsx";
import { useAnnouncement, useApp, useQuery } from "../hooks.js";
import { CaptionText, Layout } from "../layout.jsx";
import { LanguageField, SizeFields } from "./fields.jsx";
import { freshSeed } from "./form.js";
import { MakeToolbar } from "./kinds.jsx";
import { emptyRows } from "./maker.jsx";

/** @typedef {{ rows: Rows, score: number, boards: number, spent: number }} Leader */

const LONGEST_SIDE = 12;
const OWN_LIST = "list";
/** @type {[number, string][]} */
const TIMES = [
  [15, "15 seconds"],
  [60, "1 minute"],
  [300, "5 minutes"],
  [3600, "1 hour"],
];

/** The best board yet under these terms. It outlasts a stop, a later search and a reload. */
function useRecord(/** @type {string} */ terms, /** @type {Leader | null} */ leader) {
  const { records } = useApp();
  const saved = records.recall("best");
  const isSound =
    saved?.terms === terms && Array.isArray(saved.rows) && saved.rows.every(isStrings);
  /** @type {Pick<Leader, "rows" | "score"> | null} */
  const record = isSound ? saved : null;
  const isBeaten = leader && !(record && record.score >= leader.score);
  useLayoutEffect(() => {
    if (isBeaten) records.remember("best", { terms, rows: leader.rows, score: leader.score });
  });
  return isBeaten ? leader : record;
}

/** @param {FormProps} props */
export function Best({ form, set }) {
  const app = useApp();
  const { release } = app;
  const { list } = app.doc.value;
  const game = findGame(release, form.bestGame);
  const shape = form.bestShape.length ? form.bestShape : game.shapes[0].rows;
  const language = findLanguage(release, form.language || app.language.value.code).code;
  /** @type {[string, string][]} */
  const lists = release.vocabularies.toReversed().map((name) => [name, `Built in: ${name}`]);
  if (list) lists.unshift([OWN_LIST, listName(list)]);
  const [words] = lists.find(([name]) => name === form.bestWords) ?? lists[0];
  const rules = {
    ...withGame(game.id),
    accents: null,
    language: language === release.languages[0].code ? null : language,
    ...(words === OWN_LIST ? { list } : { list: null, vocabulary: words }),
  };
  const puzzle = app.puzzleFor({ ...app.doc.value, ...newBoard([["."]]), ...rules });
  const terms = JSON.stringify([game.id, shape, language, words === OWN_LIST ? list : words]);

  const [run, setRun] = useState({ terms: "", seed: "" });
  const args = { shape, seed: run.seed, seconds: form.bestSeconds };
  const query = useQuery("making.best", run.terms === terms && args, { puzzle });
  /** @type {Leader | null} */
  const leader = query.result;
  const record = useRecord(terms, leader);
  const rows = record?.rows ?? emptyRows(shape);
  const score = record && counted(record.score, game.scored ? "point" : "word");
  useAnnouncement(!query.isPending && score && `The best board has ${score}`);

  function openInSolve() {
    app.change({ ...newBoard(rows), ...rules });
    app.view.value = "solve";
  }

  return (
    <Layout
      fixed={{ rows, game: game.id, language }}
      toolbar={<MakeToolbar form={form} set={set} children={null} />}
      caption={
        <CaptionText word={score ?? sizeName(rows)} facts={score && sizeName(rows)}>
          {record ? "The best board found so far." : "Search for the board that scores most."}
        </CaptionText>
      }
    >
      <div class="row hand-out">
        {query.isPending ? (
          <Button class="primary" onClick={() => setRun({ terms: "", seed: "" })}>
            Stop
          </Button>
        ) : (
          <Button class="primary" onClick={() => setRun({ terms, seed: freshSeed() })}>
            {record ? "Search again" : "Search"}
          </Button>
        )}
        <Button disabled={!record} onClick={openInSolve}>
          Show its words
        </Button>
      </div>
      {query.isPending && (
        <progress aria-label="Search" value={leader?.spent ?? 0} max={form.bestSeconds} />
      )}
      {leader && (
        <p class="quiet">
          {dotted(clock(Math.floor(leader.spent)), `${figure(leader.boards)} boards scored`)}
        </p>
      )}
      <Failure query={query} />
      <div class="fields">
        <Select
          label="Game"
          value={game.id}
          options={release.games.filter(({ cover }) => !cover).map(({ id, name }) => [id, name])}
          onChange={(bestGame) => set({ bestGame, bestShape: [] })}
        />
        <Select
          label="Search for"
          value={form.bestSeconds}
          options={TIMES}
          disabled={query.isPending}
          onChange={(bestSeconds) => {
            setRun({ terms: "", seed: "" });
            set({ bestSeconds });
          }}
        />
        <Select
          label="Words"
          value={words}
          options={lists}
          onChange={(bestWords) => set({ bestWords })}
        />
        <LanguageField value={language} onChange={(code) => set({ language: code })} />
        <SizeFields shape={shape} max={LONGEST_SIDE} onChange={(bestShape) => set({ bestShape })} />
      </div>
      {game.shapes.length > 1 && (
        <div class="row" role="group" aria-label="Shapes">
          {game.shapes
            .filter((each) => each.rows.length <= LONGEST_SIDE)
            .map((each) => (
              <Button
                class="small"
                aria-pressed={each.rows.join() === shape.join()}
                onClick={() => set({ bestShape: each.rows })}
              >
                {each.name}
              </Button>
            ))}
        </div>
      )}
    </Layout>
  );
}
