import type { Note } from "@puzzles/kit/reading";
import type { Rule } from "../rule-table.js";

/** The names of the formats. */
export const formats = ["json", "grid", "lines"] as const;

/**
 * `json`: one record a line. `grid`: the rule, the rows, and the objective. `lines`: one board a
 * line, square or with `/` between its rows.
 */
export type Format = (typeof formats)[number];

/** How to read boards. */
export interface ReadOptions {
  /** Default: detected, board by board. */
  readonly format?: Format;
  /** The rule, for input that does not say. Default: none, so such input is an error unless it is a Loopover. */
  readonly rule?: Rule;
  /** Told what was skipped or decided, once for each kind. Default: nobody is. */
  readonly onNote?: (note: Note) => void;
}

/** How to write a board. */
export interface WriteOptions {
  /** Taken so that both games are written by the same call. Cogito's formats have nothing to tell it. */
  readonly onNote?: (note: Omit<Note, "line">) => void;
}
