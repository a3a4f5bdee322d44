// What a move does, in three steps. Long replays and the solver have faster forms, which tests hold to this one.
import { NO_CELL } from "./frame.js";
import { forEachNeighbor, type Grid } from "./grid.js";
import type { Mode } from "./move.js";

/** Some places of a grid, in the order in which a spreading wave reaches them, each with the step at which it does. */
export type Wave = Map<number, number>;

/** A position after a move, and how it came about. */
export interface Outcome {
  readonly grid: Grid;
  /** The flood that the move painted. */
  readonly flood: Wave;
  /** All the cells that changed colour: the flood, and what the jokers painted. */
  readonly painted: Wave;
}

/** Plays a colour other than the starting point's own. */
export function applyMove(before: Grid, color: number, mode: Mode): Outcome {
  // 1. The flood is found afresh at each move. No cell is owned from earlier moves.
  const flood = findFlood(before, mode);

  // 2. The flood takes the colour.
  const colors = before.colors.slice();
  for (const place of flood.keys()) colors[place] = color;

  // 3. A joker whose cell has changed colour fires, and paints its side neighbours in either mode. Those join the
  //    cells that this loop goes through, which is how one joker sets off the next.
  const painted: Wave = new Map(flood);
  const jokers = new Set(before.jokers);
  for (const [place, step] of painted) {
    if (!jokers.delete(place)) continue;
    forEachNeighbor(before, place, "orthogonal", (next: number): void => {
      if (colors[next] !== color) painted.set(next, step + 1);
      colors[next] = color;
    });
  }
  return { grid: { ...before, colors, jokers: [...jokers] }, flood, painted };
}

/** The cells that steps of this mode reach from the starting point without leaving its colour. */
export function findFlood(grid: Grid, mode: Mode): Wave {
  const { colors, start } = grid;
  const flood: Wave = new Map([[start, 0]]);
  for (const [place, step] of flood) {
    forEachNeighbor(grid, place, mode, (next: number): void => {
      if (colors[next] === colors[start] && !flood.has(next)) flood.set(next, step + 1);
    });
  }
  return flood;
}

/** The game is won when the board is one colour. A hole is no cell, so it does not count. */
export function isWon({ colors, start }: Grid): boolean {
  return colors.every((color: number): boolean => color === colors[start] || color === NO_CELL);
}
