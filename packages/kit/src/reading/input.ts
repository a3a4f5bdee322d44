// What a game's reader takes: the lines of the input, sorted into items.
import type { AnyGame } from "../rules.js";
import { type Entry, type ErrorEntry, errorEntry, type Notify } from "./entries.js";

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
  | ({ readonly kind: "error" } & ErrorEntry);

export const errorItem = (error: unknown): Item => ({ kind: "error", ...errorEntry(error) });

/** Yielded by a reading that cannot go on until more input has arrived. */
export const MORE: unique symbol = Symbol("more input");

/** A step of reading that may wait for input. Call it with `yield*`. */
export type Waiting<Result> = Generator<typeof MORE, Result, void>;

/** A step of reading that may also give entries. */
export type Reading<Game extends AnyGame, Result = void> = Generator<Entry<Game> | typeof MORE, Result, void>;

/** The items not yet read. It lets a reader look ahead in a stream as if all of it were there. */
export class Lookahead {
  ended = false;
  private items: Item[] = [];
  private head = 0;

  push(item: Item): void {
    this.items.push(item);
  }

  /** The item `distance` places ahead, or undefined past the end of the input. */
  *peek(distance = 0): Waiting<Item | undefined> {
    while (this.head + distance >= this.items.length && !this.ended) yield MORE;
    return this.items[this.head + distance];
  }

  skip(count = 1): void {
    this.head += count;
    if (this.head * 2 < this.items.length) return;
    this.items = this.items.slice(this.head);
    this.head = 0;
  }
}

/** What a game's reader works with. */
export interface Context {
  readonly input: Lookahead;
  readonly notify: Notify;
  readonly format?: string;
}
