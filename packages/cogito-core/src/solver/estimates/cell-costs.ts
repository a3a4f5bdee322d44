import type { Game } from "../../game.js";
import type { State } from "../problem.js";

/** What each piece costs on each cell, at `character code * cellCount + cell`. */
export type CellCosts = Uint8Array;

/** Pieces are ASCII. */
const CODES: number = 128;

/** `homes` are the objective's cells that hold `piece`. */
export function tabulateCosts(
  game: Game,
  cost: (piece: string, homes: readonly number[], cell: number) => number,
): CellCosts {
  const goal = game.setup.goal.join("");
  const cells = Array.from(goal, (_, cell) => cell);
  const costs = new Uint8Array(CODES * goal.length);
  for (const piece of new Set(goal)) {
    const homes = cells.filter((cell) => goal[cell] === piece);
    for (const cell of cells) costs[piece.charCodeAt(0) * goal.length + cell] = cost(piece, homes, cell);
  }
  return costs;
}

export function sumOfCosts(costs: CellCosts, state: State): number {
  let sum = 0;
  for (let cell = 0; cell < state.length; cell++) sum += costs[state.charCodeAt(cell) * state.length + cell]!;
  return sum;
}
