/** The words that people have found themselves, and hints for the rest. */
/** @import { Choice } from "../choice.js" */
/** @import { Listing } from "../listing.js" */
import { useMemo } from "preact/hooks";

/** @param {Listing} _listing @returns {{ ticked: Set<string>, onTap?: (word: string) => void }} */
export function useFoundWords(_listing) {
  /** As the list spells them. The same set from one render to the next, unless it has changed. */
  return { ticked: useMemo(() => /** @type {Set<string>} */ (new Set()), []) };
}

/** @param {{ found: ReturnType<typeof useFoundWords>, listing: Listing, choice: Choice, isCovered: boolean }} _props */
export const FoundWords = (_props) => null;
