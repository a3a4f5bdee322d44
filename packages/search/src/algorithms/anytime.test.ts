import { expect, test } from "vitest";
import { problemOf, tableHeuristic } from "../../test/graphs.js";
import { anytime, type Progress } from "../index.js";

// Three ways, of costs 20, 12 and 10: the cheaper a way is, the less weight it takes to see it.
const problem = problemOf({
  size: 4,
  goals: [3],
  edges: [
    [0, 3, 20],
    [0, 1, 7],
    [1, 3, 5],
    [0, 2, 1],
    [2, 3, 9],
  ],
});
const heuristic = tableHeuristic([0, 5, 9, 0], true);

test("reports ever better solutions, and proves the last", () => {
  const reports: Progress[] = [];
  const result = anytime(problem, {
    heuristic,
    onProgress: (progress) => reports.push(progress),
    progressIntervalMs: Infinity,
  });
  expect(reports.map(({ bestCost }) => bestCost)).toEqual([20, 12, 10]);
  expect(result).toMatchObject({ moves: [3, 4], optimal: true, lowerBound: 10 });
  expect(result).not.toHaveProperty("reason");
});

test("gives the best so far at a limit", () => {
  expect(anytime(problem, { heuristic, maxExpanded: 1 })).toMatchObject({
    status: "solved",
    cost: 20,
    optimal: false,
    lowerBound: 10,
    reason: { code: "expansion-limit" },
  });
});

test("needs one pass where every estimate is 0", () => {
  const { expanded } = anytime(problem).stats;
  expect(anytime(problem, { heuristic: () => 0 })).toMatchObject({ optimal: true, stats: { expanded } });
});
