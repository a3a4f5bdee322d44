import { checkSetting } from "@puzzles/kit/internal";
import { settings } from "./settings.js";

/** A board's rows and columns, each from 2 to 16. */
export type Size = readonly [height: number, width: number];

export const MIN_SIDE: number = settings.size.min;
export const LEVEL_SIZE: Size = settings.size.default;
export const LEVEL_SIDE: number = LEVEL_SIZE[0];
export const LARGEST_SIZE: Size = [settings.size.max, settings.size.max];

export function checkSize(value: unknown): Size {
  return checkSetting("size", settings.size, value);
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
