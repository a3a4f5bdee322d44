import type {
  Context as CommonContext,
  ReadOptions as CommonOptions,
  RowContext,
} from "@puzzles/kit/reading";
import type { Cell, Size } from "../board.js";

/** The names of the formats. */
export const formats = ["json", "grid", "lines", "tatham"] as const;

/**
 * `json`: one record a line. `grid`: rows, with a blank line between boards. `lines`: one board a line.
 * `tatham`: game IDs of Simon Tatham's Flood.
 */
export type Format = (typeof formats)[number];

/** How to read boards. */
export interface ReadOptions extends CommonOptions<Format> {
  /** The size, for input that does not say. Default: none, so a board on one line must be square. */
  readonly size?: Size;
  /** The starting point, for input that does not say. Default: `[0, 0]`. */
  readonly start?: Cell;
}

/** The state of one reading. */
export interface Context extends ReadOptions, Omit<CommonContext, "format"> {
  /** The last board that was read from text, against which later titles are judged. */
  previous?: RowContext;
  /** The last grid that was read. */
  above?: { readonly size: Size; readonly lastLine: number };
  /** Whether a board has had a header, which settles it for a line that could be a header or a row. */
  isHeaded?: boolean;
  /** Whether anything but titles came before. */
  started: boolean;
}
