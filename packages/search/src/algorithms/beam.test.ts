import { expect, test } from "vitest";
import { corridor, problemOf, tableHeuristic } from "../../test/graphs.js";
import { beam } from "../index.js";

// State 1 looks best and leads nowhere; the goal lies behind state 2, the second best.
const trap = problemOf({
  size: 5,
  goals: [4],
  edges: [
    [0, 3, 1],
    [0, 2, 1],
    [0, 1, 1],
    [2, 4, 1],
  ],
});
const heuristic = tableHeuristic([0, 0, 1, 5, 0], true);

test("keeps the best states of each depth", () => {
  const expanded: number[] = [];
  expect(beam(trap, { heuristic, width: 2, onExpand: ({ state }) => expanded.push(state) })).toMatchObject({
    cost: 2,
    optimal: true,
  });
  expect(expanded).toEqual([0, 1, 2]);
});

test("is stopped, not unsolvable, once it has dropped a state", () => {
  expect(beam(trap, { heuristic, width: 1 })).toMatchObject({
    status: "stopped",
    reason: { code: "width-limit" },
    lowerBound: 2,
  });
});

test("ranks a state by the cheapest way to it", () => {
  const problem = problemOf({
    size: 5,
    goals: [4],
    edges: [
      [0, 1, 9],
      [0, 2, 5],
      [0, 1, 1],
      [0, 3, 3],
      [1, 4, 1],
    ],
  });
  const expanded: number[] = [];
  expect(beam(problem, { width: 2, onExpand: ({ state }) => expanded.push(state) })).toMatchObject({
    moves: [2, 4],
  });
  expect(expanded).toEqual([0, 1, 3]);
});

test("never drops a goal", () => {
  const problem = problemOf({
    size: 3,
    goals: [2],
    edges: [
      [0, 1, 1],
      [0, 2, 9],
    ],
  });
  expect(beam(problem, { width: 1 })).toMatchObject({ state: 2, optimal: false });
});

test("holds the width at each depth, not all the successors", () => {
  const bushy = {
    start: "",
    isGoal: (state: string) => state.length === 10,
    successors: (state: string) =>
      [..."abcdefghijklmnopqrstuvwxyz"].map((move) => ({ move, state: state + move })),
  };
  expect(beam(bushy, { width: 5, maxStored: 51 }).status).toBe("solved");
  expect(beam(bushy, { width: Infinity, maxStored: 100 }).stats.generated).toBeLessThan(130);
});

test("a start that is over maxCost proves nothing about the other starts", () => {
  const heuristic = { estimate: (at: number) => 9 - at, admissible: true };
  const result = beam(corridor(9), { starts: [0, 8], maxCost: 2, heuristic });
  expect(result).toMatchObject({ cost: 1, optimal: true });
});
