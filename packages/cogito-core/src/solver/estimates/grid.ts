import { EMPTY, SIDE } from "../../board.js";
import type { Game } from "../../game.js";
import { mechanismOf } from "../model/mechanism.js";
import { CELLS } from "../model/permutation.js";
import type { State } from "../problem.js";
import { type CellCosts, sumOfCosts, tabulateCosts } from "./cell-costs.js";

const CENTER: number = (CELLS - 1) / 2;

/** Steps along rows and columns, which wrap around. */
function gridDistance(a: number, b: number): number {
  const around = (gap: number): number => Math.min(Math.abs(gap), SIDE - Math.abs(gap));
  return around(Math.floor(a / SIDE) - Math.floor(b / SIDE)) + around((a % SIDE) - (b % SIDE));
}

/** The most that one press can change a sum of distances: the length of all its pieces' journeys together. */
function mostPerPress(game: Game, distance: (a: number, b: number) => number): number {
  const journeys = mechanismOf(game.setup.rule).presses.map(({ image }) =>
    image.reduce((sum, from, cell) => sum + distance(from, cell), 0),
  );
  return Math.max(1, ...journeys);
}

/** The distance from each piece to the nearest cell that needs its kind, summed, and scaled to presses. */
function summedDistance(game: Game, distance: (a: number, b: number) => number): (state: State) => number {
  const costs = tabulateCosts(game, (piece, homes, cell) =>
    piece === EMPTY ? 0 : Math.min(...homes.map((home) => distance(cell, home))),
  );
  const scale = mostPerPress(game, distance);
  return (state) => sumOfCosts(costs, state) / scale;
}

export function misplaced(game: Game): (state: State) => number {
  return summedDistance(game, (a, b) => +(a !== b));
}

export function distanceSum(game: Game): (state: State) => number {
  return summedDistance(game, gridDistance);
}

export function centerDistance(game: Game): (state: State) => number {
  const costs: CellCosts = tabulateCosts(game, (piece, _, cell) =>
    piece === EMPTY ? 0 : gridDistance(cell, CENTER),
  );
  const solved = sumOfCosts(costs, game.setup.goal.join(""));
  const scale = mostPerPress(game, gridDistance);
  return (state) => Math.abs(sumOfCosts(costs, state) - solved) / scale;
}
