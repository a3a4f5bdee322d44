import {
  checkField,
  checkSeed,
  createRandom,
  PuzzleError,
  type Random,
  type Seed,
  toRows,
  wholeNumber,
} from "@puzzles/kit";
import * as v from "valibot";
import { type Cell, cellAt, type Size } from "./board.js";
import { limits } from "./limits.js";
import { checkPalette } from "./palette.js";
import { checkSetup, type Setup } from "./setup.js";

/** A random board. It is never already won. */
export interface DealingOptions {
  /** Height and width, each from 1 to 256. Default: `[20, 10]`. */
  readonly size?: Size;
  /** From 2 to 36 colours, as their letters or as a count. Default: `"YBGR"`. */
  readonly colors?: string | number;
  /** Default: `[0, 0]`. */
  readonly start?: Cell;
  /** How many jokers to scatter, or their cells. Default: `0`. */
  readonly jokers?: number | readonly Cell[];
  /** `null` allows any number of moves. Default: `21`, whatever the board; the solver's `deal` fits one to it. */
  readonly allowance?: number | null;
  /** With the size and the colours, it fixes the board. Default: a random one. */
  readonly seed?: Seed;
}

/** Deals a setup. The order of the draws is part of what a seed means, so it must never change. */
export function dealSetup(options: Readonly<Record<string, unknown>>): Setup {
  const side = wholeNumber(1, limits.side);
  const expected = `[height, width], each from 1 to ${limits.side}`;
  const size = checkField("size", options.size ?? [20, 10], v.strictTuple([side, side]), expected);
  const colors = checkPalette(options.colors ?? 4);
  const random = createRandom(checkSeed(options.seed));
  const board = dealBoard(size, colors, random);
  return checkSetup({
    board,
    colors,
    start: options.start,
    jokers: typeof options.jokers === "number" ? scatterJokers(options.jokers, size, random) : options.jokers,
    allowance: options.allowance === undefined ? 21 : options.allowance,
  });
}

function dealBoard([height, width]: Size, colors: string, random: Random): string[] {
  if (height * width === 1) {
    throw new PuzzleError("one-cell-deal", {}, "a board of size 1 by 1 cannot be dealt: it would start won");
  }
  if (colors.length === 1) {
    throw new PuzzleError("one-color-deal", { colors }, `dealing needs 2 or more colors, not only ${colors}`);
  }
  for (;;) {
    let cells = "";
    for (let index = 0; index < height * width; index++) cells += colors[random.below(colors.length)];
    if (cells !== cells[0]!.repeat(cells.length)) return toRows(cells, width);
  }
}

function scatterJokers(count: number, [height, width]: Size, random: Random): Cell[] {
  const cells = height * width;
  if (!v.is(wholeNumber(0, cells), count)) {
    const message = `the number of jokers must be from 0 to ${cells}, one for each cell, not ${count}`;
    throw new PuzzleError("invalid-joker-count", { count, cells }, message);
  }
  const indexes = Uint32Array.from({ length: cells }, (_: unknown, index: number): number => index);
  for (let drawn = 0; drawn < count; drawn++) {
    const pick = drawn + random.below(cells - drawn);
    [indexes[drawn], indexes[pick]] = [indexes[pick]!, indexes[drawn]!];
  }
  return Array.from(indexes.subarray(0, count).sort(), (index: number): Cell => cellAt(index, width));
}
