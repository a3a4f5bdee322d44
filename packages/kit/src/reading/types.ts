import type { PuzzleError } from "../errors.js";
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

/** A line of text that may be a row of a board. */
export interface TextItem {
  readonly kind: "text";
  readonly line: number;
  readonly text: string;
  /** The parts between separators, without quotes. An empty cell is "". */
  readonly fields: readonly string[];
  /** The fields, or the characters of the only field. */
  readonly cells: readonly string[];
  /** The line is nothing but ASCII letters and digits: the commonest case, which is kept quick. */
  readonly isPacked: boolean;
  /** The number of empty spreadsheet columns on the left. */
  readonly offset: number;
}

/** A line that is a comment. */
export interface CommentItem {
  readonly kind: "comment";
  readonly line: number;
  /** With its marker. */
  readonly text: string;
}

/** One line of the input, or one bracketed value of any number of lines. */
export type Item =
  | TextItem
  | CommentItem
  | { readonly kind: "blank"; readonly line: number }
  | { readonly kind: "value"; readonly line: number; readonly value: unknown }
  | { readonly kind: "error"; readonly line: number; readonly error: PuzzleError };
