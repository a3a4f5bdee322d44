import type { Game } from "../../game.js";
import { UNREACHABLE } from "../model/mechanism.js";
import { createProblem, mechanismFor, type State } from "../problem.js";
import { tabulateCosts } from "./cell-costs.js";

/** Boards this near to the objective are looked up, and all others are known to be further. */
const RADIUS: number = 2;

/**
 * A press brings each piece at most one press nearer to a cell that needs it, and moves only so many pieces.
 * So neither the farthest piece's distance, nor the sum of all over that many, can overestimate.
 */
export function travelBound(game: Game): (state: State) => number {
  const { presses, distances, cellCount } = mechanismFor(game);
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
export function ruleDistance(game: Game): (state: State) => number {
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
