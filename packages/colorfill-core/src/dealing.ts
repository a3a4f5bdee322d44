import {
  checkSeed,
  createRandom,
  type Options,
  PuzzleError,
  type Random,
  type Seed,
  wholeNumber,
} from "@puzzles/kit/internal";
import * as v from "valibot";
import { type Cell, cellsOf, checkShape, HOLE, type Size, sizeOf } from "./board.js";
import { NO_CELL } from "./frame.js";
import { cellOf, gridOf, reachOf } from "./grid.js";
import { eachMode, nameOfModes } from "./move.js";
import { checkPalette } from "./palette.js";
import { settings } from "./settings.js";
import { type AllowedModes, checkSetup, parModes, type Setup } from "./setup.js";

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
  /**
   * The move limit, or `null` for none. Default: `21` on 20 by 10 cells in four colours. Any other board has no
   * limit, unless a session or `deal` has the solver fit one to it.
   */
  readonly allowance?: number | null;
  /**
   * The moves that may be played. Those that par counts must reach every cell. Default: `"any"`, but
   * `"orthogonal"` in `deal` and wherever a difficulty is asked for.
   */
  readonly allowedModes?: AllowedModes | undefined;
  /** With the size or shape and the colours, it fixes the board. Default: a random one. */
  readonly seed?: Seed;
}

const CLASSIC_ALLOWANCE: number = 21;

/** Deals a setup. The order of the draws is part of what a seed means, so it must never change. */
export function dealSetup(options: Options): Setup {
  const shape = shapeOf(options);
  const colors = checkPalette(options.colors ?? settings.colors.default, "dealt");
  const random = createRandom(checkSeed(options.seed));
  const setup = checkSetup({
    board: dealBoard(shape, colors, random),
    colors,
    start: options.start,
    jokers:
      typeof options.jokers === "number" ? scatterJokers(options.jokers, shape, random) : options.jokers,
    allowance: options.allowance === undefined ? usualAllowance(options, shape, colors) : options.allowance,
    allowedModes: options.allowedModes,
  });
  if (options.shape != null || setup.allowedModes === "knight") checkCovered(setup);
  return setup;
}

/** The original game's limit, which suits only the original game's board. */
export function classicAllowance(board: readonly string[], colors: string): number | null {
  const isClassic =
    `${sizeOf(board)}` === `${settings.size.default}` && colors.length === settings.colors.default;
  return isClassic ? CLASSIC_ALLOWANCE : null;
}

/** A board that waits for the limit of a difficulty has none meanwhile. */
function usualAllowance(options: Options, shape: readonly string[], colors: string): number | null {
  return (options.difficulty ?? options.winRate) == null ? classicAllowance(shape, colors) : null;
}

function shapeOf(options: Options): string[] {
  if (options.shape != null) return checkShape(options.shape);
  const [height, width] = (options.size ?? settings.size.default) as Size;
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
  const modes = parModes(setup);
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
