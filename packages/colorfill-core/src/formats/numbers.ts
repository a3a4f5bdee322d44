import { type BoardEntry, numeral, type TextItem, wholeNumber } from "@puzzles/kit/reading";
import type { Game } from "../game.js";
import type { Move } from "../move.js";

type Numbered = Pick<BoardEntry<Game>, "numbers">;

/** The number that each symbol of `mapped` stands for, if `items` number their colours past 9. */
export function numbering(items: readonly TextItem[], mapped: readonly string[]): Numbered {
  if (!items.some(({ cells, isPacked }) => !isPacked && cells.some((cell) => numeral(cell)?.[1]))) return {};
  const symbols = mapped.join("");
  const numbers = items.flatMap(({ cells }) => cells).map((cell, at) => [symbols[at], numeral(cell)]);
  return { numbers: Object.fromEntries(numbers.filter(([, number]) => number !== undefined)) };
}

/** Gives moves in an entry's own `numbers`, such as `"12"` and `"k:12"`, if it has any. */
export function asWritten({ numbers }: Numbered, moves: readonly Move[]): string[] {
  return moves.map((move) => move.replace(/.$/, (symbol) => numbers?.[symbol.toUpperCase()] ?? symbol));
}

/** Takes back what {@link asWritten} gives. Any other move is left for `play` to judge. */
export function fromWritten({ numbers = {} }: Numbered, moves: readonly string[]): Move[] {
  const symbols = new Map(Object.entries(numbers).map(([symbol, number]) => [number, symbol]));
  return moves.map((move) =>
    typeof move === "string"
      ? move.replace(/(?<=^|:)\d+$/, (number) => symbols.get(numeral(number) ?? "") ?? number)
      : move,
  );
}

export const TIMES: RegExp = /^(\d+) ?[x×] ?(\d+)[,;\s]*$/;

/** The numbers of a line such as "4 5" or "4x5", and none for a line that holds anything else. */
export function numbersOf(item: TextItem | undefined): number[] {
  if (item === undefined || item.fields.length > 5 || /^0\d+$/.test(item.text)) return [];
  const numbers = (TIMES.exec(item.text)?.slice(1) ?? item.fields).map(wholeNumber);
  return numbers.every((number) => number !== undefined) ? numbers : [];
}
