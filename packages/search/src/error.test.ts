import { describe, expect, test } from "vitest";
import { corridor, inPlaceProblemOf } from "../test/graphs.js";
import { blocking, names } from "../test/runs.js";
import { numberedOf } from "../test/ways.js";
import * as library from "./index.js";
import { connect } from "./worker/index.js";

const refusal = (code: string, words: RegExp) =>
  expect.objectContaining({ name: "SearchError", code, message: expect.stringMatching(words) });

describe.each(names)("%s", (name) => {
  const search = (changes: object, options?: object) => () =>
    blocking[name]({ ...corridor(3), ...changes }, options);

  test.each([-1, Number.NaN, "2", null])("refuses the cost %s", (cost) => {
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

  test.each([
    ["an object's name", { key: (at) => `${{ at }},1` }],
    ["a number past 2⁵³", { key: (at) => 2 ** 60 + at }],
    ["a state past 2⁵³", { start: 2 ** 60 }],
    ["the JSON of a Set", { start: { held: new Set() }, key: JSON.stringify }],
  ])("refuses a key that is %s", (_, changes) => {
    expect(search(changes)).toThrow(refusal("bad-key", /key\(state\)/));
  });

  test("refuses a cost under another name, but not a label", () => {
    const withExtra = (extra: object) =>
      search({ unitCost: undefined, successors: (at) => [{ move: "on", state: at + 1, ...extra }] });
    for (const extra of [{ weight: 5 }, { distance: "2.5" }])
      expect(withExtra(extra)).toThrow(refusal("bad-successor", /(weight|distance).*Rename it to cost/));
    for (const extra of [{ label: "east" }, { weight: 5, cost: 1 }]) expect(withExtra(extra)().cost).toBe(3);
  });

  test("refuses an isGoal that gives no plain answer", () => {
    const successors = (at) => (at < 3 ? [{ move: "on", state: at + 1 }] : []);
    for (const isGoal of [async (at) => at === 3, (at) => [3].indexOf(at), () => {}])
      expect(search({ successors, isGoal })).toThrow(refusal("bad-goal", /isGoal/));
    expect(search({ isGoal: (at) => [3].find((goal) => goal === at) })().cost).toBe(3);
  });

  test("refuses successors that come later, or not at all", () => {
    for (const successors of [async () => [], () => undefined])
      expect(search({ successors })).toThrow(refusal("bad-successor", /array/));
    const numbered = numberedOf({ size: 2, edges: [], goals: [1] });
    for (const visitSuccessors of [async () => {}, function* () {}, () => [{ move: 1, state: 1 }]])
      expect(() => blocking[name]({ ...numbered, visitSuccessors })).toThrow(
        refusal("bad-successor", /visit/),
      );
  });

  test("claims no proof for a path that is cheaper than an admissible estimate", () => {
    const heuristic = { estimate: (at: number) => 2 * (3 - at), admissible: true };
    expect(search({}, { heuristic })()).toMatchObject({
      cost: 3,
      optimal: false,
      lowerBound: 0,
      reason: { code: "overestimate" },
    });
  });

  test("refuses an unknown option, but not another algorithm's", () => {
    expect(search({}, { timeLimit: 5 })).toThrow(
      expect.objectContaining({
        code: "unknown-option",
        params: { option: "timeLimit", suggestion: "timeLimitMs" },
        message: expect.stringContaining('"timeLimitMs"'),
      }),
    );
    const others = { weight: 1, width: 9, maxDepth: 9, tableSize: 9, nearest: true, k: 2 };
    expect(search({}, others)().cost).toBe(3);
  });

  test("refuses the wrong kind of thing", () => {
    for (const options of [() => 0, null, 5, [], Promise.resolve({})])
      expect(search({}, options)).toThrow(refusal("invalid-options", /object/));
    for (const option of ["onExpand", "onProgress", "states", "workspace"])
      expect(search({}, { [option]: "yes" })).toThrow(refusal("bad-option", RegExp(option)));
    const { start: _, ...startless } = corridor(3);
    for (const problem of [undefined, corridor, Promise.resolve(corridor(3)), startless])
      expect(() => blocking[name](problem)).toThrow(refusal("bad-problem", /isGoal|start/));
    const heuristic = { estimate: () => 0, admissible: "false" };
    expect(search({}, { heuristic })).toThrow(refusal("bad-heuristic", /true or false/));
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
  expect(() => blocking.idastar({ ...problem, async apply() {} })).toThrow(refusal("bad-problem", /apply/));
  const { key: _key, cost: _cost, ...plain } = problem;
  for (const form of [problem, plain]) {
    expect(() => blocking.idastar({ ...form, moves: () => new Set([0]) })).toThrow(
      refusal("bad-successor", /array/),
    );
    expect(() => blocking.idastar({ ...form, isGoal: async () => false })).toThrow(
      refusal("bad-goal", /async/),
    );
  }
  expect(() => blocking.astar(problem as never)).toThrow(refusal("bad-problem", /successors/));
});

const { algorithms, createStepper, run, runAsync } = library;
const abstraction = { project: Number, goals: [0], predecessors: () => [] };
const worker = { postMessage() {}, on() {}, terminate() {} };

test.each([
  ["maxcost", "maxCost", (options) => library.explore(corridor(3), options)],
  ["heuristics", "heuristic", (options) => library.allBest(corridor(3), options)],
  ["wieght", "weight", (options) => library.kBest(corridor(3), { k: 1, ...options })],
  ["timeout", "timeLimitMs", (options) => run(algorithms.bfs(corridor(3)), options)],
  ["slice", "sliceMs", (options) => runAsync(algorithms.bfs(corridor(3)), options)],
  ["progress", "onProgress", (options) => createStepper(algorithms.bfs(corridor(3)), options)],
  ["expansion", "expansions", (options) => createStepper(algorithms.bfs(corridor(3))).step(options)],
  ["maxSize", "size", (options) => library.cached(() => 0, options)],
  ["byte", "bytes", (options) => library.patternDatabase(abstraction, options)],
  ["maxStates", "maxStored", (options) => library.checkHeuristic(corridor(3), () => 0, options)],
  ["graceMs", "abortGraceMs", (options) => connect(worker, options)],
  ["abortSignal", "signal", (options) => connect(worker).call("any", 0, options)],
  ["zzz", undefined, (options) => library.bfs(corridor(3), options)],
])("the option %s is refused in favour of %s", async (option, suggestion, call) => {
  await expect(async () => call({ [option]: 1 })).rejects.toMatchObject({
    code: "unknown-option",
    params: { option, suggestion },
  });
  await expect(async () => call(option === "wieght" ? { k: 0 } : () => 1)).rejects.toThrow(
    library.SearchError,
  );
});

test("a driver refuses what is no search, and a signal that it could never hear", async () => {
  const controller = new AbortController();
  expect(() => run(library.bfs(corridor(3)) as never)).toThrow(refusal("bad-search", /algorithms/));
  expect(() => library.bfs(corridor(3), { signal: controller.signal })).toThrow(
    refusal("unknown-option", /signal/),
  );
  const start = (limits) => runAsync(algorithms.bfs(corridor(3)), limits);
  await expect(start(controller.signal)).rejects.toMatchObject({ code: "invalid-options" });
  await expect(start({ signal: controller })).rejects.toMatchObject({ code: "bad-option" });
});
