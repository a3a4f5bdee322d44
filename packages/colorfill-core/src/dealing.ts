import {
  checkField,
  checkSeed,
  createRandom,
  PuzzleError,
  type Random,
  refuseBeside,
  type Seed,
  wholeNumber,
} from "@puzzles/kit";
import * as v from "valibot";
import { type Cell, cellsOf, checkShape, HOLE, type Size } from "./board.js";
import { NO_CELL } from "./frame.js";
import { cellOf, gridOf, reachOf } from "./grid.js";
import { limits } from "./limits.js";
import { eachMode, type Modes, nameOfModes } from "./move.js";
import { checkPalette } from "./palette.js";
import { checkSetup, parModesOf, type Setup } from "./setup.js";

/** A random board. It is never already won. */
export interface DealingOptions {
  /** Height and width, each from 1 to 256. Default: `[20, 10]`. */
  readonly size?: Size;
  /** In place of `size`: rows in which `.` is a hole, and anything else a cell. Default: no holes. */
  readonly shape?: readonly string[] | undefined;
  /** From 2 to 36 colours, as their letters or as a count. Default: `"YBGR"`. */
  readonly colors?: string | number;
  /** Default: `[0, 0]`. */
  readonly start?: Cell;
  /** How many jokers to scatter, or their cells. Default: `0`. */
  readonly jokers?: number | readonly Cell[];
  /** `null` allows any number of moves. Default: `21`, whatever the board; the solver's `deal` fits one to it. */
  readonly allowance?: number | null;
  /** The only moves that may be played. They must reach every cell. Default: any may be, and side moves must. */
  readonly allowedModes?: Modes | undefined;
  /** With the size or shape and the colours, it fixes the board. Default: a random one. */
  readonly seed?: Seed;
}

/** Deals a setup. The order of the draws is part of what a seed means, so it must never change. */
export function dealSetup(options: Readonly<Record<string, unknown>>): Setup {
  const shape = shapeOf(options);
  const colors = checkPalette(options.colors ?? 4, "dealt");
  const random = createRandom(checkSeed(options.seed));
  const setup = checkSetup({
    board: dealBoard(shape, colors, random),
    colors,
    start: options.start,
    jokers:
      typeof options.jokers === "number" ? scatterJokers(options.jokers, shape, random) : options.jokers,
    allowance: options.allowance === undefined ? 21 : options.allowance,
    allowedModes: options.allowedModes,
  });
  if (options.shape != null || setup.allowedModes === "knight") checkCovered(setup);
  return setup;
}

function shapeOf(options: Readonly<Record<string, unknown>>): string[] {
  if (options.shape != null) {
    refuseBeside("shape", options, ["size"]);
    return checkShape(options.shape);
  }
  const side = wholeNumber(1, limits.side);
  const expected = `[height, width], each from 1 to ${limits.side}`;
  const [height, width] = checkField("size", options.size ?? [20, 10], v.strictTuple([side, side]), expected);
  return new Array<string>(height).fill("0".repeat(width));
}

function dealBoard(shape: readonly string[], colors: string, random: Random): string[] {
  const cellsIn = (rows: readonly string[]): string => rows.join("").replaceAll(HOLE, "");
  if (cellsIn(shape).length === 1) {
    throw new PuzzleError(
      "one-cell-deal",
      {},
      "a board of one cell, such as 1 by 1, cannot be dealt: it would start won",
    );
  }
  if (colors.length === 1) {
    throw new PuzzleError("one-color-deal", { colors }, `dealing needs 2 or more colors, not only ${colors}`);
  }
  const draw = (): string => colors[random.below(colors.length)]!;
  for (;;) {
    const board = shape.map((row: string): string => row.replace(/[^.]/g, draw));
    const cells = cellsIn(board);
    if (cells !== cells[0]!.repeat(cells.length)) return board;
  }
}

function scatterJokers(count: number, shape: readonly string[], random: Random): Cell[] {
  const cells = cellsOf(shape);
  if (!v.is(wholeNumber(0, cells.length), count)) {
    const message = `the number of jokers must be from 0 to ${cells.length}, one for each cell, not ${count}`;
    throw new PuzzleError("invalid-joker-count", { count, cells: cells.length }, message);
  }
  const indexes = Uint32Array.from(cells.keys());
  for (let drawn = 0; drawn < count; drawn++) {
    const pick = drawn + random.below(cells.length - drawn);
    [indexes[drawn], indexes[pick]] = [indexes[pick]!, indexes[drawn]!];
  }
  return Array.from(indexes.subarray(0, count).sort(), (index: number): Cell => cells[index]!);
}

/** Where the flood can reach every cell, any colouring can be won. */
function checkCovered(setup: Setup): void {
  const modes = parModesOf(setup);
  const grid = gridOf({ board: setup.board, jokers: [], setup });
  const reach = reachOf(grid, eachMode(modes));
  const place = grid.colors.findIndex(
    (color: number, at: number): boolean => color !== NO_CELL && !reach[at],
  );
  if (place < 0) return;
  const [row, column] = cellOf(grid.width, place);
  const message = `${nameOfModes(modes)} cannot reach cell [${row}, ${column}] from the start [${setup.start.join(", ")}]; change the shape, the start or the allowed modes`;
  throw new PuzzleError("unreachable-cell", { row, column, modes }, message);
}
