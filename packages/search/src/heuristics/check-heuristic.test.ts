import fc from "fast-check";
import { expect, test } from "vitest";
import { corridor, informedGraphs, problemOf, trueCosts } from "../../test/graphs.js";
import { grid } from "../../test/grid.js";
import { checkHeuristic, scaled } from "../index.js";

test("finds a true counterexample just when there is one", () => {
  const property = fc.property(informedGraphs, fc.constantFrom("admissible", "wild"), (informed, kind) => {
    const { graph, [kind]: estimates } = informed;
    const costs = trueCosts(graph);
    const isReached = (state: number) => trueCosts({ ...graph, goals: [state] })[0] < Infinity;
    const tooHigh = costs.flatMap((cost, state) =>
      isReached(state) && estimates[state] > cost + 1e-9
        ? [{ state, estimate: estimates[state], cost: expect.closeTo(cost, 9) }]
        : [],
    );
    const tooSteep = graph.edges.flatMap(([state, next, cost], move) =>
      isReached(state) && estimates[state] > cost + estimates[next] + 1e-9
        ? [{ state, next, cost, move, estimate: estimates[state], nextEstimate: estimates[next] }]
        : [],
    );
    const check = checkHeuristic(problemOf(graph), (state) => estimates[state]);
    expect(tooHigh.length ? tooHigh : [null]).toContainEqual(check.overestimate);
    expect(tooSteep.length ? tooSteep : [null]).toContainEqual(check.inconsistency);
  });
  fc.assert(property, { numRuns: 2000 });
});

test("passes the octile distance, and fails it once it is a millionth too high", () => {
  const { problem, octile } = grid(40, 40 * 39 + 17);
  expect(checkHeuristic(problem, octile)).toEqual({
    overestimate: null,
    inconsistency: null,
    complete: true,
    states: 1600,
  });
  expect(checkHeuristic(problem, scaled(octile, 1 + 1e-6))).toMatchObject({
    overestimate: { state: 0 },
    inconsistency: { state: 0 },
  });
});

test("says when it saw only a part, and still finds what is there", () => {
  const check = checkHeuristic(corridor(3), (state) => (state === 1 ? 3 : 0), { maxStored: 50 });
  expect(check).toMatchObject({
    complete: false,
    states: 51,
    overestimate: { state: 1, estimate: 3, cost: 2 },
  });
});
