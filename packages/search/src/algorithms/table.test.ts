import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  corridor,
  follow,
  informedGraphs,
  inPlaceProblemOf,
  problemOf,
  tableHeuristic,
  timeless,
  trueCosts,
} from "../../test/graphs.js";
import { blocking, heuristicOf, names, runs, searchOf } from "../../test/runs.js";
import type * as library from "../index.js";
import { algorithms, run } from "../index.js";

const NOISE = 1e-9;
const many = { numRuns: 1500 };

test("no run claims anything false, whatever its options and limits", () => {
  const property = fc.property(runs, fc.boolean(), (drawn, hasDeadEnds) => {
    const setup = hasDeadEnds && drawn.heuristic === "wild" ? { ...drawn, heuristic: "deadEnds" } : drawn;
    const { graph } = setup.informed;
    const [least] = trueCosts(graph);
    const bounds: number[] = [];
    const onProgress = ({ lowerBound }) => bounds.push(lowerBound);
    const result = run(searchOf(setup), { ...setup.limits, onProgress, progressIntervalMs: 0 });
    expect(result.stats.expanded).toBeLessThanOrEqual(setup.limits.maxExpanded ?? Infinity);
    if (result.status === "unsolvable") return void expect(least).toBe(Infinity);
    expect(Math.max(result.lowerBound, ...bounds)).toBeLessThanOrEqual(least + NOISE);
    expect(bounds.filter((bound, index) => bound < bounds[index - 1] - NOISE)).toEqual([]);
    if (result.status === "stopped")
      return void expect(follow(graph, result.partial.moves).state).toBe(result.partial.state);
    expect(follow(graph, result.moves)).toEqual({
      state: result.state,
      cost: expect.closeTo(result.cost, 9),
    });
    expect(graph.goals).toContain(result.state);
    expect(result.cost).toBeLessThanOrEqual((setup.options.maxCost ?? Infinity) + NOISE);
    if (result.optimal) expect(result.cost).toBeCloseTo(least, 9);
  });
  fc.assert(property, { numRuns: 20_000 });
});

describe.each(names)("%s", (name) => {
  test("finds a way if there is one, the cheapest where it is exact, and else proves that there is none", () => {
    const property = fc.property(
      informedGraphs,
      fc.boolean(),
      ({ graph, admissible, wild }, isAdmissible) => {
        const heuristic = isAdmissible ? tableHeuristic(admissible, true) : (state: number) => wild[state];
        const result = blocking[name](problemOf(graph), { heuristic });
        const [least] = trueCosts(graph);
        const isExact = {
          astar: isAdmissible,
          idastar: isAdmissible,
          bfs: graph.unitCost,
          iddfs: graph.unitCost,
          ucs: true,
          anytime: true,
          bidirectional: true,
        }[name];
        expect(result.status).toBe(least < Infinity ? "solved" : "unsolvable");
        if (least < Infinity && isExact)
          expect(result).toMatchObject({ optimal: true, cost: expect.closeTo(least, 9) });
      },
    );
    fc.assert(property, many);
  });

  test("finds a way within maxCost if there is one", () => {
    const property = fc.property(runs, fc.constantFrom(0, 0, 0.05, 1, -0.05), (setup, slack) => {
      const [least] = trueCosts(setup.informed.graph);
      fc.pre(least < Infinity && least + slack >= 0);
      const result = run(searchOf({ ...setup, name, options: { maxCost: least + slack } }));
      expect(result).toMatchObject(
        slack < 0 ? { status: "stopped", reason: { code: "cost-limit" } } : { status: "solved" },
      );
    });
    fc.assert(property, many);
  });

  test("shows each expansion with its parent, move, cost and estimate", () => {
    const property = fc.property(runs, (setup) => {
      const { graph } = setup.informed;
      const heuristic = heuristicOf(setup);
      const seen: library.Expansion<number, number>[] = [];
      const { stats } = blocking[name](problemOf(graph), {
        heuristic,
        onExpand: (expansion) => seen.push(expansion),
      });
      expect(seen).toHaveLength(stats.expanded);
      for (const { state, parent, move, cost, estimate, backward } of seen) {
        if (!backward) expect(Math.max(estimate, 0)).toBe(Math.max(heuristic?.estimate(state) ?? 0, 0));
        if (move === undefined) {
          expect({ parent, cost }).toEqual({ parent: undefined, cost: 0 });
          continue;
        }
        const [from, to, price] = graph.edges[move];
        expect([parent, state]).toEqual(backward ? [to, from] : [from, to]);
        expect(seen.some((before) => before.state === parent && before.cost + price === cost)).toBe(true);
      }
    });
    fc.assert(property);
  });

  test("solves a start that is a goal, even with no work allowed", () => {
    expect(blocking[name](corridor(0), { maxExpanded: 0 })).toMatchObject({
      moves: [],
      state: 0,
      cost: 0,
      optimal: true,
    });
  });

  test("gives the way to the least estimate as its partial way", () => {
    const heuristic = (state: number) => Math.abs(state - 3) + 1;
    expect(blocking[name](corridor(1000), { heuristic, maxExpanded: 40 })).toMatchObject({
      status: "stopped",
      reason: { code: "expansion-limit", params: { limit: 40 } },
      partial: { moves: ["on", "on", "on"], state: 3 },
      stats: { expanded: 40 },
    });
  });

  test("reports the admissible estimate of the start as a bound, and never a bare function's", () => {
    const estimate = (state: number) => 50 - state;
    const bound = (heuristic) =>
      (blocking[name](corridor(50), { heuristic, maxExpanded: 0 }) as library.Stopped<number, string>)
        .lowerBound;
    expect(bound({ estimate, admissible: true })).toBe(50);
    expect(bound(estimate)).toBeLessThanOrEqual(1);
  });

  test("stops once it outgrows maxStored", () => {
    expect(blocking[name](corridor(1e6), { maxStored: 100 })).toMatchObject({
      status: "stopped",
      reason: { code: "storage-limit" },
    });
  });

  test("prunes at an estimate or a cost of Infinity", () => {
    const fenced = {
      ...corridor(9),
      predecessors: (state) => (state > 7 ? [{ move: "on", state: state - 1 }] : []),
    };
    const estimate = (state: number) => (state === 5 ? Infinity : 0);
    expect(blocking[name](fenced, { heuristic: { estimate, admissible: true } }).status).toBe("unsolvable");
    expect(blocking[name](fenced, { heuristic: estimate })).toMatchObject({
      status: "stopped",
      reason: { code: "unproved-dead-end" },
    });
    expect(blocking[name](fenced, { heuristic: () => Infinity }).stats.expanded).toBe(0);
    expect(blocking[name](problemOf({ size: 2, edges: [[0, 1, Infinity]], goals: [1] })).status).toBe(
      "unsolvable",
    );
  });

  // Each pass of iddfs goes one move deeper, so it would take 5 × 10¹¹ expansions.
  test.skipIf(name === "iddfs")("walks a way of 1,000,000 steps", () => {
    const heuristic = { estimate: (state: number) => 1e6 - state, admissible: true };
    const result = blocking[name](corridor(1e6), { heuristic }) as library.Solved<number, string>;
    expect([result.status, result.moves.length, result.state]).toEqual(["solved", 1e6, 1e6]);
  });
});

describe.each(["dfs", "iddfs", "idastar"] as const)("%s", (name) => {
  test("does in place just what it does with successors", () => {
    const property = fc.property(runs, (setup) => {
      const heuristic = heuristicOf(setup);
      const plain: unknown[] = [];
      const inPlace: library.Expansion<{ at: number }, number>[] = [];
      const expected = run(
        algorithms[name](problemOf(setup.informed.graph), {
          ...setup.options,
          heuristic,
          onExpand: (seen) => plain.push(seen),
        }),
        setup.limits,
      );
      const result = blocking[name](inPlaceProblemOf(setup.informed.graph), {
        ...setup.options,
        ...setup.limits,
        heuristic: heuristic && { ...heuristic, estimate: ({ at }) => heuristic.estimate(at) },
        onExpand: (seen) => inPlace.push(seen),
      });
      const unwrapped = (value: unknown) =>
        JSON.stringify(value, (_, part) => (part?.at >= 0 ? part.at : part));
      expect(unwrapped([timeless(result), inPlace])).toBe(unwrapped([timeless(expected), plain]));
    });
    fc.assert(property, many);
  });

  test("finds a way within both maxDepth and maxCost if there is one", () => {
    const property = fc.property(runs, fc.nat(5), fc.boolean(), (setup, maxDepth, limitsCost) => {
      const [least] = trueCosts(setup.informed.graph, maxDepth);
      const maxCost = limitsCost ? least : undefined;
      const result = run(
        searchOf({ ...setup, name, options: { maxDepth, maxCost, tableSize: setup.options.tableSize } }),
      );
      expect(result.status === "solved" && result.moves.length <= maxDepth).toBe(least < Infinity);
    });
    fc.assert(property, { numRuns: 4000 });
  });

  test("is stopped, not unsolvable, when maxDepth cut it short", () => {
    expect(blocking[name](corridor(5), { maxDepth: 4 })).toMatchObject({
      status: "stopped",
      reason: { code: "depth-limit" },
    });
  });
});
