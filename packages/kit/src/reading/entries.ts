// What a reader gives: boards, errors that name their line, and notes.

import { isPuzzleError, PuzzleError } from "../errors.js";
import type { AnyGame } from "../rules.js";

/** A board that was read. */
export interface BoardEntry<Game extends AnyGame> {
  /** The validated setup. */
  readonly setup: Game["setup"];
  /** The record's moves. Empty for other formats. */
  readonly moves: readonly string[];
  /** The game after those moves. */
  readonly game: Game;
  /** Where the input numbers its colours past 9: the number that each symbol stands for. */
  readonly numbers?: Readonly<Record<string, string>>;
  /** The record's `id`, unchanged. A number that would lose digits is kept as text, with a note. */
  readonly id?: unknown;
  /** The line on which the board starts, from 1. */
  readonly line: number;
  readonly error?: undefined;
}

/** What a game's own reader makes of one board. */
export type ReadBoard<Game extends AnyGame> = { readonly game: Game } & Partial<
  Pick<BoardEntry<Game>, "moves" | "numbers">
>;

/** A board that could not be read. The boards around it are not affected. */
export interface ErrorEntry {
  /** Its message starts with the line at fault, which is also in `params.line`. */
  readonly error: PuzzleError;
  /** The record's `id`, if it could be read. */
  readonly id?: unknown;
  /** The line at fault, from 1. */
  readonly line: number;
}

/** What a reader gives for each board of its input. */
export type Entry<Game extends AnyGame> = BoardEntry<Game> | ErrorEntry;

/** Something that the reader skipped or decided. Each kind is reported once for an input. */
export interface Note {
  readonly code: string;
  readonly line: number;
  readonly message: string;
}

/** Tells the user of a choice that the reader made. */
export type Notify = (code: string, line: number, message: string, subject?: string) => void;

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
export function fault(
  line: number,
  code: string,
  params: PuzzleError["params"],
  message: string,
): PuzzleError {
  return new PuzzleError(code, { ...params, line }, `line ${line}: ${printable(message)}`);
}

/** Turns a `PuzzleError` into an entry, at `line` unless it names its own. Rethrows anything else. */
export function errorEntry(error: unknown, line: number = 1): ErrorEntry {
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

/** What a decoder leaves in place of bytes that are not in its encoding. */
export const UNDECODED: string = "\ufffd";

export function notUtf8(line: number): PuzzleError {
  return fault(line, "not-utf8", {}, "this line has bytes that are not UTF-8; save the file as UTF-8");
}
