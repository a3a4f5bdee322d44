import { checkField, wholeNumber } from "@puzzles/kit";
import * as v from "valibot";
import { limits } from "./limits.js";

/** A board's rows and columns, each from 2 to 16. */
export type Size = readonly [height: number, width: number];

export const MIN_SIDE: number = 2;
export const LEVEL_SIDE: number = 9;
export const LEVEL_SIZE: Size = [LEVEL_SIDE, LEVEL_SIDE];
export const LARGEST_SIZE: Size = [limits.side, limits.side];

export function checkSize(value: unknown): Size {
  const side = wholeNumber(MIN_SIDE, limits.side);
  const expected = `[height, width], each from ${MIN_SIDE} to ${limits.side}`;
  return checkField("size", value, v.strictTuple([side, side]), expected);
}

/** The size of a board or an objective that has been checked. */
export function sizeOf(rows: readonly string[]): Size {
  return [rows.length, rows[0]!.length];
}

export function isLevelSize([height, width]: Size): boolean {
  return height === LEVEL_SIDE && width === LEVEL_SIDE;
}

/** How many rows, or how many columns, a board has. */
export function countLines([height, width]: Size, axis: "row" | "column"): number {
  return axis === "row" ? height : width;
}
