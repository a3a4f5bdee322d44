import type { AnyGame } from "../rules.js";
import type { Entry, Item } from "./types.js";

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
