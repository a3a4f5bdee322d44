import fc from "fast-check";
import { expect, test } from "vitest";
import { astar, bidirectional, explore, type Problem } from "../index.js";
import { type Cell, createGrid, type Diagonals } from "./index.js";

type Plan = { width: number; height: number; costs: number[]; diagonals: Diagonals };

/** The rules once more, as an ordinary problem. */
function plainProblem(
  { width, height, costs, diagonals }: Plan,
  start: Cell,
  goal?: Cell,
): Problem<Cell, null> {
  const at = (x: number, y: number) =>
    x >= 0 && x < width && y >= 0 && y < height ? costs[y * width + x] : 0;
  return {
    start,
    key: ({ x, y }) => y * width + x,
    isGoal: ({ x, y }) => x === goal?.x && y === goal.y,
    *successors({ x, y }) {
      for (const dx of [-1, 0, 1]) {
        for (const dy of [-1, 0, 1]) {
          const allowed =
            dx && dy
              ? diagonals === "always" || (diagonals === "clear" && at(x + dx, y) && at(x, y + dy))
              : dx || dy;
          const cost = at(x + dx, y + dy) * Math.hypot(dx, dy);
          if (allowed && cost) yield { move: null, state: { x: x + dx, y: y + dy }, cost };
        }
      }
    },
  };
}

function costAlong(plan: Plan, cells: Cell[]) {
  return cells.slice(1).reduce((sum, { x, y }, index) => {
    const steps = [...plainProblem(plan, cells[0]).successors(cells[index])];
    return sum + steps.find(({ state }) => state.x === x && state.y === y)!.cost!;
  }, 0);
}

const sides = fc.oneof(
  fc.tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 14 })),
  fc.constantFrom([30, 4], [31, 31], [32, 3], [5, 33], [64, 6], [7, 63], [200, 3], [2, 200]),
);

const scenes = fc.noBias(
  fc.record({
    sides,
    diagonals: fc.constantFrom<Diagonals>("never", "clear", "always"),
    walls: fc.constantFrom(0, 0.01, 0.1, 0.25, 0.4),
    prices: fc.constantFrom([1], [1], [0.3], [1, 5], [0.5, 2, 2.5]),
    seed: fc.integer({ min: 1, max: 2 ** 30 }),
  }),
);

test("finds what plain astar finds, on any map and as its cells change", () => {
  const property = fc.property(scenes, ({ sides: [width, height], diagonals, walls, prices, seed }) => {
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    const price = () => (random() < walls ? 0 : prices[Math.floor(random() * prices.length)]);
    const cell = () => ({ x: Math.floor(random() * width), y: Math.floor(random() * height) });
    const plan = { width, height, diagonals, costs: Array.from({ length: width * height }, price) };
    const grid = createGrid(plan);
    let changed = cell();
    for (let query = 0; query < 6; query++) {
      const [from, to] = [cell(), cell()];
      const expected = astar(plainProblem(plan, from, to));
      const result = grid.findPath(from, to);
      expect([result.status, bidirectional(grid.problem(from, to)).cost]).toEqual([
        expected.status,
        expected.cost && expect.closeTo(expected.cost, 9),
      ]);
      if (result.status === "solved") {
        expect([result.optimal, result.states[0], result.states.at(-1)]).toEqual([true, from, to]);
        expect(result.cost).toBeCloseTo(expected.cost, 9);
        expect(costAlong(plan, result.states)).toBeCloseTo(expected.cost, 9);
      } else {
        const reached = explore(plainProblem(plan, from));
        const away = ({ x, y }: Cell) => grid.heuristic(to).estimate(y * width + x);
        const { state, states } = result.nearest;
        expect(away(state)).toBeCloseTo(Math.min(...Array.from(reached, ({ state }) => away(state))), 9);
        expect(costAlong(plan, states)).toBeCloseTo(reached.costOf(state), 9);
      }
      if (random() < 0.6) changed = cell();
      const cost = random() < 0.15 ? 0.1 : random() < 0.4 ? 0 : price();
      plan.costs[changed.y * width + changed.x] = cost;
      grid.setCost(changed, cost);
    }
  });
  fc.assert(property, { numRuns: 300 });
});

test.each(["never", "clear", "always"] as const)(
  "a detour far longer than the query is exact with %s",
  (diagonals) => {
    const [width, height] = [301, 200];
    const costs = Array.from(
      { length: width * height },
      (_, cell) => +(Math.floor(cell / width) !== 100 || cell % width === 300),
    );
    const grid = createGrid({ width, height, costs, diagonals });
    const ends = [
      { x: 3, y: 97 },
      { x: 5, y: 104 },
    ] as const;
    const [result, expected] = [grid.findPath(...ends), astar(grid.problem(...ends))];
    expect(result.cost).toBeCloseTo(expected.cost, 9);
    expect(result.stats.expanded).toBeLessThan(expected.stats.expanded / 20);
  },
);

test("copies its costs, and defaults to four directions", () => {
  const costs = [1, 1, 9, 1];
  const grid = createGrid({ width: 2, height: 2, costs });
  costs[1] = 0;
  expect(grid.findPath({ x: 0, y: 0 }, { x: 1, y: 1 })).toMatchObject({
    cost: 2,
    moves: [
      { x: 1, y: 0 },
      { x: 1, y: 1 },
    ],
  });
});

test("keeps limits, and gives the partial path in cells", () => {
  const grid = createGrid({ width: 9, height: 1, costs: [1, 2, 1, 1, 1, 1, 1, 1, 1] });
  expect(grid.findPath({ x: 0, y: 0 }, { x: 8, y: 0 }, { maxExpanded: 1 })).toMatchObject({
    status: "stopped",
    partial: {
      states: [
        { x: 0, y: 0 },
        { x: 1, y: 0 },
      ],
    },
  });
});

test("names what is wrong with its input", () => {
  const refusal = (code: string, words: RegExp) =>
    expect.objectContaining({ code, message: expect.stringMatching(words) });
  const size = { width: 3, height: 2 };
  const grid = createGrid(size);
  const corner = { x: 0, y: 0 };
  for (const cell of [{ x: 3, y: 0 }, { x: 0, y: -1 }, { x: 0.5, y: 0 }, [0, 0], undefined]) {
    expect(() => grid.findPath(cell, corner)).toThrow(refusal("off-grid", /start.*0 to 2.*0 to 1/));
    expect(() => grid.findPath(corner, cell)).toThrow(refusal("off-grid", /goal/));
    expect(() => grid.setCost(cell, 1)).toThrow(refusal("off-grid", /cell/));
  }
  expect(() => grid.setCost(corner, -1)).toThrow(refusal("bad-cost", /x 0, y 0 costs -1/));
  expect(() => createGrid({ ...size, costs: [1, 1, 1, 1, "#", 1] })).toThrow(refusal("bad-cost", /x 1, y 1/));
  expect(() =>
    createGrid({
      ...size,
      costs: [
        [1, 1, 1],
        [1, 1, 1],
      ],
    }),
  ).toThrow(refusal("bad-grid", /flat list of 6/));
  for (const width of [0, 1.5, 1e9])
    expect(() => createGrid({ width, height: 2 })).toThrow(refusal("bad-grid", /wide/));
  expect(() => createGrid({ ...size, diagonals: true })).toThrow(refusal("bad-option", /"clear"/));
});
