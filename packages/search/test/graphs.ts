import fc from "fast-check";
import type { InPlaceProblem, Problem } from "../src/index.js";

export type Edge = [from: number, to: number, cost: number];

/** States are 0 to size − 1, the start is 0, and a move is an edge's index. */
export interface Graph {
  size: number;
  edges: Edge[];
  goals: number[];
  unitCost?: boolean;
}

const costs = fc.constantFrom(0, 0.1, 0.2, 0.3, 0.5, 1, 1, Math.SQRT2, 2, 3, 7, 20);

/** Graphs with cycles, loops, parallel edges and zero or fractional costs; one in four has unit costs. */
export const graphs: fc.Arbitrary<Graph> = fc
  .tuple(fc.noBias(fc.integer({ min: 1, max: 9 })), fc.constantFrom(false, false, false, true))
  .chain(([size, unitCost]) => {
    const state = fc.noBias(fc.nat(size - 1));
    return fc.record({
      size: fc.constant(size),
      unitCost: fc.constant(unitCost),
      edges: fc.array(fc.tuple(state, state, unitCost ? fc.constant(1) : costs), {
        minLength: size,
        maxLength: 3 * size,
        size: "max",
      }),
      goals: fc.oneof(
        { arbitrary: fc.constant([size - 1]), weight: 3 },
        fc.uniqueArray(state, { maxLength: 2 }),
      ),
    });
  });

/** Each state's cost to the nearest goal, by Bellman and Ford, in at most `maxMoves`. */
export function trueCosts({ size, edges, goals }: Graph, maxMoves = size): number[] {
  let costs = Array.from({ length: size }, (_, state) => (goals.includes(state) ? 0 : Infinity));
  for (let round = 0; round < maxMoves; round++) {
    const next = [...costs];
    for (const [from, to, cost] of edges) next[from] = Math.min(next[from], cost + costs[to]);
    costs = next;
  }
  return costs;
}

/** A graph with `admissible` estimates, which are seldom consistent, with `wild` ones, and with false `deadEnds`. */
export const informedGraphs = fc
  .tuple(
    graphs,
    fc.array(fc.constantFrom(0, 0, 0.3, 0.7, 1, 1), { minLength: 9, maxLength: 9 }),
    fc.array(fc.integer({ min: -3, max: 30 }), { minLength: 9, maxLength: 9 }),
  )
  .map(([graph, shares, wild]) => ({
    graph,
    wild,
    deadEnds: wild.map((estimate) => (estimate % 3 ? estimate : Infinity)),
    admissible: trueCosts(graph).map((cost, state) =>
      cost < Infinity || shares[state] === 1 ? cost * shares[state] : wild[state],
    ),
  }));

export function tableHeuristic(estimates: number[], admissible: boolean) {
  return { estimate: (state: number) => estimates[state], admissible };
}

export function problemOf({ edges, goals, unitCost }: Graph): Problem<number, number> {
  return {
    start: 0,
    goals,
    isGoal: (state) => goals.includes(state),
    successors: (at) =>
      edges.flatMap(([from, state, cost], move) => (from === at ? [{ move, state, cost }] : [])),
    predecessors: (at) =>
      edges.flatMap(([state, to, cost], move) => (to === at ? [{ move, state, cost }] : [])),
    ...(unitCost && { unitCost }),
  };
}

export function inPlaceProblemOf({ edges, goals, unitCost }: Graph): InPlaceProblem<{ at: number }, number> {
  return {
    start: Object.freeze({ at: 0 }),
    isGoal: ({ at }) => goals.includes(at),
    clone: ({ at }) => ({ at }),
    key: ({ at }) => at,
    moves: ({ at }) => edges.flatMap(([from], move) => (from === at ? [move] : [])),
    cost: (_, move) => edges[move][2],
    apply(state, move) {
      state.at = edges[move][1];
    },
    undo(state, move) {
      state.at = edges[move][0];
    },
    ...(unitCost && { unitCost }),
  };
}

/** Follows moves from the start, and throws at one that does not fit. */
export function follow({ edges }: Graph, moves: number[]) {
  let state = 0;
  let cost = 0;
  for (const move of moves) {
    if (edges[move][0] !== state) throw new Error(`Edge ${move} does not leave state ${state}.`);
    state = edges[move][1];
    cost += edges[move][2];
  }
  return { state, cost };
}

/** The states 0 to `length` in a row, with the last as the goal. */
export function corridor(length: number): Problem<number, string> {
  return {
    start: 0,
    goals: [length],
    unitCost: true,
    isGoal: (state) => state === length,
    successors: (state) => [{ move: "on", state: state + 1 }],
    predecessors: (state) => [{ move: "on", state: state - 1 }],
  };
}

/** A result without its time, which alone may differ between runs. */
export function timeless<Result extends { stats: object }>(result: Result): Result {
  return { ...result, stats: { ...result.stats, ms: 0 } };
}
