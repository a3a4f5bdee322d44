import fc from "fast-check";
import { expect, test } from "vitest";
import { informedGraphs, problemOf, tableHeuristic } from "../../test/graphs.js";
import { grid } from "../../test/grid.js";
import { astar, type Solved, ucs } from "../index.js";

// The way through state 1 is cheaper, but its estimate holds it back until state 2 has been expanded.
const detour = problemOf({
  size: 4,
  goals: [3],
  edges: [
    [0, 1, 1],
    [0, 2, 3],
    [1, 2, 1],
    [2, 3, 5],
  ],
});

test("reopens a state under an inconsistent heuristic", () => {
  expect(astar(detour, { heuristic: tableHeuristic([0, 6, 0, 0], true) })).toMatchObject({
    moves: [0, 2, 3],
    cost: 7,
    optimal: true,
  });
});

test("proves nothing with a bare function", () => {
  expect(astar(detour, { heuristic: () => 0 })).toMatchObject({ cost: 7, optimal: false, lowerBound: 0 });
});

test("is not misled by a goal's negative estimate", () => {
  const problem = problemOf({
    size: 3,
    goals: [1, 2],
    edges: [
      [0, 1, 5],
      [0, 2, 1],
    ],
  });
  expect(astar(problem, { heuristic: tableHeuristic([0, -9, 0], true) })).toMatchObject({
    cost: 1,
    optimal: true,
  });
});

test("breaks ties toward the deeper state", () => {
  const result = astar(
    {
      start: [0, 0],
      key: String,
      isGoal: ([x, y]) => x === 20 && y === 20,
      successors: ([x, y]) => [
        { move: "x", state: [x + 1, y] },
        { move: "y", state: [x, y + 1] },
      ],
    },
    { heuristic: ([x, y]) => Math.abs(20 - x) + Math.abs(20 - y) },
  );
  expect(result.stats.expanded).toBe(40);
});

test("rounding noise reopens nothing", () => {
  const { problem, octile } = grid(60, 60 * 59 + 23);
  expect(astar({ ...problem, isGoal: () => false }, { heuristic: octile }).stats.expanded).toBe(3600);
  expect(astar(problem, { heuristic: octile })).toMatchObject({
    optimal: true,
    cost: expect.closeTo(octile.estimate(0), 9),
  });
});

test.each([1e-20, 1, 1e11])("tells close costs apart at the scale %d", (scale) => {
  const problem = problemOf({
    size: 2,
    goals: [1],
    edges: [
      [0, 1, scale * (1 + 1e-11)],
      [0, 1, scale],
    ],
  });
  expect(ucs(problem)).toMatchObject({ moves: [1] });
});

test("keeps a way whole when states with one key differ", () => {
  // Mirror images share a key, so the moves after the dearer image do not fit the cheaper one.
  const edges = {
    0: [
      [1, 1],
      [2, 3],
    ],
    1: [[-2, 1]],
    2: [[3, 1]],
    "-2": [[-3, 1]],
  };
  const problem = {
    start: 0,
    key: Math.abs,
    isGoal: (state) => Math.abs(state) === 3,
    successors: (from) => edges[from].map(([state, cost]) => ({ move: `${from}>${state}`, state, cost })),
  };
  const heuristic = (state) => (state === 1 ? 2.5 : 0);
  expect(astar(problem, { heuristic })).toMatchObject({ moves: ["0>1", "1>-2", "-2>-3"], state: -3 });
  expect(astar(problem, { heuristic, maxExpanded: 3 })).toMatchObject({
    partial: { moves: ["0>2", "2>3"], state: 3 },
  });
});

test("with a weight, the cost is within that factor of the reported bound", () => {
  const property = fc.property(
    informedGraphs,
    fc.constantFrom(1.1, 2, 10),
    ({ graph, admissible }, weight) => {
      const result = astar(problemOf(graph), { heuristic: tableHeuristic(admissible, true), weight });
      if (result.status === "solved")
        expect(result.cost).toBeLessThanOrEqual(weight * result.lowerBound + 1e-9);
    },
  );
  fc.assert(property, { numRuns: 1000 });
});

test("a weight trades cost for work", () => {
  const result = astar(detour, { heuristic: tableHeuristic([0, 6, 0, 0], true), weight: 2 }) as Solved<
    number,
    number
  >;
  expect([result.cost, result.optimal, result.lowerBound]).toEqual([8, false, 7]);
});

test("passes the last move to successors", () => {
  const seen: unknown[] = [];
  astar({
    ...detour,
    successors: (state, lastMove) => (seen.push([state, lastMove]) ? detour.successors(state) : []),
  });
  expect(seen).toEqual([
    [0, undefined],
    [1, 0],
    [2, 2],
  ]);
});
