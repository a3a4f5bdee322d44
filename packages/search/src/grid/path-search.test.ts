import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { about, RULES, refusal, scenes } from "../../test/tile-maps.js";
import { astar, bidirectional, createStepper, runAsync } from "../index.js";
import { createGrid } from "./index.js";

const corner = { x: 0, y: 0 };
const withoutTime = (result) => ({ ...result, stats: { ...result.stats, ms: 0 } });

describe.each(RULES)("with diagonals %s", (diagonals) => {
  test("finds the cheapest path or the nearest cell, on any map and as its cells change", () => {
    const property = fc.property(scenes(diagonals), ({ map, below, cell, price, ...scene }) => {
      let changed = cell();
      for (let query = 0; query < 6; query++) {
        const [from, goals, canStep] = [cell(), scene.goals(), scene.canStep()];
        const costTo = map.costsFrom(from, canStep);
        const least = Math.min(...goals.map(costTo));
        const result = map.grid.findPath(from, goals.length > 1 ? goals : goals[0], { canStep });
        expect(result.status).toBe(least < Infinity ? "solved" : "unsolvable");
        const { state, states, moves } = result.status === "solved" ? result : result.nearest;
        expect([states, states.at(-1)]).toEqual([[from, ...moves], state]);
        expect(map.costAlong(states, canStep)).toEqual(about(costTo(state)));
        if (result.status === "solved") {
          expect([result.cost, costTo(state), result.optimal]).toEqual([about(least), about(least), true]);
          expect(goals).toContainEqual(state);
        } else {
          const reached = map.cells.filter((cell) => costTo(cell) < Infinity);
          const nearest = Math.min(...reached.map((cell) => map.distance(cell, goals)));
          expect(map.distance(state, goals)).toEqual(about(nearest));
        }
        if (below(2)) changed = cell();
        map.set(changed, [0.05, 0, 0, price(), price(), price()][below(6)]);
      }
    });
    fc.assert(property, { numRuns: 150 });
  });

  test("jumps exactly to every cell of a map with patches", () => {
    const property = fc.property(scenes(diagonals, true), ({ map, cell }) => {
      const from = cell();
      const costs = map.cells.map((to) => map.grid.findPath(from, to).cost ?? Infinity);
      expect(costs).toEqual(map.cells.map(map.costsFrom(from)).map(about));
    });
    fc.assert(property, { numRuns: 100 });
  });

  test("keeps maxCost", () => {
    const property = fc.property(scenes(diagonals, true), ({ map, cell, below }) => {
      const [from, to, maxCost] = [cell(), cell(), below(12) + 0.01];
      const least = map.costsFrom(from)(to);
      const result = map.grid.findPath(from, to, { maxCost });
      if (least <= maxCost) expect(result.cost).toEqual(about(least));
      else if (least < Infinity) expect(result.reason.code).toBe("cost-limit");
      else expect(result.status).not.toBe("solved");
    });
    fc.assert(property, { numRuns: 100 });
  });

  test("searches that take turns end in what findPath gives", () => {
    const property = fc.property(scenes(diagonals), ({ map: { grid }, cell, goals, canStep }) => {
      const queries = [0, 1, 2].map(() => [cell(), goals(), { canStep: canStep() }] as const);
      const steppers = queries.map((query) => createStepper(grid.search(...query)));
      let results = [];
      do results = steppers.map((stepper) => stepper.step({ expansions: 2 }));
      while (results.includes(undefined));
      expect(results.map(withoutTime)).toEqual(queries.map((query) => withoutTime(grid.findPath(...query))));
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("a search that is under way follows changes of the map", () => {
    const property = fc.property(scenes(diagonals, true), ({ map, cell, below }) => {
      const [from, to] = [cell(), cell()];
      const stepper = createStepper(map.grid.search(from, to));
      if (stepper.step({ expansions: 1 + below(4) })) return;
      for (let change = 0; change < 5; change++) map.set(cell(), [0, 0.05, 1][below(3)]);
      const result = stepper.step({ expansions: Infinity });
      const cost = result.status === "solved" ? map.costAlong(result.states) : Infinity;
      const least = about(map.costsFrom(from)(to));
      expect([result.cost ?? Infinity, cost]).toEqual([least, least]);
    });
    fc.assert(property, { numRuns: 100 });
  });

  test("its problem and its heuristic serve other algorithms, also after a cost is lowered", () => {
    const property = fc.property(scenes(diagonals, true), ({ map, cell, ...scene }) => {
      const [from, goals] = [cell(), scene.goals()];
      const [problem, heuristic] = [map.grid.problem(from, goals), map.grid.heuristic(goals)];
      for (let change = 0; change < 20; change++) map.set(cell(), 0.01);
      const least = about(Math.min(...goals.map(map.costsFrom(from))));
      const results = [astar(problem, { heuristic }), bidirectional(problem)];
      expect(results.map(({ cost = Infinity }) => cost)).toEqual([least, least]);
      expect(heuristic.estimate(from.y * map.grid.width + from.x)).toEqual(
        about(0.01 * map.distance(from, goals)),
      );
    });
    fc.assert(property, { numRuns: 60 });
  });

  test("a long detour is exact, and patches of mud leave most cells unexpanded", () => {
    const costs = Array.from({ length: 200 }, (_, y) =>
      Array.from({ length: 701 }, (_, x) => (y === 100 && x < 700 ? 0 : x % 130 < 5 && y % 70 < 5 ? 3 : 1)),
    );
    const grid = createGrid({ costs, diagonals });
    const [from, to] = [
      { x: 3, y: 97 },
      { x: 5, y: 104 },
    ];
    const [result, expected] = [grid.findPath(from, to), astar(grid.problem(from, to))];
    expect(result.cost).toEqual(about(expected.cost));
    expect(result.stats.expanded).toBeLessThan(expected.stats.expanded / 20);
  });

  test("a cost that swamps the others in rounding loses no path", () => {
    const property = fc.property(scenes(diagonals), ({ map, cell }) => {
      const [from, to] = [cell(), cell()];
      for (const other of map.cells) if (map.stepCost(from, other) < Infinity) map.set(other, 1e18);
      expect(map.grid.findPath(from, to).status).toBe(astar(map.grid.problem(from, to)).status);
    });
    fc.assert(property, { numRuns: 40 });
  });
});

test("one-clear passes one wall, but not between two", () => {
  const costs = (rows) =>
    RULES.map((diagonals) => createGrid({ costs: rows, diagonals }).findPath(corner, { x: 1, y: 1 }).cost);
  const [open, oneWall, twoWalls] = ["11 11", "10 11", "10 01"].map((text) =>
    costs(text.split(" ").map((row) => [...row].map(Number))),
  );
  expect(open).toEqual([2, Math.SQRT2, Math.SQRT2, Math.SQRT2]);
  expect(oneWall).toEqual([2, 2, Math.SQRT2, Math.SQRT2]);
  expect(twoWalls).toEqual([undefined, undefined, undefined, Math.SQRT2]);
});

test("keeps limits, and gives the partial path in cells", async () => {
  const grid = createGrid({ costs: [[1, 2, 1, 2, 1, 2, 1, 2, 1]] });
  const to = { x: 8, y: 0 };
  const stopped = { status: "stopped", partial: { states: [corner, { x: 1, y: 0 }] } };
  expect(grid.findPath(corner, to, { maxExpanded: 1 })).toMatchObject(stopped);
  expect(await runAsync(grid.search(corner, to, { maxExpanded: 1 }))).toMatchObject(stopped);
  expect(await runAsync(grid.search(corner, to), { maxExpanded: 1 })).toMatchObject(stopped);
  const aborted = await runAsync(grid.search(corner, to, { signal: AbortSignal.abort() }));
  expect([aborted.reason.code, aborted.partial.states]).toEqual(["aborted", [corner]]);
});

test("a goal in a wall is unsolvable under any limit, and the search for the nearest cell ends beside it", () => {
  const grid = createGrid({ width: 300, height: 300 });
  const to = { x: 20, y: 0 };
  grid.setCost(to, 0);
  const { nearest, stats } = grid.findPath(corner, to);
  expect([nearest.state, stats.expanded]).toEqual([{ x: 19, y: 0 }, 19]);
  const cutShort = grid.findPath(corner, to, { maxExpanded: 5 });
  expect([cutShort.status, cutShort.nearest.state]).toEqual(["unsolvable", { x: 5, y: 0 }]);
});

test("the least cost is followed across the whole of a large map", () => {
  const grid = createGrid({ width: 100, height: 100 });
  const { estimate } = grid.heuristic({ x: 10, y: 0 });
  const estimates = [0.5, 0.25, 0, 3].map((cost, index) => {
    grid.setCost({ x: 50, y: index % 2 ? 2 : 99 }, cost);
    return estimate(0);
  });
  expect(estimates).toEqual([5, 2.5, 2.5, 10]);
});

test("a callback may ask the same grid, but not change it", () => {
  const grid = createGrid({ width: 9, height: 9 });
  const to = { x: 4, y: 6 };
  const onProgress = () => expect(grid.findPath({ x: 4, y: 0 }, to).cost).toBe(6);
  expect(grid.findPath(corner, to, { onProgress, progressIntervalMs: 0 }).cost).toBe(10);
  const canStep = (_, cell) => grid.setCost(cell, 2) ?? true;
  expect(() => grid.findPath(corner, to, { canStep })).toThrow(refusal("grid-changed", /setCost/));
});
