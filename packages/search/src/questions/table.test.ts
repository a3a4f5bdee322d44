import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { corridor, type Edge, informedGraphs, problemOf, tableHeuristic } from "../../test/graphs.js";
import { costTo, everyWay, numberedOf, startChoices, startsIn, statesAlong } from "../../test/ways.js";
import {
  allBest,
  createStepper,
  createWorkspace,
  explore,
  kBest,
  type Problem,
  questions,
  runAsync,
} from "../index.js";

const workspace = createWorkspace();
const many = { numRuns: 1500 };
const sometimes = <T>(values: fc.Arbitrary<T>) => fc.option(values, { nil: undefined, freq: 2 });

const cases = fc
  .record({
    informed: informedGraphs,
    // Few distinct costs make many ties, and many cycles of cost 0.
    coarse: fc.boolean(),
    isNumbered: fc.boolean(),
    heuristic: fc.constantFrom("none", "admissible", "wild", "deadEnds"),
    choices: startChoices,
    maxCost: sometimes(fc.constantFrom(0, 0.3, 2, 8)),
    maxExpanded: sometimes(fc.nat(15)),
  })
  .map(({ informed, coarse, isNumbered, heuristic, choices, maxCost, maxExpanded }) => {
    const edges = informed.graph.edges.map(
      ([from, to, cost]): Edge => [from, to, coarse ? Math.floor(cost) % 2 : cost],
    );
    const graph = { ...informed.graph, edges };
    const starts = startsIn(graph, choices);
    const estimates =
      heuristic === "none"
        ? undefined
        : tableHeuristic(informed[heuristic], heuristic === "admissible" && !coarse);
    return {
      graph,
      problem: isNumbered ? numberedOf(graph) : problemOf(graph),
      options: { starts, maxCost, maxExpanded, workspace, states: true, heuristic: estimates },
      ways: everyWay(graph, starts).filter(({ cost }) => cost <= (maxCost ?? Infinity) + 1e-9),
    };
  });

/** Steps right and down, or `free` steps in all four directions. */
function lattice(side: number, free = false): Problem<number, number> {
  return {
    start: 0,
    isGoal: (cell) => cell === side * side - 1,
    successors: (cell) =>
      [cell % side < side - 1 && 1, side, free && cell % side > 0 && -1, free && -side]
        .filter((by): by is number => by !== false && cell + by >= 0 && cell + by < side * side)
        .map((by) => ({ move: by, state: cell + by, cost: free ? 0 : 1 })),
  };
}

const sorted = (items: Iterable<unknown>) => Array.from(items, String).sort();

describe("explore", () => {
  test("gives the least cost and a way to each state that it reached, and says whether those are all", () => {
    const property = fc.property(cases, ({ graph, problem: { isGoal: _, ...space }, options }) => {
      const explored = explore(space, options);
      // A later query takes the workspace over.
      explore(numberedOf(graph), { workspace, starts: [graph.size - 1] });
      const costs = Array.from({ length: graph.size + 1 }, (_, state) =>
        costTo(graph, state, options.starts),
      );
      const reachable = costs.filter((cost) => cost < Infinity).sort((a, b) => a - b);
      const expected = reachable
        .filter((cost) => cost <= (options.maxCost ?? Infinity) + 1e-9)
        .slice(0, options.maxExpanded);
      const reached = [...explored];
      expect(reached.map(({ cost }) => cost)).toEqual(expected.map((cost) => expect.closeTo(cost, 9)));
      expect(explored).toMatchObject({
        size: expected.length,
        complete: expected.length === reachable.length,
      });
      expect(explored.reason === undefined).toBe(explored.complete);
      for (const [state, cost] of costs.entries()) {
        const way = explored.wayTo(state);
        expect(way !== undefined).toBe(reached.some((entry) => entry.state === state));
        expect(explored.costOf(state)).toBeCloseTo(way ? cost : Infinity, 9);
        if (!way) continue;
        expect(statesAlong(graph, way.start ?? 0, way.moves).at(-1)).toBe(state);
        expect(way.moves.reduce((sum, move) => sum + graph.edges[move][2], 0)).toBeCloseTo(cost, 9);
      }
    });
    fc.assert(property, { numRuns: 1000 });
  });

  const line = { start: 0, successors: (n: number) => [{ move: 1, state: n + 1 }] };

  test("reaches all of a numbered problem, past the ordinary default limit", () => {
    const size = 2_100_000;
    const visitSuccessors = (n: number, visit) => n + 1 < size && visit(n + 1);
    const explored = explore({ start: 0, size, visitSuccessors });
    expect([explored.complete, explored.costOf(size - 1)]).toEqual([true, size - 1]);
  });

  test("says Infinity past a limit that was set, and refuses to past the default one", () => {
    expect(explore(line, { maxStored: 9 }).costOf(50)).toBe(Infinity);
    const explored = explore(line);
    expect([explored.complete, explored.costOf(50)]).toEqual([false, 50]);
    for (const ask of [explored.costOf, explored.wayTo])
      expect(() => ask(3e6)).toThrow(expect.objectContaining({ code: "storage-limit" }));
  });
});

describe("allBest", () => {
  test("counts and lists the cheapest ways without loops, or says that it is incomplete", () => {
    const property = fc.property(cases, ({ problem, options, ways }) => {
      const result = allBest(problem, options);
      const best = ways.filter(({ cost }) => cost < ways[0].cost + 1e-9);
      if (!result.complete && (options.maxExpanded !== undefined || !best.length)) {
        expect(result.reason?.code).toMatch(/^(expansion|cost)-limit$/);
        expect([...result.eachWay()]).toEqual(result.status === "solved" ? [result.moves] : []);
        return;
      }
      expect(result).toMatchObject({ complete: true, count: BigInt(best.length) });
      expect(result).toMatchObject(best.length ? { optimal: true } : { status: "unsolvable" });
      expect(sorted(result.eachWay())).toEqual(sorted(best.map(({ moves }) => moves)));
      expect(sorted(result.onBestWays)).toEqual(sorted(new Set(best.flatMap(({ states }) => states))));
    });
    fc.assert(property, many);
  });

  test("counts past 2⁵³, and lists lazily", () => {
    const result = allBest(lattice(51));
    expect(result.count).toBe(100891344545564193334812497256n);
    expect(result.eachWay().next().value).toHaveLength(100);
  });

  test("counts through cycles of cost 0, and gives up where they are too many", () => {
    // The self-avoiding walks across a square of 4 by 4 points.
    expect(allBest(lattice(4, true)).count).toBe(184n);
    expect(allBest(lattice(9, true))).toMatchObject({
      complete: false,
      count: 1n,
      reason: { code: "cycle-limit" },
    });
  });

  test("walks a way of 100,000 steps", () => {
    expect([...allBest(corridor(1e5)).eachWay()].map((moves) => moves.length)).toEqual([1e5]);
  });
});

describe("kBest", () => {
  test("gives the cheapest ways without loops, in order, or says that it is incomplete", () => {
    const property = fc.property(
      cases,
      fc.constantFrom(1, 2, 5, Infinity),
      ({ problem, options, ways }, k) => {
        const result = kBest(problem, { ...options, k });
        const expected = ways.slice(0, result.reason?.code === "expansion-limit" ? result.ways.length : k);
        expect(result.ways.map(({ cost }) => cost)).toEqual(
          expected.map(({ cost }) => expect.closeTo(cost, 9)),
        );
        expect(new Set(result.ways.map(({ states, moves }) => `${states} ${moves}`)).size).toBe(
          expected.length,
        );
        for (const { moves, states, cost } of result.ways)
          expect(ways).toContainEqual({ moves, states, cost });
        if (options.maxCost === undefined && options.maxExpanded === undefined)
          expect(result.complete).toBe(true);
        if (result.complete) expect(result.ways).toHaveLength(Math.min(k, ways.length));
        expect(result.status === "solved").toBe(result.ways.length > 0);
      },
    );
    fc.assert(property, many);
  });

  test("is not held up by endless branches without a goal", () => {
    const doubling: Problem<number, string> = {
      start: 1,
      isGoal: (n) => n === 10,
      successors: (n) => [
        { move: "×2", state: n * 2 },
        { move: "+1", state: n + 1 },
      ],
    };
    const result = kBest(doubling, { k: 4, maxExpanded: 10_000 });
    expect(result.ways.map(({ cost }) => cost)).toEqual([4, 4, 5, 5]);
  });

  test.each([undefined, 0, 1.5, "2"])("refuses k = %s", (k) => {
    expect(() => kBest(corridor(3), { k })).toThrow(expect.objectContaining({ code: "bad-option" }));
  });
});

describe.each(["explore", "allBest", "kBest"] as const)("%s as a search", (name) => {
  const plain = ({ stats, size, complete, reason, ...answer }) => ({
    stats: { ...stats, ms: 0 },
    size,
    complete,
    reason,
    found: name === "explore" ? [...answer] : (answer.ways ?? [...answer.eachWay()]),
  });

  test("gives the same answer step by step", () => {
    const property = fc.property(
      cases,
      fc.constantFrom({ ms: 0 }, { expansions: 1 }),
      ({ problem, options }, size) => {
        const stepper = createStepper(questions[name](problem, { ...options, k: 4 }));
        let answer: unknown;
        while (!answer) answer = stepper.step(size);
        expect(plain(answer)).toEqual(
          plain({ explore, allBest, kBest }[name](problem, { ...options, k: 4 })),
        );
      },
    );
    fc.assert(property, { numRuns: 500 });
  });

  test("can be cancelled", async () => {
    const answer = await runAsync(questions[name](corridor(Infinity), { k: 2 }), {
      signal: AbortSignal.timeout(5),
    });
    expect(answer).toMatchObject({ complete: false, reason: { code: "aborted" } });
  });
});

test.each([allBest, kBest])(
  "a question about all paths refuses a heuristic that it sees overestimate",
  (ask) => {
    const heuristic = { estimate: (state: number) => 2 * (3 - state), admissible: true };
    expect(() => ask(corridor(3), { heuristic, k: 2 })).toThrow(
      expect.objectContaining({ code: "overestimate" }),
    );
  },
);
