/** Preferences: kept across visits, shared between tabs, and outside undo. */
/** @import { Records } from "../storage/records.js" */

/** The values that each may have. The first is the usual one. */
const CHOICES = {
  offensive: [false, true],
  heat: [false, true],
  hints: [false, true],
  sort: ["score", "length", "alphabet", "swipe"],
  speed: [1, 0.5, 2, 4],
  timer: [180, 120, 80, 0],
  rich: [false, true],
};

/** @typedef {{ [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }} Settings */

/**
 * Each is a record of its own, so that two tabs cannot undo each other's changes.
 * @param {Records} records
 * @returns {Settings} Read and assign its fields as they are.
 */
export function createSettings(records) {
  const settings = /** @type {Settings} */ ({});
  for (const [name, choices] of Object.entries(CHOICES)) {
    Object.defineProperty(settings, name, {
      get: () => choices.find((value) => value === records.recall(`setting:${name}`)) ?? choices[0],
      set: (value) => records.remember(`setting:${name}`, value),
    });
  }
  return settings;
}
