import { checkObject, PuzzleError } from "@puzzles/kit/internal";
import {
  type Chunk,
  type ReadOptions as CommonOptions,
  checkReading,
  checkWriting,
  type Entry as EntryOf,
  Reader,
  type WriteOptions,
} from "@puzzles/kit/reading";
import type { Game } from "../game.js";
import { blockGoal } from "../goals.js";
import { limits } from "../limits.js";
import { checkRule, type Rule } from "../rule-table.js";
import { settings } from "../settings.js";
import { type BoardOptions, checkSetup, ownSize } from "../setup.js";
import { sizeOf } from "../size.js";
import { isRow, readEntries } from "./text.js";

export type { Note, WriteOptions } from "@puzzles/kit/reading";

/** The names of the formats. */
export const formats = ["json", "grid", "lines"] as const;

/**
 * `json`: one record a line. `grid`: the rule, the rows, and the objective. `lines`: one board a
 * line, square or with `/` between its rows.
 */
export type Format = (typeof formats)[number];

/** How to read boards. */
export interface ReadOptions extends CommonOptions<Format> {
  /** The rule, for input that does not say. Default: none, so such input is an error unless it is a Loopover. */
  readonly rule?: Rule;
}

/** A board with its `setup`, `moves`, the `game` after them, its `id` and `line`, or an `error` with its `line`. */
export type Entry = EntryOf<Game>;

function readerOf(options: ReadOptions): Reader<Game> {
  checkReading(options, formats, { rule: { ...settings.rule, ownCheck: true } });
  const { rule } = options;
  if (rule !== undefined) checkRule(rule);
  return new Reader((context) => readEntries(context, rule), options, isRow);
}

/**
 * Reads every board in a text, or in its bytes, and gives at least one entry. If a board is invalid, its entry
 * has an `error`, and the others are still read.
 * @throws PuzzleError only for a bad or unknown option.
 * @example
 * ```ts
 * import { parseBoards } from "@puzzles/cogito-core/formats";
 *
 * const [entry] = parseBoards("2 3 1\n4 5 6");
 * if (entry && !entry.error) console.log(entry.setup.board.join("/")); // => BCA/DEF
 * ```
 */
export function parseBoards(input: string | Uint8Array, options: ReadOptions = {}): Entry[] {
  return readerOf(options).parse(input);
}

/** As {@link parseBoards}, for a stream of any length, such as a file's or a response's. */
export function readBoards(
  source: AsyncIterable<Chunk> | Iterable<Chunk>,
  options: ReadOptions = {},
): AsyncGenerator<Entry, void, undefined> {
  return readerOf(options).stream(source);
}

/**
 * Writes a board, without a final line end. Only `"json"`, the default, holds the whole setup:
 * `"grid"` holds the rule, the cells and the objective, and `"lines"` the cells alone.
 * @throws PuzzleError for a custom rule outside `"json"`, and in `"lines"` for any objective but the centre block.
 * @example
 * ```ts
 * import { formatBoard } from "@puzzles/cogito-core/formats";
 *
 * console.log(formatBoard({ rule: 1, board: ["#..", "...", "..."] }, "lines")); // => #../.../...
 * ```
 */
export function formatBoard(
  setup: BoardOptions,
  format: Format = "json",
  options: WriteOptions = {},
): string {
  checkWriting(format, options, formats);
  const checked = checkSetup(checkObject("setup", setup));
  const { rule, board, goal } = checked;
  if (format === "json") return JSON.stringify(checked);
  if (typeof rule !== "number") {
    const message = `the format ${format} cannot hold a custom rule; only json can`;
    throw new PuzzleError("format-without-tables", { format }, message);
  }
  if (format === "grid") return [`Rule ${rule}`, ...board, "", "Objective", ...goal].join("\n");
  const [height, width] = sizeOf(board);
  // A small square on one line would pass for a row.
  const isPlain = height === width && height * width > limits.side;
  if (goal.join("") === blockGoal(ownSize(board)).join("")) return board.join(isPlain ? "" : "/");
  const message = "the format lines cannot hold this objective; json and grid can";
  throw new PuzzleError("format-without-objective", { format }, message);
}
