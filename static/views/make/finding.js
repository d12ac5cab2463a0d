/** A player's finds in a made puzzle. The link holds the answers, so play waits for no solver. */
/** @import { Game, Path, Rows } from "../../types.js" */
/** @import { Playable } from "./play-link.js" */
import { useRef, useState } from "preact/hooks";
import { placeOf, tileAt } from "../../board/tiles.js";
import { useApp } from "../hooks.js";
import { useSwipe } from "../practise/swipe.js";
import { isWordSearch } from "./making.js";

/** @typedef {[at: number, path: Path]} Find A word's place in the list, and where it was traced. */

/** @param {Rows} rows @param {Path} path */
export const lettersOf = (rows, path) => path.map((cell) => tileAt(rows, cell)).join("");

/** Rows and columns from one cell to another. @param {Rows} rows @param {number} from @param {number} to */
function offset(rows, from, to) {
  const [start, end] = [placeOf(rows, from), placeOf(rows, to)];
  return [end[0] - start[0], end[1] - start[1]];
}

/** @param {Rows} rows @param {Game} game @param {Path} path */
const isJoined = (rows, game, path) =>
  path.slice(1).every((cell, at) => {
    const step = Math.hypot(...offset(rows, path[at], cell));
    return game.moves === "four" ? step === 1 : step < 2;
  });

/** The cells from one to another; null if they are not in line. @param {Rows} rows @param {number} from @param {number} to */
function lineBetween(rows, from, to) {
  const [down, across] = offset(rows, from, to).map(Math.abs);
  const steps = Math.max(down, across);
  if (down && across && down !== across) return null;
  return Array.from({ length: steps + 1 }, (_, at) => from + (at * (to - from)) / steps);
}

/** @param {string} link @param {Playable} puzzle @param {Game} game */
export function useFinding(link, { rows, words }, game) {
  const { records } = useApp();
  const saved = records.recall("playing");
  const isFind = (/** @type {any} */ find) => words[find?.[0]] && Number.isInteger(find[1]?.[0]);
  /** @type {Find[]} */
  const found =
    saved?.link === link && Array.isArray(saved.found) ? saved.found.filter(isFind) : [];
  /** @param {Find[]} finds */
  const setFound = (finds) => records.remember("playing", { link, found: finds });
  const left = [...words.keys()].filter((at) => !found.some(([each]) => each === at));
  const [last, setLast] = useState(/** @type {{ path: Path, at?: number } | null} */ (null));
  const [tapped, setTapped] = useState(/** @type {Path} */ ([]));
  const hasSwiped = useRef(false);

  /** Those of these words that the path spells. A line may be traced from either end. @param {Path} path @param {number[]} among @returns {Find | undefined} */
  function match(path, among) {
    const ways = isWordSearch(game) ? [path, path.toReversed()] : [path];
    for (const way of isJoined(rows, game, path) ? ways : []) {
      const at = among.find((each) => lettersOf(rows, words[each][1]) === lettersOf(rows, way));
      if (at !== undefined) return [at, way];
    }
  }

  /** @param {Path} path */
  function judge(path) {
    const find = match(path, left);
    if (find) setFound([...found, find]);
    setLast({ path, at: (find ?? match(path, [...words.keys()]))?.[0] });
    setTapped([]);
  }

  /** A line is tapped at its two ends, and any other path tile by tile. @param {number} cell */
  function tap(cell) {
    if (hasSwiped.current) return;
    setLast(null);
    if (tapped.includes(cell)) return setTapped(tapped.slice(0, tapped.indexOf(cell)));
    if (isWordSearch(game)) {
      const line = tapped.length ? lineBetween(rows, tapped[0], cell) : null;
      return line ? judge(line) : setTapped([cell]);
    }
    const path = isJoined(rows, game, [...tapped, cell]) ? [...tapped, cell] : [cell];
    return match(path, left) ? judge(path) : setTapped(path);
  }

  const swipe = useSwipe(rows, isWordSearch(game), (path) => {
    // A mouse's drag ends with a click.
    hasSwiped.current = true;
    setTimeout(() => {
      hasSwiped.current = false;
    });
    judge(path);
  });

  return {
    found,
    left,
    last,
    tap,
    handlers: swipe.handlers,
    tracing: swipe.path.length > 1 || !tapped.length ? swipe.path : tapped,
    restart() {
      setFound([]);
      setLast(null);
    },
  };
}
