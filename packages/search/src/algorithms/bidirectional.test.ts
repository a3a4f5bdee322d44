import { expect, test } from "vitest";
import { corridor } from "../../test/graphs.js";
import { bidirectional, ucs } from "../index.js";

test("expands far fewer states than a search from one end", () => {
  const flips = (state: number) =>
    Array.from({ length: 16 }, (_, move) => ({ move, state: state ^ (1 << move) }));
  const problem = {
    start: 0,
    goals: [63],
    isGoal: (state) => state === 63,
    successors: flips,
    predecessors: flips,
  };
  const result = bidirectional(problem);
  expect(result).toMatchObject({ cost: 6, state: 63, optimal: true });
  expect(result.stats.expanded).toBeLessThan(ucs(problem).stats.expanded / 10);
});

test.each(["goals", "predecessors"])("asks for the problem's %s", (missing) => {
  expect(() => bidirectional({ ...corridor(3), [missing]: undefined })).toThrow(
    expect.objectContaining({ code: "bad-problem", params: { missing } }),
  );
});

test("refuses a listed goal that is none", () => {
  expect(() => bidirectional({ ...corridor(3), goals: [2] })).toThrow(
    expect.objectContaining({ code: "bad-goal" }),
  );
});

test.each([
  ["from the start", 2],
  ["from the goals", 8],
  ["as the start", 0],
])("refuses a goal that is not listed, which it meets %s", (_, other) => {
  const isGoal = (state: number) => state === 9 || state === other;
  const successors = (state: number) => [1, -100].map((by) => ({ move: "on", state: state + by }));
  const problem = { ...corridor(9), isGoal, ...(other === 8 && { successors }) };
  expect(() => bidirectional(problem)).toThrow(expect.objectContaining({ code: "bad-goal" }));
});

test("refuses a path that only the predecessors know of", () => {
  const successors = (state: number) => [1, 2].map((by) => ({ move: "on", state: state + by }));
  const problem = { ...corridor(-9), successors, predecessors: corridor(0).successors };
  expect(() => bidirectional(problem)).toThrow(expect.objectContaining({ code: "bad-successor" }));
});
