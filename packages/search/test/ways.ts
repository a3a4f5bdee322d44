import fc from "fast-check";
import type { NumberedProblem } from "../src/index.js";
import { type Graph, problemOf } from "./graphs.js";

export function numberedOf(graph: Graph): NumberedProblem {
  const { successors, ...rest } = problemOf(graph);
  return {
    ...rest,
    size: graph.size,
    visitSuccessors(from, visit) {
      for (const { state, cost, move } of successors(from)) visit(state, cost, move);
    },
  };
}

/** From one to three starts of a graph, perhaps with repeats, or none: the problem's own. */
export const startChoices = fc.option(fc.array(fc.nat(8), { minLength: 1, maxLength: 3 }), {
  nil: undefined,
});

export const startsIn = ({ size }: Graph, choices?: number[]) => choices?.map((choice) => choice % size);

/** Every way without loops that ends at its first goal, cheapest first, by trying them all. */
export function everyWay({ edges, goals }: Graph, starts = [0]) {
  const ways: { moves: number[]; states: number[]; cost: number }[] = [];
  function extend(moves: number[], states: number[], cost: number) {
    if (goals.includes(states.at(-1)!)) return void ways.push({ moves, states, cost });
    for (const [move, [from, to, price]] of edges.entries()) {
      if (from === states.at(-1) && !states.includes(to))
        extend([...moves, move], [...states, to], cost + price);
    }
  }
  for (const start of new Set(starts)) extend([], [start], 0);
  return ways.sort((a, b) => a.cost - b.cost);
}

/** The least cost from the starts to a state. */
export const costTo = (graph: Graph, state: number, starts?: number[]) =>
  everyWay({ ...graph, goals: [state] }, starts)[0]?.cost ?? Infinity;

/** The states along moves. It throws at a move that does not fit. */
export function statesAlong({ edges }: Graph, start: number, moves: number[]) {
  const states = [start];
  for (const move of moves) {
    if (edges[move][0] !== states.at(-1))
      throw new Error(`Edge ${move} does not leave state ${states.at(-1)}.`);
    states.push(edges[move][1]);
  }
  return states;
}
