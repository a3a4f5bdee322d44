import { checkObject, PuzzleError } from "@puzzles/kit/internal";
import type { Chunk, Entry as EntryOf, WriteOptions } from "@puzzles/kit/reading";
import { checkReading, checkWriting, Reader } from "@puzzles/kit/reading";
import type { Game } from "../game.js";
import { settings } from "../settings.js";
import { type BoardOptions, checkSetup, parModes, type Setup } from "../setup.js";
import { type Format, formats, type ReadOptions } from "./options.js";
import { formatGameId } from "./tatham.js";
import { readEntries } from "./text.js";

export type { Note, WriteOptions } from "@puzzles/kit/reading";
export { asWritten, fromWritten } from "./numbers.js";
export { type Format, formats, type ReadOptions } from "./options.js";

/** A board with its `setup`, `moves`, the `game` after them, its `id` and `line`, or an `error` with its `line`. */
export type Entry = EntryOf<Game>;

function readerOf(options: ReadOptions): Reader<Game> {
  checkReading(options, formats, { size: settings.size, start: { ...settings.start, ownCheck: false } });
  const { format, size, start } = options;
  return new Reader((context) => readEntries({ ...context, format, size, start, started: false }), options);
}

/**
 * Reads every board in a text, or in its bytes, and gives at least one entry. If a board is invalid, its entry
 * has an `error`, and the others are still read.
 * @throws PuzzleError only for a bad or unknown option.
 * @example
 * ```ts
 * import { parseBoards } from "@puzzles/colorfill-core/formats";
 *
 * const [entry] = parseBoards("red; blue\nblue; green");
 * if (entry && !entry.error) console.log(entry.setup.board.join("/")); // => RB/BG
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
 * `"tatham"` holds the cells and the move limit, and `"grid"` and `"lines"` the cells alone.
 * @throws PuzzleError outside `"json"` for jokers, or for `allowedModes` that name knight moves; and in
 * `"tatham"` for holes, or for a start that is not in the corner.
 * @example
 * ```ts
 * import { formatBoard } from "@puzzles/colorfill-core/formats";
 *
 * console.log(formatBoard({ board: ["RB", "BG"] }, "lines")); // => RBBG
 * ```
 */
export function formatBoard(
  setup: BoardOptions,
  format: Format = "json",
  options: WriteOptions = {},
): string {
  checkWriting(format, options, formats);
  const checked = checkSetup(checkObject("setup", setup));
  if (format === "json") return JSON.stringify(checked);
  checkHolds(checked, format);
  // Flood has only side moves, so an ID loses nothing by not naming them.
  if (format === "tatham") return formatGameId(checked, options);
  const noteLoss = (code: string, what: string): void =>
    options.onNote?.({ code, message: `the format ${format} cannot hold ${what}, so it is left out` });
  if (checked.allowedModes === "orthogonal")
    noteLoss("modes-left-out", "the rule that allows only side moves");
  if (checked.start.some((place) => place > 0)) noteLoss("start-left-out", "the starting point");
  return checked.board.join(format === "grid" ? "\n" : "");
}

/** Throws where the text would be read back as another puzzle. */
function checkHolds(setup: Setup, format: Format): void {
  if (setup.jokers.length === 0 && parModes(setup) === "orthogonal") return;
  const [code, what] = setup.jokers.length > 0 ? ["jokers", "jokers"] : ["modes", "the allowed modes"];
  const message = `the format ${format} cannot hold ${what}; only json can`;
  throw new PuzzleError(`format-without-${code}`, { format }, message);
}
