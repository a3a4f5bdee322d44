import fc from "fast-check";
import { expect, test } from "vitest";
import { type Graph, graphs, problemOf, trueCosts } from "../../test/graphs.js";
import { astar, checkHeuristic, patternDatabase, sumOf } from "../index.js";

function identity(graph: Graph, isDense: boolean) {
  return {
    project: (state: number) => state,
    goals: graph.goals,
    predecessors: problemOf(graph).predecessors!,
    size: isDense ? graph.size : undefined,
  };
}

test("holds each abstract state's true cost, in a map or in an array", () => {
  const property = fc.property(graphs, fc.boolean(), fc.constantFrom(1, 85), (drawn, isDense, scale) => {
    const graph: Graph = { ...drawn, edges: drawn.edges.map(([from, to, cost]) => [from, to, cost * scale]) };
    const database = patternDatabase(identity(graph, isDense));
    const costs = trueCosts(graph);
    expect(costs.map((_, state) => database.estimate(state))).toEqual(
      costs.map((cost) => expect.closeTo(cost, 9)),
    );
    expect(database).toMatchObject({ complete: true, stored: costs.filter(Number.isFinite).length });
  });
  fc.assert(property, { numRuns: 2000 });
});

test("stays admissible when maxStored cuts it short", () => {
  const property = fc.property(graphs, fc.boolean(), fc.nat(5), (graph, isDense, maxStored) => {
    const database = patternDatabase(identity(graph, isDense), { maxStored });
    for (const [state, cost] of trueCosts(graph).entries())
      expect(database.estimate(state)).toBeLessThanOrEqual(cost + 1e-9);
  });
  fc.assert(property, { numRuns: 2000 });
});

test("comes back from its bytes as it was, without a search", () => {
  const keys = fc.constantFrom(
    undefined,
    (n) => `é🟥${n}`,
    (n) => BigInt(n) << 70n,
    (n) => n - 0.5,
  );
  const limits = fc.option(fc.nat(5), { nil: undefined });
  const property = fc.property(graphs, fc.boolean(), keys, limits, (graph, isDense, key, maxStored) => {
    const abstraction = { ...identity(graph, isDense), key: isDense ? undefined : key, pattern: ["a", 1] };
    const built = patternDatabase(abstraction, { maxStored });
    // As a Node Buffer does, these bytes lie within a larger buffer.
    const bytes = Uint8Array.of(7, ...built.toBytes()).subarray(1);
    const opened = patternDatabase({ ...abstraction, predecessors: () => expect.unreachable() }, { bytes });
    bytes.fill(0);
    const contents = ({ estimate, toBytes, ...facts }) => [
      facts,
      trueCosts(graph).map((_, at) => estimate(at)),
      toBytes(),
    ];
    expect(contents(opened)).toEqual(contents(built));
  });
  fc.assert(property, { numRuns: 500 });
});

const ring = {
  project: Number,
  size: 4,
  goals: [0],
  predecessors: (state: number) => [{ state: (state + 1) % 4 }],
};
const badBytes = (words: RegExp) =>
  expect.objectContaining({ code: "bad-bytes", message: expect.stringMatching(words) });

test("opens the bytes of version 1", () => {
  const bytes = Buffer.from(
    "505a4442010000000000000010400000000000001040000000000000f07fc59d1c8100010203b0173903",
    "hex",
  );
  expect([0, 1, 2, 3].map(patternDatabase(ring, { bytes }).estimate)).toEqual([0, 1, 2, 3]);
});

test.each([ring, { ...ring, size: undefined }])("refuses bytes with any damage", (abstraction) => {
  const bytes = patternDatabase(abstraction).toBytes();
  for (let at = 0; at < bytes.length; at++) {
    for (const damaged of [bytes.slice(0, at), bytes.map((byte, place) => (place === at ? byte ^ 1 : byte))])
      expect(() => patternDatabase(abstraction, { bytes: damaged })).toThrow(badBytes(/damaged|not a whole/));
  }
  expect(() => patternDatabase(abstraction, { bytes: [...bytes] as never })).toThrow(badBytes(/Uint8Array/));
});

test.each([
  [{ size: 5 }, /the size 4, and this one has the size 5/],
  [{ size: undefined }, /has no size/],
  [{ pattern: [1] }, /another pattern/],
  [{ goals: [1] }, /other goals/],
])("refuses the bytes of another abstraction: %j", (changes, words) => {
  const bytes = patternDatabase(ring).toBytes();
  expect(() => patternDatabase({ ...ring, ...changes }, { bytes })).toThrow(badBytes(words));
});

test("refuses a projection with a faulty key, which would pass for a dead end", () => {
  const database = patternDatabase({ ...ring, size: undefined });
  expect(() => database.estimate("one")).toThrow(expect.objectContaining({ code: "bad-key" }));
});

test("builds a large table in any order to the same costs", () => {
  const flips = (state: number) => Array.from({ length: 14 }, (_, bit) => ({ state: state ^ (1 << bit) }));
  const database = patternDatabase({ project: Number, size: 2 ** 14, goals: [0], predecessors: flips });
  const states = Array.from({ length: 2 ** 14 }, (_, state) => state);
  expect(states.map(database.estimate)).toEqual(
    states.map((state) => state.toString(2).replaceAll("0", "").length),
  );
});

test("an endless abstraction ends at maxStored", () => {
  const database = patternDatabase(
    { project: Number, goals: [0], predecessors: (state) => [{ state: state + 1 }] },
    { maxStored: 10 },
  );
  expect([database.complete, database.estimate(4), database.estimate(500)]).toEqual([false, 4, 10]);
});

test.each([2, -1, 0.5, "1", "length"])("refuses the key %j in an array of two", (state) => {
  const abstraction = { project: () => 0, goals: [0], predecessors: () => [{ state }], size: 2 };
  expect(() => patternDatabase<number, unknown>(abstraction)).toThrow(
    expect.objectContaining({ code: "key-out-of-range" }),
  );
});

test("disjoint databases add up to an admissible heuristic for a sliding puzzle", () => {
  const slides = (board: string) =>
    [-3, -1, 1, 3].flatMap((by) => {
      const from = board.indexOf("_") + by;
      if (!board[from] || (Math.abs(by) === 1 && from < 3 !== from - by < 3)) return [];
      return [
        {
          move: board[from],
          state: [...board]
            .map((tile, cell) => (cell === from ? "_" : tile === "_" ? board[from] : tile))
            .join(""),
        },
      ];
    });
  const database = (tiles: string) => {
    const project = (board: string) => board.replace(RegExp(`[^_${tiles}]`, "g"), "?");
    const predecessors = (board: string) =>
      slides(board).map(({ move, state }) => ({ state, cost: move === "?" ? 0 : 1 }));
    return patternDatabase({ project, goals: [project("12345_")], predecessors, pattern: [...tiles] });
  };
  const problem = { start: "45_123", isGoal: (board: string) => board === "12345_", successors: slides };
  const heuristic = sumOf(database("12"), database("345"));
  expect(checkHeuristic(problem, heuristic)).toEqual({
    overestimate: null,
    inconsistency: null,
    complete: true,
    states: 360,
  });
  expect(astar(problem, { heuristic })).toMatchObject({ cost: 21, optimal: true });
  expect(astar(problem, { heuristic }).stats.expanded).toBeLessThan(astar(problem).stats.expanded / 2);

  const overlapping = sumOf(database("123"), database("345"));
  expect(overlapping.admissible).toBe(false);
  expect(checkHeuristic(problem, overlapping).overestimate).not.toBeNull();
});
