/** A made puzzle, as its link opens it: to be played, with no answer in sight. */
/** @import { Game } from "../../types.js" */
/** @import { Playable } from "./play-link.js" */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { findGame } from "../../state/puzzle.js";
import { counted, figure } from "../../text.js";
import { Button, Notice } from "../controls.jsx";
import { useAnnouncement, useApp, useStateFor } from "../hooks.js";
import { CaptionText, Layout } from "../layout.jsx";
import { lettersOf, useFinding } from "./finding.js";
import { hasRings, hueFor, isWordSearch } from "./making.js";
import { readPlay } from "./play-link.js";
import { howWordsRun, Message } from "./sheets.jsx";

/** @param {{ link: string }} props */
export function Play({ link }) {
  const app = useApp();
  const puzzle = useMemo(() => readPlay(link), [link]);
  const leave = () => {
    app.playing.value = "";
  };
  useLayoutEffect(() => scrollTo(0, 0), []);
  if (puzzle) {
    const game = findGame(app.release, puzzle.game);
    return <Playing link={link} puzzle={puzzle} game={game} onLeave={leave} />;
  }
  return (
    <main class="plain">
      <Notice
        tone="error"
        text="This puzzle's link is cut short or altered. Ask for it to be sent again."
        actions={{ "Make a puzzle": leave }}
      />
    </main>
  );
}

/** @param {{ link: string, puzzle: Playable, game: Game, onLeave: () => void }} props */
function Playing({ link, puzzle, game, onLeave }) {
  const { rows, words, hasBank, message } = puzzle;
  const { found, left, last, tap, handlers, tracing, restart } = useFinding(link, puzzle, game);
  const [hint, setHint] = useStateFor([found.length], /** @type {number[]} */ ([]));
  const isMiss = !tracing.length && last !== null && last.at === undefined;
  const hit = tracing.length || last?.at === undefined ? null : words[last.at][0];
  const rings = hasRings(game) ? found.map(([at, path]) => ({ path, hue: hueFor(game, at) })) : [];
  const path = tracing.length || !last || (hit && hasRings(game)) ? tracing : last.path;
  const tally = `${figure(found.length)} of ${counted(words.length, "word")}`;
  useAnnouncement(hit ? `${hit}: found, ${tally}` : isMiss && "Not one of the words");

  function remark() {
    if (tracing.length) return "";
    if (!left.length) return "✓ All found. Well done!";
    if (hit) return game.cover && last?.at === 0 ? "✓ The spangram!" : "✓ Found";
    if (isMiss) return "✗ Not one of the words";
    return `Swipe across a word, or tap its ${isWordSearch(game) ? "two ends" : "letters"}.`;
  }

  /** A word's first letter; in Strands, all of its tiles, and the spangram last. */
  function giveHint() {
    const [, cells] = words[game.cover ? left[left.length - 1] : left[0]];
    setHint(game.cover ? cells : cells.slice(0, 1));
  }

  const listed = hasBank ? [...words.keys()] : found.map(([at]) => at);
  return (
    <Layout
      fixed={puzzle}
      toolbar={
        <h2 class="play-title" dir="auto">
          {puzzle.title || game.name}
        </h2>
      }
      swipe={handlers}
      onTile={tap}
      scene={{
        rings,
        trail: { path, isMiss, speed: Infinity },
        marks: { hint: left.length ? hint : message.flat() },
      }}
      caption={
        <CaptionText
          word={lettersOf(rows, words.find(([word]) => word === hit)?.[1] ?? path)}
          tone={hit || !left.length ? "hit" : isMiss ? "miss" : ""}
        >
          {remark()}
        </CaptionText>
      }
    >
      <div class="row one-line playing">
        <h3 class="grow">{tally}</h3>
        {left.length > 0 ? (
          <Button class="small" onClick={giveHint}>
            Hint
          </Button>
        ) : (
          <Button class="small" onClick={restart}>
            Play again
          </Button>
        )}
      </div>
      <ul class="words" aria-label={hasBank ? "Words to find" : "Your words"}>
        {listed.map((at) => (
          <li
            dir="auto"
            class={left.includes(at) ? undefined : "swatch"}
            style={{ "--hue": hueFor(game, at) }}
          >
            {hasBank && !left.includes(at) ? <s>{words[at][0]}</s> : words[at][0]}
          </li>
        ))}
      </ul>
      {message.length > 0 && (
        <div class="card">
          <p class="quiet">{left.length ? "Find every word to see the message." : "The message"}</p>
          <Message message={message} rows={left.length ? undefined : rows} />
        </div>
      )}
      {!isWordSearch(game) && <p class="quiet">{howWordsRun(game)}</p>}
      <Button class="link" onClick={onLeave}>
        Make a puzzle
      </Button>
    </Layout>
  );
}
