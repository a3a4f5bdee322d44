import { LEVEL_SIZE, type Size } from "./size.js";

/** One line sliding and wrapping around. */
export interface Shift {
  readonly axis: "row" | "column";
  /** From 1. */
  readonly line: number;
  /** How many cells: positive to the right or down, negative to the left or up. */
  readonly by: number;
}

/** Carries out shifts in order, in place, on a board's cells in reading order. Every rule is applied through it. */
export function applyShifts<T>(
  cells: T[],
  shifts: readonly Shift[],
  [height, width]: Size = LEVEL_SIZE,
): T[] {
  const before: T[] = new Array(Math.max(height, width));
  for (const { axis, line, by } of shifts) {
    const first = axis === "row" ? (line - 1) * width : line - 1;
    const stride = axis === "row" ? 1 : width;
    const length = axis === "row" ? width : height;
    for (let place = 0; place < length; place++) before[place] = cells[first + place * stride]!;
    for (let place = 0; place < length; place++)
      cells[first + ((place + (by % length) + length) % length) * stride] = before[place]!;
  }
  return cells;
}
