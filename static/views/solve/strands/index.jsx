/** Strands: the likeliest covers, revealed only as far as the player asks. */
/** @import { Ring } from "../../../types.js" */
/** @import { Choice } from "../choice.js" */
/** @import { Listing } from "../listing.js" */

/**
 * @param {Listing} _listing
 * @returns {{ rings?: Ring[], marks: Record<string, number[]>, cover: { index: number, words: string[], rings: Ring[] } | null }}
 *   The rings are those revealed. `cover` is the whole solution in hand, for downloads and print.
 */
export const useStrands = (_listing) => ({ marks: {}, cover: null });

/** @param {{ strands: ReturnType<typeof useStrands>, choice: Choice }} _props */
export const Strands = (_props) => null;
