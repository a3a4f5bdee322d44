import { EMPTY } from "../../board.js";
import type { Game } from "../../game.js";
import { sizeOf } from "../../size.js";
import { mechanismFor, type State } from "../problem.js";
import { type CellCosts, sumOfCosts, tabulateCosts } from "./cell-costs.js";

type Distance = (a: number, b: number) => number;

/** Steps along rows and columns, which wrap around. */
function gridDistance(game: Game): Distance {
  const [height, width] = sizeOf(game.board);
  const around = (gap: number, length: number): number => Math.min(Math.abs(gap), length - Math.abs(gap));
  return (a, b) =>
    around(Math.floor(a / width) - Math.floor(b / width), height) + around((a % width) - (b % width), width);
}

/** The most that one press can change a sum of distances: the length of all its pieces' journeys together. */
function mostPerPress(game: Game, distance: Distance): number {
  const journeys = mechanismFor(game).presses.map(({ image }) =>
    image.reduce((sum, from, cell) => sum + distance(from, cell), 0),
  );
  return Math.max(1, ...journeys);
}

/** The distance from each piece to the nearest cell that needs its kind, summed, and scaled to presses. */
function summedDistance(game: Game, distance: Distance): (state: State) => number {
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
  return summedDistance(game, gridDistance(game));
}

export function centerDistance(game: Game): (state: State) => number {
  const [height, width] = sizeOf(game.board);
  const center = ((height - 1) >> 1) * width + ((width - 1) >> 1);
  const distance = gridDistance(game);
  const costs: CellCosts = tabulateCosts(game, (piece, _, cell) =>
    piece === EMPTY ? 0 : distance(cell, center),
  );
  const solved = sumOfCosts(costs, game.setup.goal.join(""));
  const scale = mostPerPress(game, distance);
  return (state) => Math.abs(sumOfCosts(costs, state) - solved) / scale;
}
