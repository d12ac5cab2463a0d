/** What the person has asked for. It is kept across visits, apart from the board in Solve. */
import { useLayoutEffect, useState } from "preact/hooks";
import { reviveFields } from "../../storage/revive.js";
import { useApp } from "../hooks.js";

export const BEST = "best";
export const WORD_SEARCH = "straight";
const TYPING_MS = 250;

const USUAL = {
  /** A game's id, or BEST. */
  kind: WORD_SEARCH,
  text: "",
  /** Empty, or "whole" or "split" for entries that have spaces. */
  phrases: "",
  spangram: "",
  /** Empty for the language of the board in Solve. */
  language: "",
  keepsAccents: false,
  /** A level, or the names of some directions. */
  directions: ["medium"],
  /** Rows of `X` and `.`; none if the size is left to the maker. */
  shape: /** @type {string[]} */ ([]),
  outline: "rectangle",
  isDrawn: false,
  message: "",
  seed: "1",
  showsAnswers: true,
  title: "",
  instructions: "",
  hasNameLine: true,
  isLowerCase: false,
  hasBank: true,
  hasKey: true,
  versions: 1,
  bestGame: "",
  bestShape: /** @type {string[]} */ ([]),
  bestWords: "",
  bestSeconds: 60,
};

/**
 * @typedef {typeof USUAL} Form
 * @typedef {{ form: Form, set: (patch: Partial<Form>) => void }} FormProps
 */

export const freshSeed = () => String(1 + Math.floor(Math.random() * 999_999));

/** @param {number} height @param {number} width */
export const fullShape = (height, width) => Array.from({ length: height }, () => "X".repeat(width));

/** @returns {FormProps} */
export function useForm() {
  const { records } = useApp();
  const read = () => reviveFields(records.recall("making"), USUAL);
  return { form: read(), set: (patch) => records.remember("making", { ...read(), ...patch }) };
}

/** The text as it was at the last pause in typing. @param {string} text */
export function useSettled(text) {
  const { track } = useApp();
  const [settled, settle] = useState(text);
  useLayoutEffect(() => {
    if (text === settled) return;
    const timer = setTimeout(settle, TYPING_MS, text);
    let end = () => {};
    track(
      new Promise((resolve) => {
        end = () => resolve(null);
      }),
    );
    return () => {
      clearTimeout(timer);
      end();
    };
  }, [text, settled, track]);
  return settled;
}
