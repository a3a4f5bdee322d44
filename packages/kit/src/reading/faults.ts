import { isPuzzleError, PuzzleError } from "../errors.js";
import type { AnyGame } from "../rules.js";
import { MAX_RECORD_BYTES } from "../save.js";
import type { Entry, ErrorEntry, ReadBoard } from "./types.js";

type Params = PuzzleError["params"];

/** Replaces what a terminal would obey, rather than show, with its escape code. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A count with its noun, such as "1 row" or "8 rows". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** An error that names its line. */
export function fault(line: number, code: string, params: Params, message: string): PuzzleError {
  return new PuzzleError(code, { ...params, line }, `line ${line}: ${printable(message)}`);
}

/** Turns a `PuzzleError` into an entry, at `line` unless it names its own. Rethrows anything else. */
export function errorEntry(error: unknown, line: number): ErrorEntry {
  if (!isPuzzleError(error)) throw error;
  const own = error.params.line;
  if (typeof own === "number" && error.message.startsWith(`line ${own}: `)) return { error, line: own };
  return { error: fault(line, error.code, error.params, error.message), line };
}

/** The entry for the game that `read` gives with any further keys, or for the `PuzzleError` that it throws. */
export function entryOf<Game extends AnyGame>(line: number, read: () => ReadBoard<Game>): Entry<Game> {
  try {
    const board = read();
    return { setup: board.game.setup, moves: [], ...board, line };
  } catch (error) {
    return errorEntry(error, line);
  }
}

/** The entry for input that is not in the format that was named. */
export function otherFormat(line: number, format: string | undefined): ErrorEntry {
  return { error: fault(line, "other-format", { format }, `this is not in the format ${format}`), line };
}

export function tooLarge(line: number): PuzzleError {
  const message = "this record or line is longer than the limit of 1 MB";
  return fault(line, "record-too-large", { limit: MAX_RECORD_BYTES }, message);
}

/** What a decoder leaves in place of bytes that are not in its encoding. */
export const UNDECODED: string = "\ufffd";

export function notUtf8(line: number): ErrorEntry {
  const message = "this line has bytes that are not UTF-8; save the file as UTF-8";
  return { error: fault(line, "not-utf8", {}, message), line };
}
