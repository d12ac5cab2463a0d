// What py/wordtrail/bridge/reading.py takes and gives.
import type { Contents } from "../../storage/lists.js";
import type { Bytes, Rows, WordList } from "../../types.js";

export type Role = "board" | "words" | "skipped";

/** The role that the person gave to a block. */
export interface Choice {
  start: number;
  end: number;
  role: Role;
}

/** Lines that have one role. Spacing and punctuation are parts with none. */
export interface Block extends Choice {
  /** Why it was skipped, as a short noun. */
  reason: string;
  parts: [text: string, role: Role | ""][];
}

/** How to read a text. What is left out, the evidence decides. */
export interface How {
  kind?: "board" | "words";
  phrases?: boolean;
  encoding?: string;
  roles?: Choice[];
  /** What to call the list. */
  name?: string;
  /** The game, board and short list that the text arrived at: evidence for what it lacks. */
  game?: string;
  rows?: Rows;
  words?: string[];
}

export interface Answer {
  label: string;
  args: How;
  /** For an encoding, a few words as it would read them. */
  sample?: string;
}

/** What Python made of a paste or a file. With a question, it holds nothing else. */
export interface Reading {
  rows: Rows | null;
  list: Contents | null;
  /** The words of a long list, one a line. */
  bytes?: Bytes;
  game: string | null;
  gameWhy: string | null;
  notes: string[];
  couldBe: "board" | "words" | null;
  phrases: boolean | null;
  question: { code: string; message: string; choices: Answer[] } | null;
  blocks: Block[];
  /** How many lines come after the blocks. */
  more: number;
}

/** A text that has been read. */
export interface Text {
  source: Blob;
  how: How;
  reading: Reading;
  /** The encodings to choose from, if it is not UTF-8. */
  encodings: Answer[];
  /** Where its change left the history, if it made one. */
  step?: number;
  /** Its list, and whether that was not saved before. */
  list?: WordList | null;
  isListNew?: boolean;
}
