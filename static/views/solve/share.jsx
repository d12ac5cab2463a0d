/** Taking results away: the link, the words, files, a picture and paper. Each is as the screen is. */
/** @import { App } from "../../app.js" */
/** @import { Doc, Path, Ring, Scene } from "../../types.js" */
/** @import { Listing } from "./listing.js" */
import { Diagram, pictureOf } from "../../board/diagram.jsx";
import { fitsInLink } from "../../storage/link.js";
import { counted } from "../../text.js";
import { addressOf, copy, download } from "../browser.js";
import { Button, Panel } from "../controls.jsx";
import { useApp } from "../hooks.js";
import { ringsFor } from "./word-search.jsx";

/** @param {App} app @param {string} fragment @param {Doc} doc The document that it is a link to. */
export async function copyLink(app, fragment, { list }) {
  await copy(addressOf(fragment));
  const isLeftOut = list && !fitsInLink(list);
  app.say(
    `Link copied.${isLeftOut ? " Your list is too long for a link: send its file too." : ""}`,
  );
}

/** @param {{ words: string[] }} props */
const Bank = ({ words }) => (
  <ul class="bank">
    {words.map((word) => (
      <li dir="auto">{word}</li>
    ))}
  </ul>
);

/**
 * @param {object} props
 * @param {Listing} props.listing
 * @param {Scene} props.scene
 * @param {string} [props.word] The word on show.
 * @param {number} props.mostRings
 * @param {{ index: number, words: string[], rings: Ring[] } | null} props.cover The Strands solution in hand.
 */
export function Share({ listing, scene, word, mostRings, cover }) {
  const app = useApp();
  const { rows, list } = app.doc.value;
  const game = app.game.value;
  const board = { rows, game, values: game.values?.[app.language.value.code] };
  const options = { puzzle: listing.puzzle ?? undefined };

  /** @param {string} format @param {string} type */
  async function exported(format, type) {
    const args = { ...listing.arrangement, format, cover: cover?.index ?? 0 };
    const { bytes } = await app.engine.request("export.file", args, options);
    return new Blob([bytes], { type });
  }

  async function savePicture() {
    const picture = await pictureOf({
      ...board,
      trail: scene.trail,
      rings: scene.rings,
      caption: word,
    });
    if (picture) download("wordtrail.png", picture);
  }

  /** The puzzle on one page and its key on the next, whatever the filters. A word search also lists its words. */
  async function print() {
    /** @type {{ words: string[], occurrences: Path[][], isWhole: boolean }} */
    const key = await app.engine.request("export.key", { ringed: mostRings }, options);
    const { words, rings } = cover ?? { words: key.words, rings: ringsFor(key.occurrences) };
    await app.print(
      <>
        <section>
          <h2>{game.name}</h2>
          <Diagram {...board} />
          <p>
            {key.isWhole ? "" : "At least "}
            {counted(words.length, "word")} to find
          </p>
          {mostRings > 0 && list && <Bank words={words} />}
        </section>
        <section>
          <h2>Answer key</h2>
          <Diagram {...board} rings={rings} />
          <Bank words={words} />
        </section>
      </>,
    );
  }

  const ways = {
    "Copy link": () => copyLink(app, app.address.peek(), app.doc.peek()),
    "Copy words": () => copy(exported("words", "text/plain")).then(() => app.say("Words copied.")),
    "Download CSV": async () => download("wordtrail.csv", await exported("csv", "text/csv")),
    "Download JSON": async () =>
      download("wordtrail.json", await exported("json", "application/json")),
    "Save picture": savePicture,
    "Print puzzle and key": print,
  };
  return (
    <Panel title="Share and save">
      <div class="row">
        {Object.entries(ways).map(([name, way]) => (
          <Button onClick={() => app.attempt(way)}>{name}</Button>
        ))}
      </div>
    </Panel>
  );
}
