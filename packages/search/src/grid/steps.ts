/** A cell's column and row, counted from 0. */
export interface Cell {
  x: number;
  y: number;
}

/**
 * When a diagonal step is allowed. It passes between two cells: `"clear"` needs both of them to be open,
 * `"one-clear"` needs one, and `"always"` needs neither.
 */
export type Diagonals = "never" | "clear" | "one-clear" | "always";

/** How many of the two cells beside a diagonal step must be open. */
export const OPEN_SIDES: Readonly<Record<Diagonals, number>> = {
  never: Infinity,
  clear: 2,
  "one-clear": 1,
  always: 0,
};

/** The directions: right, left, down and up, and then the four diagonal ones. */
export const DX: readonly number[] = [1, -1, 0, 0, 1, -1, 1, -1];
export const DY: readonly number[] = [0, 0, 1, -1, 1, 1, -1, -1];

/** A cell's neighbourhood is the 3×3 square around it. Its nine places are numbered column by column. */
export const CENTRE: number = 4;
export const PLACES: readonly number[] = DX.map((dx, direction) => CENTRE + 3 * dx + DY[direction]!);

/**
 * As a number, a neighbourhood has a bit for each place that is open, and two flags. It is an enum because the build
 * inlines those, which speeds up the loops over every cell.
 */
export enum Bits {
  Centre = 1 << 4,
  AllOpen = (1 << 9) - 1,
  /** The open cells do not all cost the same. */
  Mixed = 1 << 9,
  /** The centre is a goal of the search that is running. */
  Goal = 1 << 10,
}

/** Whether the walls allow a step between two places of a neighbourhood. */
export function allowsStep(diagonals: Diagonals, open: number, from: number, to: number): boolean {
  if (!((open >> to) & 1)) return false;
  const dy = (to % 3) - (from % 3);
  if (dy === 0 || to === from + dy) return true;
  return ((open >> (from + dy)) & 1) + ((open >> (to - dy)) & 1) >= OPEN_SIDES[diagonals];
}

/** The number of the lowest bit that is set. `imul` negates without leaving 32 bits, which would slow its callers. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & Math.imul(bits, -1));
}

/** The length of the shortest line of steps that goes so far across and down, were there no walls. */
export function stepDistance(diagonals: Diagonals, across: number, down: number): number {
  if (diagonals === "never") return across + down;
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}
