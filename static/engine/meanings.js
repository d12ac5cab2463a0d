/** Definitions, fetched from our own site one shard at a time. docs/words.md gives the format. */
/** @import { Release } from "../types.js" */

/**
 * @typedef {Record<string, [lemma: string, part: string, gloss: string] | string>} Shard
 * @typedef {{ lemma: string, part: string, gloss: string }} Meaning
 */

/** @param {Release} release */
export function createMeanings(release) {
  /** @type {Map<string, Promise<Shard>>} */
  const shards = new Map();

  /** Offline, a word simply has no meaning shown, and the next one tries again. */
  function shard(/** @type {string} */ name) {
    const fetching =
      shards.get(name) ??
      fetch(`${release.definitions}/${name}.json`)
        .then((response) => response.json())
        .catch(() => {
          shards.delete(name);
          return {};
        });
    shards.set(name, fetching);
    return fetching;
  }

  /** @param {string} listed A word as its list spells it. @returns {Promise<Meaning | null>} */
  return async function meaningOf(listed) {
    const word = listed.toLowerCase();
    if (!release.shards.includes(word.slice(0, 2))) return null;
    const words = await shard(word.slice(0, 2));
    const found = Object.hasOwn(words, word) ? words[word] : null;
    const entry = typeof found === "string" ? words[found] : found;
    if (!Array.isArray(entry)) return null;
    const [lemma, part, gloss] = entry;
    return { lemma: lemma === word ? "" : lemma, part, gloss };
  };
}
