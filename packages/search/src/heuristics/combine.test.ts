import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { informedGraphs, tableHeuristic, trueCosts } from "../../test/graphs.js";
import { cached, maxOf, scaled, sumOf } from "../index.js";

const constant = (value: number, pattern?: string[]) => ({
  estimate: () => value,
  admissible: true,
  pattern,
});

test("each combination gives its value", () => {
  const values = [
    maxOf(constant(2), () => 5),
    maxOf(() => -2),
    maxOf(),
    sumOf(constant(2), () => 5),
    scaled(constant(3), 0.5),
    scaled(constant(Infinity), 0),
  ];
  expect(values.map((heuristic) => heuristic.estimate(0))).toEqual([5, -2, 0, 7, 1.5, Infinity]);
});

test("admissibility is kept wherever it holds", () => {
  const [a, b, c] = [constant(1, ["a"]), constant(1, ["b"]), constant(1, ["c"])];
  for (const kept of [
    maxOf(a, a),
    scaled(a, 1),
    cached(a),
    sumOf(constant(1)),
    sumOf(sumOf(a, cached(b)), scaled(c, 0.5)),
  ])
    expect(kept.admissible).toBe(true);
  for (const lost of [
    sumOf(a, a),
    sumOf(sumOf(a, b), b),
    sumOf(a, constant(1)),
    sumOf(a, { ...b, admissible: false }),
  ])
    expect(lost.admissible).toBe(false);
});

test("no combination that says it is admissible overestimates", () => {
  const { recipe } = fc.letrec((tie) => ({
    recipe: fc.oneof(
      { depthSize: "small" },
      fc.constantFrom("admissible", "wild"),
      fc.tuple(fc.constantFrom("max", "sum", "cache", 0.5, 1, 1.5), tie("recipe"), tie("recipe")),
    ),
  }));
  const property = fc.property(informedGraphs, recipe, ({ graph, admissible, wild }, recipe) => {
    function build(part) {
      if (typeof part === "string")
        return part === "wild" ? (state) => wild[state] : tableHeuristic(admissible, true);
      const [how, first, second] = [part[0], build(part[1]), build(part[2])];
      if (typeof how === "number") return scaled(first, how);
      return how === "cache" ? cached(first, { size: 4 }) : { max: maxOf, sum: sumOf }[how](first, second);
    }
    const heuristic = build(recipe);
    if (!heuristic.admissible) return;
    for (const [state, cost] of trueCosts(graph).entries())
      expect(heuristic.estimate(state)).toBeLessThanOrEqual(cost);
  });
  fc.assert(property, { numRuns: 2000 });
});

test("a NaN is not hidden by a combination, and a factor is checked", () => {
  expect(() => maxOf(constant(1), () => Number.NaN).estimate(0)).toThrow(/NaN/);
  for (const factor of [-1, Infinity, undefined])
    expect(() => scaled(constant(1), factor as number)).toThrow(/factor/);
});

test("a cache remembers by key, and forgets what was least recently used", () => {
  const estimate = vi.fn(({ at }) => at * 2);
  const heuristic = cached(estimate, { key: ({ at }) => at, size: 4 });
  const asked = [0, 1, 0, 2, 0, 3, 0, 4, 0, 1];
  expect(asked.map((at) => heuristic.estimate({ at }))).toEqual(asked.map((at) => at * 2));
  expect(estimate.mock.calls.map(([{ at }]) => at)).toEqual([0, 1, 2, 3, 4, 1]);
  expect(() => cached(estimate).estimate({ at: 1 })).toThrow(/key\(state\)/);
});
