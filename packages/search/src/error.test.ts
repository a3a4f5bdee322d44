import { describe, expect, test } from "vitest";
import { corridor, inPlaceProblemOf } from "../test/graphs.js";
import { blocking, names } from "../test/runs.js";

const refusal = (code: string, words: RegExp) =>
  expect.objectContaining({ name: "SearchError", code, message: expect.stringMatching(words) });

describe.each(names)("%s", (name) => {
  const search = (changes: object, options?: object) => () =>
    blocking[name]({ ...corridor(3), ...changes }, options);

  test.each([-1, Number.NaN, "2"])("refuses the cost %s", (cost) => {
    const successors = () => [{ move: "on", state: 1, cost }];
    expect(search({ unitCost: undefined, successors })).toThrow(refusal("bad-cost", /0 or more/));
  });

  test("refuses a cost that breaks the promise of unitCost", () => {
    expect(search({ successors: () => [{ move: "on", state: 1, cost: 2 }] })).toThrow(
      refusal("bad-cost", /unitCost/),
    );
  });

  test.each([Number.NaN, undefined, null, -Infinity])("refuses the estimate %s", (estimate) => {
    expect(search({}, { heuristic: (state) => (state ? estimate : 0) })).toThrow(
      refusal("bad-estimate", /number/),
    );
  });

  test("refuses states that cannot be compared", () => {
    expect(search({ start: { at: 0 } })).toThrow(refusal("bad-key", /key\(state\)/));
    for (const key of [[0], undefined, Number.NaN])
      expect(search({ key: () => key })).toThrow(refusal("bad-key", /key\(state\)/));
  });

  test("refuses a heuristic's name, and a problem without successors", () => {
    expect(search({}, { heuristic: "manhattan" })).toThrow(refusal("bad-heuristic", /function/));
    expect(search({ successors: undefined })).toThrow(refusal("bad-problem", /successors/));
  });

  test.each(["timeLimitMs", "maxExpanded", "maxStored", "maxCost"])("refuses a bad %s", (option) => {
    for (const value of [-1, Number.NaN, "5"])
      expect(search({}, { [option]: value })).toThrow(refusal("bad-option", RegExp(option)));
  });

  test("lets a callback's exception through unchanged", () => {
    const thrown = Symbol("the user's own");
    const fail = () => {
      throw thrown;
    };
    const attempts = [
      ...["isGoal", "successors", "key"].map((callback) => search({ [callback]: fail })),
      ...["heuristic", "onExpand", "onProgress"].map((callback) => search({}, { [callback]: fail })),
    ];
    const caught = attempts.map((attempt) => {
      try {
        return attempt();
      } catch (error) {
        return error;
      }
    });
    expect(caught).toEqual(attempts.map(() => thrown));
  });
});

test("the algorithms' own options are checked", () => {
  expect(() => blocking.astar(corridor(3), { weight: 0.5 })).toThrow(refusal("bad-option", /weight/));
  expect(() => blocking.beam(corridor(3), { width: 0 })).toThrow(refusal("bad-option", /width/));
  expect(() => blocking.dfs(corridor(3), { maxDepth: -1 })).toThrow(refusal("bad-option", /maxDepth/));
});

test("an in-place problem is checked too", () => {
  const problem = inPlaceProblemOf({ size: 2, goals: [1], edges: [[0, 1, -1]] });
  expect(() => blocking.idastar(problem)).toThrow(refusal("bad-cost", /-1/));
  expect(() => blocking.idastar({ ...problem, undo: undefined as never })).toThrow(
    refusal("bad-problem", /undo/),
  );
  expect(() => blocking.astar(problem as never)).toThrow(refusal("bad-problem", /successors/));
});
