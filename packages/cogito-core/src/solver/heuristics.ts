import { checkGame } from "@puzzles/kit/internal";
import type { DeclaredHeuristic } from "@puzzles/search";
import { EMPTY } from "../board.js";
import type { Game } from "../game.js";
import { sizeOf } from "../size.js";
import { energyOf, kernelOf, UNIT } from "./beam/energy.js";
import { UNREACHABLE } from "./model/move-set.js";
import { createProblem, moveSetFor, type State } from "./problem.js";

/** The name of one of {@link heuristics}. */
export type HeuristicName =
  "none" | "misplaced" | "distance-sum" | "center-distance" | "rule-distance" | "energy";

/** An entry of {@link heuristics}. */
export interface NamedHeuristic {
  /** One sentence, in English. */
  readonly description: string;
  /** Whether it never overestimates, under any rule and objective. */
  readonly admissible: boolean;
  /** The heuristic for a game's rule and objective, to go with `createProblem(game)`. */
  create(game: Game): DeclaredHeuristic<State>;
}

type Estimate = (state: State) => number;

function named(
  admissible: boolean,
  estimator: (game: Game) => Estimate,
  description: string,
): NamedHeuristic {
  const create = (game: Game): DeclaredHeuristic<State> => {
    checkGame(game, "goal");
    return { estimate: estimator(game), admissible };
  };
  return { description, admissible, create };
}

/** The heuristics that the textbook methods take by name. */
export const heuristics: Readonly<Record<HeuristicName, NamedHeuristic>> = {
  none: named(true, () => () => 0, "Always 0."),
  misplaced: named(
    true,
    (game) => summedDistance(game, (a, b) => +(a !== b)),
    "The pieces out of place, over the most that one press moves.",
  ),
  "distance-sum": named(
    true,
    (game) => summedDistance(game, gridDistance(game)),
    "The steps from each piece to its nearest place, over the most that one press makes.",
  ),
  "center-distance": named(
    true,
    centerDistance,
    "How far the pieces' steps from the centre differ from the objective's, over the most that one press makes.",
  ),
  "rule-distance": named(
    true,
    ruleDistance,
    "The presses that this rule needs to carry the pieces to their places; exact within two of the objective.",
  ),
  energy: named(
    false,
    energyDistance,
    "The energy distance between surplus and missing pieces, measured in this rule's presses.",
  ),
};

/** What each piece costs on each cell, at `character code * cellCount + cell`. */
type CellCosts = Uint8Array;

/** Pieces are ASCII. */
const CODES: number = 128;

/** `homes` are the objective's cells that hold `piece`. */
function tabulateCosts(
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

function sumOfCosts(costs: CellCosts, state: State): number {
  let sum = 0;
  for (let cell = 0; cell < state.length; cell++) sum += costs[state.charCodeAt(cell) * state.length + cell]!;
  return sum;
}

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
  const journeys = moveSetFor(game).presses.map(({ image }) =>
    image.reduce((sum, from, cell) => sum + distance(from, cell), 0),
  );
  return Math.max(1, ...journeys);
}

/** The distance from each piece to the nearest cell that needs its kind, summed, and scaled to presses. */
function summedDistance(game: Game, distance: Distance): Estimate {
  const costs = tabulateCosts(game, (piece, homes, cell) =>
    piece === EMPTY ? 0 : Math.min(...homes.map((home) => distance(cell, home))),
  );
  const scale = mostPerPress(game, distance);
  return (state) => sumOfCosts(costs, state) / scale;
}

function centerDistance(game: Game): Estimate {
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

/** Boards this near to the objective are looked up, and all others are known to be further. */
const RADIUS: number = 2;

/**
 * A press brings each piece at most one press nearer to a cell that needs it, and moves only so many pieces.
 * So neither the farthest piece's distance, nor the sum of all over that many, can overestimate.
 */
export function travelBound(game: Game): Estimate {
  const { presses, distances, cellCount } = moveSetFor(game);
  const costs = tabulateCosts(game, (_, homes, cell) =>
    Math.min(...homes.map((home) => distances[cell * cellCount + home]!)),
  );
  const mostMoved = Math.max(1, ...presses.map(({ cells }) => cells.length));
  return (state) => {
    let sum = 0;
    let farthest = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      const cost = costs[state.charCodeAt(cell) * cellCount + cell]!;
      sum += cost;
      if (cost > farthest) farthest = cost;
    }
    return farthest === UNREACHABLE ? Infinity : Math.max(farthest, sum / mostMoved);
  };
}

/** The travel bound, made exact near the objective. */
function ruleDistance(game: Game): Estimate {
  const problem = createProblem(game);
  const near = new Map<State, number>([[game.setup.goal.join(""), 0]]);
  for (const [state, distance] of near) {
    if (distance === RADIUS) break;
    for (const before of problem.predecessors!(state))
      if (!near.has(before.state)) near.set(before.state, distance + 1);
  }
  const travel = travelBound(game);
  return (state) => {
    const bound = travel(state);
    return bound > RADIUS ? Math.max(bound, RADIUS + 1) : (near.get(state) ?? RADIUS + 1);
  };
}

/** The energy of one piece that is one press from its place. */
const ONE_PRESS: number = 4 * UNIT;

/** The score of the tuned solver's beam, as a heuristic. */
function energyDistance(game: Game): Estimate {
  const kernel = kernelOf(moveSetFor(game));
  const goal = Uint8Array.from(game.setup.goal.join(""), (piece) => piece.charCodeAt(0));
  const board = new Uint8Array(goal.length);
  return (state) => {
    for (let cell = 0; cell < goal.length; cell++) board[cell] = state.charCodeAt(cell);
    return Math.max(0, energyOf(kernel, board, goal)) / ONE_PRESS;
  };
}
