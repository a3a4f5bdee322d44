import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { corridor, inPlaceProblemOf, problemOf, timeless } from "../test/graphs.js";
import { blocking, heuristicOf, names, runs } from "../test/runs.js";
import { costTo, everyWay, numberedOf, startChoices, startsIn, statesAlong } from "../test/ways.js";
import {
  algorithms,
  astar,
  bfs,
  createStepper,
  createWorkspace,
  kBest,
  questions,
  run,
  runAsync,
} from "./index.js";

const refusal = (code: string, words: RegExp) =>
  expect.objectContaining({ code, message: expect.stringMatching(words) });

afterEach(() => vi.unstubAllGlobals());

test("every way begins at one of the starts and lists its states, and no claim about them is false", () => {
  const property = fc.property(runs, startChoices, (setup, choices) => {
    const { graph } = setup.informed;
    const starts = startsIn(graph, choices);
    const options = {
      ...setup.options,
      ...setup.limits,
      heuristic: heuristicOf(setup),
      starts,
      states: true,
    };
    const result = blocking[setup.name](problemOf(graph), options);
    const way =
      result.status === "solved" ? result : result.status === "stopped" ? result.partial : result.nearest;
    if (starts) expect(starts).toContain(way.start);
    expect(way.states).toEqual(statesAlong(graph, way.start ?? 0, way.moves));
    expect(way.state).toBe(way.states.at(-1));
    const least = everyWay(graph, starts)[0]?.cost ?? Infinity;
    expect(result.status === "unsolvable" ? Infinity : result.lowerBound).toBeLessThanOrEqual(least + 1e-9);
    if (result.optimal) expect(result.cost).toBeCloseTo(least, 9);
  });
  fc.assert(property, { numRuns: 2000 });
});

test("a numbered problem gives the ordinary one's result, with or without a used workspace", () => {
  const workspace = createWorkspace();
  const property = fc.property(runs, startChoices, (setup, choices) => {
    const { graph } = setup.informed;
    const options = {
      ...setup.options,
      ...setup.limits,
      heuristic: heuristicOf(setup),
      starts: startsIn(graph, choices),
    };
    const expected = timeless(blocking[setup.name](problemOf(graph), options));
    expect(timeless(blocking[setup.name](numberedOf(graph), options))).toEqual(expected);
    expect(timeless(blocking[setup.name](numberedOf(graph), { ...options, workspace }))).toEqual(expected);
  });
  fc.assert(property, { numRuns: 2000 });
});

describe.each(names)("%s", (name) => {
  test("finds a way from several starts if there is one, or else the way to the nearest state", () => {
    const property = fc.property(runs, startChoices, ({ informed: { graph, wild } }, choices) => {
      const starts = startsIn(graph, choices);
      const result = blocking[name](problemOf(graph), {
        heuristic: (state) => wild[state],
        starts,
        nearest: true,
      });
      expect(result.status).toBe(everyWay(graph, starts).length ? "solved" : "unsolvable");
      if (result.status !== "unsolvable") return;
      const reachable = wild.filter((_, state) => costTo(graph, state, starts) < Infinity);
      expect(wild[result.nearest.state]).toBe(Math.min(...reachable));
    });
    fc.assert(property, { numRuns: 300 });
  });

  test("keeps the tighter of its own limits and the driver's", async () => {
    const search = (maxExpanded: number) => algorithms[name](corridor(1000), { maxExpanded });
    expect(run(search(5)).stats.expanded).toBe(5);
    expect((await runAsync(search(5), { maxExpanded: 9 })).stats.expanded).toBe(5);
    expect(createStepper(search(9), { maxExpanded: 5 }).step({ expansions: 99 })?.stats.expanded).toBe(5);
  });

  test.each([
    [0, 200],
    [40, 32 * 50],
  ])("cuts a slow expansion short at the time limit, after %d quick ones", (slowFrom, mostMs) => {
    let time = 0;
    vi.stubGlobal("performance", { now: () => time });
    const wide = {
      start: 0,
      goals: [-1],
      isGoal: (state) => state === -1,
      successors: (state) =>
        Array.from({ length: state < slowFrom ? 1 : 100 }, (_, move) => ({
          move,
          state: state < slowFrom ? state + 1 : 100 * (state + 1) + move,
        })),
      predecessors: (state) => [1, 2].map((move) => ({ move, state: 2 * state - move })),
    };
    const heuristic = (state: number) => {
      if (state > slowFrom) time += 50;
      return 0;
    };
    expect(blocking[name](wide, { heuristic, timeLimitMs: 200 }).reason).toMatchObject({
      code: "time-limit",
      message: expect.stringContaining("200 ms"),
    });
    expect(time).toBeLessThanOrEqual(mostMs);
  });

  test("hears an abort in the middle of a slow expansion", async () => {
    let time = 0;
    vi.stubGlobal("performance", { now: () => time });
    const controller = new AbortController();
    const wide = {
      ...corridor(-1),
      successors: (state) =>
        Array.from({ length: 64 }, (_, move) => ({ move, state: 64 * state + move + 1 })),
    };
    const heuristic = () => {
      time += 80;
      // It takes effect only once the search has given way.
      if (time === 4 * 80) queueMicrotask(() => controller.abort());
      return 0;
    };
    const result = await runAsync(algorithms[name](wide, { heuristic }), { signal: controller.signal });
    expect([result.reason?.code, time]).toEqual(["aborted", 4 * 80]);
  });

  test("reports the most states that it held", () => {
    const held: number[] = [];
    const { stats } = blocking[name](corridor(20), {
      progressIntervalMs: 0,
      onProgress: ({ stored }) => held.push(stored),
    });
    expect(stats.peakStored).toBeGreaterThanOrEqual(Math.max(20, ...held));
    expect(stats.peakStored).toBeLessThanOrEqual(41);
  });

  test.each([[1], ["a"], [[1, 2]], [{ at: 1 }], [null]])(
    "names the cause when a successor is %j",
    (successor) => {
      const problem = { ...corridor(3), successors: () => [successor] };
      expect(() => blocking[name](problem)).toThrow(refusal("bad-successor", /\{ move, state, cost \}/));
    },
  );

  test.each([undefined, createWorkspace()])("refuses a faulty numbered problem", (workspace) => {
    const search = (next: unknown, cost?: unknown, changes?: object) => () =>
      blocking[name](
        {
          ...numberedOf({ size: 4, edges: [], goals: [3] }),
          visitSuccessors: (_, visit) => visit(next, cost),
          ...changes,
        },
        { workspace },
      );
    expect(search(1, 1, { size: 9 })).not.toThrow();
    for (const next of [-1, 4, 1.5, "1", undefined])
      expect(search(next)).toThrow(refusal("bad-state", /0 to 3/));
    for (const cost of [-1, Number.NaN, "1"])
      expect(search(1, cost)).toThrow(refusal("bad-cost", /0 or more/));
    expect(search(1, 1, { start: 4 })).toThrow(refusal("bad-state", /is 4/));
    for (const size of [undefined, -1, 2.5, 2 ** 31])
      expect(search(1, 1, { size })).toThrow(refusal("bad-problem", /size/));
  });

  test("can be stopped from its own callback", () => {
    let early: unknown;
    const onExpand = ({ cost }) => {
      if (cost === 2) early ??= stepper.stop();
    };
    const stepper = createStepper(algorithms[name](corridor(99), { onExpand }));
    const aborted = { status: "stopped", reason: { code: "aborted" } };
    expect([stepper.step({ expansions: Infinity }), early]).toMatchObject([aborted, aborted]);
  });

  test("refuses to be driven a second time", () => {
    for (const maxExpanded of [1, 99]) {
      const search = algorithms[name](corridor(9));
      run(search, { maxExpanded });
      expect(() => run(search)).toThrow(refusal("bad-search", /once/));
    }
  });

  test("is not changed by later changes to its options, starts and goals", () => {
    const seen: number[] = [];
    const problem = { ...corridor(9), goals: [9] };
    const options = { starts: [0], onExpand: ({ state }): unknown => seen.push(state) };
    const search = algorithms[name](problem, options);
    options.starts[0] = problem.goals[0] = 8;
    options.onExpand = () => {};
    expect(run(search)).toMatchObject({ cost: 9, start: 0 });
    expect(seen).toContain(0);
  });

  test("refuses starts that are none", () => {
    for (const starts of [[], 0])
      expect(() => blocking[name](corridor(3), { starts })).toThrow(refusal("bad-option", /starts/));
  });
});

test("pausing between any two successors, from an array or a generator, never changes a result", () => {
  const property = fc.property(runs, fc.boolean(), (setup, isLazy) => {
    const plain = problemOf(setup.informed.graph);
    const problem = {
      ...plain,
      *successors(state: number) {
        yield* plain.successors(state);
      },
    };
    const options = { ...setup.options, ...setup.limits, heuristic: heuristicOf(setup) };
    const search = algorithms[setup.name](isLazy ? problem : plain, options);
    const advance = search.advance.bind(search);
    let asked = 0;
    search.advance = (budget) => advance({ spend: () => budget.spend(), mustPause: () => ++asked % 2 === 0 });
    expect(timeless(run(search))).toEqual(timeless(blocking[setup.name](plain, options)));
  });
  fc.assert(property, { numRuns: 2000 });
});

test("an in-place way has a copy of each state", () => {
  const problem = inPlaceProblemOf({
    size: 4,
    goals: [3],
    edges: [
      [0, 1, 9],
      [1, 2, 1],
      [2, 3, 1],
    ],
  });
  const starts = [{ at: 0 }, { at: 1 }];
  const result = blocking.idastar(problem, { starts, states: true });
  expect(result).toMatchObject({ start: { at: 1 }, states: [{ at: 1 }, { at: 2 }, { at: 3 }] });
  expect(starts).toEqual([{ at: 0 }, { at: 1 }]);
});

test("an exploration keeps the maxCost that it was made with", () => {
  const options = { maxCost: 2 };
  const search = questions.explore(corridor(9), options);
  options.maxCost = 5;
  expect(run(search).size).toBe(3);
});

describe("a workspace", () => {
  const line = (start: number, goal: number) => ({
    size: 5000,
    start,
    isGoal: (state: number) => state === goal,
    visitSuccessors: (state: number, visit) => visit(state + 1, undefined, state % 2 ? "odd" : undefined),
  });

  test("serves searches that overlap", () => {
    const workspace = createWorkspace();
    const paused = createStepper(algorithms.ucs(line(0, 4000), { workspace }));
    paused.step({ expansions: 100 });
    expect(astar(line(50, 53), { workspace })).toMatchObject({ moves: [51, "odd", 53], cost: 3 });
    expect(paused.step({ expansions: Infinity })).toMatchObject({ cost: 4000, optimal: true });
  });

  test("leaves none of kBest's costs to a search that stores none", () => {
    const workspace = createWorkspace();
    // The second path branches off late, so its tree begins at a cost above 0.
    const visitSuccessors = (state: number, visit) => {
      visit(state + 1);
      visit(state + 2);
    };
    kBest({ ...line(0, 20), visitSuccessors }, { k: 2, workspace });
    expect(bfs({ ...line(0, 2), unitCost: true }, { workspace })).toMatchObject({ cost: 2, optimal: true });
  });

  test("stays clean when a search is run after a driver has refused its limits", () => {
    const workspace = createWorkspace();
    const search = algorithms.ucs(line(0, 20), { workspace });
    expect(() => run(search, { maxExpanded: -1 })).toThrow(refusal("bad-option", /maxExpanded/));
    expect(run(search)).toMatchObject({ cost: 20 });
    expect(astar(line(0, 5), { workspace })).toMatchObject({ cost: 5, optimal: true });
  });

  test("serves a larger problem after a smaller one, and the smaller one again", () => {
    const workspace = createWorkspace();
    for (const size of [10, 5000, 10])
      expect(astar({ ...line(0, size - 1), size }, { workspace })).toMatchObject({ cost: size - 1 });
    expect(workspace.size).toBe(5000);
  });
});

test.each(["bfs", "ucs"] as const)(
  "%s keeps its states when it moves from a hash table to a flat one",
  (name) => {
    const size = 20_000;
    const visitSuccessors = (state: number, visit) => {
      for (const factor of [3, 7]) visit((state * factor + 1) % size, 1 + (state % 3));
      visit(0);
    };
    const problem = { size, start: 0, isGoal: () => false, visitSuccessors };
    const [plain, lent] = [undefined, createWorkspace()].map((workspace) =>
      blocking[name](problem, { workspace }),
    );
    expect(plain.stats.expanded).toBeGreaterThan(1000);
    expect(timeless(plain)).toEqual(timeless(lent));
  },
);
