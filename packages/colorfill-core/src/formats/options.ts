import type { Lookahead, Note, Notify, RowContext } from "@puzzles/kit/reading";
import type { Cell, Size } from "../board.js";

/** The names of the formats. */
export const formats = ["json", "grid", "lines", "tatham"] as const;

/**
 * `json`: one record a line. `grid`: rows, with a blank line between boards. `lines`: one board a line.
 * `tatham`: game IDs of Simon Tatham's Flood.
 */
export type Format = (typeof formats)[number];

/** How to read boards. */
export interface ReadOptions {
  /** Default: detected, board by board. */
  readonly format?: Format;
  /** The size, for input that does not say. Default: none, so a board on one line must be square. */
  readonly size?: Size;
  /** The starting point, for input that does not say. Default: `[0, 0]`. */
  readonly start?: Cell;
  /** Told what was skipped or decided, once for each kind. Default: nobody is. */
  readonly onNote?: (note: Note) => void;
}

/** How to write a board. */
export interface WriteOptions {
  /** Told what the format leaves out, and when another program will refuse what is written. Default: nobody is. */
  readonly onNote?: (note: Omit<Note, "line">) => void;
}

/** The state of one reading. */
export interface Context extends ReadOptions {
  readonly input: Lookahead;
  readonly notify: Notify;
  /** The last board that was read from text, against which later titles are judged. */
  previous?: RowContext;
  /** The last grid that was read. */
  above?: { readonly size: Size; readonly lastLine: number };
  /** Whether a board has had a header, which settles it for a line that could be a header or a row. */
  isHeaded?: boolean;
  /** Whether anything but titles came before. */
  started: boolean;
}
