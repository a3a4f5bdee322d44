import { SIDE } from "./board.js";

/** One line sliding and wrapping around. */
export interface Shift {
  readonly axis: "row" | "column";
  /** From 1 to 9. */
  readonly line: number;
  /** How many cells: positive to the right or down, negative to the left or up. */
  readonly by: number;
}

/** Carries out shifts in order, in place, on 81 cells in reading order. Every rule is applied through it. */
export function applyShifts<T>(cells: T[], shifts: readonly Shift[]): T[] {
  const before: T[] = new Array(SIDE);
  for (const { axis, line, by } of shifts) {
    const first = axis === "row" ? (line - 1) * SIDE : line - 1;
    const stride = axis === "row" ? 1 : SIDE;
    for (let place = 0; place < SIDE; place++) before[place] = cells[first + place * stride]!;
    for (let place = 0; place < SIDE; place++)
      cells[first + ((place + by + SIDE) % SIDE) * stride] = before[place]!;
  }
  return cells;
}
