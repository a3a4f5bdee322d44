import { expect, test } from "vitest";
import { refusal } from "../../test/tile-maps.js";
import { explore } from "../index.js";
import { createGrid } from "./index.js";

const size = { width: 3, height: 2 };
const corner = { x: 0, y: 0 };
const grid = createGrid(size);

test("copies its costs, as rows or as a flat list, and defaults to four directions", () => {
  const rows = [Uint8Array.of(1, 1, 0), [9, 1, Infinity]];
  const flat = [1, 1, 0, 9, 1, 0];
  const grids = [{ costs: rows }, { ...size, costs: rows }, { ...size, costs: flat }].map(createGrid);
  rows[0][1] = flat[1] = 0;
  for (const grid of grids) {
    expect([grid.width, grid.height, grid.getCost({ x: 2, y: 1 })]).toEqual([3, 2, 0]);
    expect(grid.findPath(corner, { x: 1, y: 1 }).moves).toEqual([
      { x: 1, y: 0 },
      { x: 1, y: 1 },
    ]);
  }
});

test("takes goals from any iterable, and a cell that is iterable as one goal", () => {
  const goal = { x: 2, y: 1 };
  const vector = { ...goal, [Symbol.iterator]: () => [2, 1].values() };
  const forms = [new Set([goal]), [goal, goal].values(), vector];
  expect(forms.map((goals) => grid.findPath(corner, goals).cost)).toEqual([3, 3, 3]);
  expect(grid.findPath(corner, grid.reachable(goal, { maxCost: 1 })).cost).toBe(2);
});

test("no default limit cuts a large map short", () => {
  const large = createGrid({ width: 1500, height: 1500 });
  expect(explore(large.problem(corner)).costOf(1500 * 1500 - 1)).toBe(2998);
}, 120_000);

test.each([
  [{ costs: [[1, 1], [1, 1], [1]] }, "bad-grid", /Row 2 .* length 1.* 2 numbers/],
  [{ costs: [[1], null] }, "bad-grid", /Row 1 .* is null/],
  [{ costs: ["..#"] }, "bad-grid", /Row 0 .* is "..#"/],
  [{ costs: [[1, 1]], ...size }, "bad-grid", /1 rows, but height is 2/],
  [{ costs: [[1, 1]], width: 3 }, "bad-grid", /Row 0 .* length 2.* 3 numbers/],
  [{ costs: [] }, "bad-grid", /empty/],
  [{ costs: [[]] }, "bad-grid", /0 wide/],
  [{ costs: [1, 1] }, "bad-grid", /no size/],
  [{}, "bad-grid", /no size/],
  [{ ...size, costs: () => 1 }, "bad-grid", /Function/],
  [{ ...size, costs: [1, 1] }, "bad-grid", /flat list of 6/],
  [{ ...size, width: 1.5 }, "bad-grid", /1.5 wide/],
  [{ ...size, width: "3" }, "bad-grid", /"3" wide/],
  [{ ...size, width: 1e9 }, "bad-grid", /at most/],
  [{ ...size, costs: [1, 1, 1, 1, "1", 1] }, "bad-cost", /x 1, y 1 costs "1"/],
  [{ costs: [[1, Number.NaN]] }, "bad-cost", /x 1, y 0 costs NaN/],
  [{ ...size, diagonals: true }, "bad-option", /"one-clear"/],
  [{ ...size, cost: [] }, "unknown-option", /costs/],
  [[[1, 1]], "invalid-options", /Array/],
  [undefined, "invalid-options", /object/],
])("refuses the map %j", (options, code, words) => {
  expect(() => createGrid(options)).toThrow(refusal(code, words));
});

test.each([{ x: 3, y: 0 }, { x: 0, y: -1 }, { x: 0.5, y: 0 }, { x: "0", y: 0 }, [0, 0], null])(
  "refuses the cell %j wherever one is taken",
  (cell) => {
    const calls = {
      start: [
        () => grid.findPath(cell, corner),
        () => grid.search(cell, corner),
        () => grid.reachable(cell),
        () => grid.problem(cell),
        () => grid.hasLineOfSight(cell, corner),
      ],
      end: [() => grid.hasLineOfSight(corner, cell)],
      goal: [() => grid.findPath(corner, cell), () => grid.flowField(cell), () => grid.heuristic(cell)],
      "goal at index 1": [() => grid.findPath(corner, [corner, cell])],
      "cell at index 1": [() => grid.smoothPath([corner, cell])],
      cell: [
        () => grid.getCost(cell),
        () => grid.setCost(cell, 1),
        () => grid.flowField(corner).costFrom(cell),
        () => grid.flowField(corner).next(cell),
        () => grid.reachable(corner).costTo(cell),
        () => grid.reachable(corner).pathTo(cell),
      ],
    };
    for (const [name, list] of Object.entries(calls)) {
      for (const call of list) expect(call).toThrow(refusal("off-grid", RegExp(`${name}.*0 to 2.*0 to 1`)));
    }
  },
);

test("refuses a bad cost, no goals, and a result in place of a path", () => {
  expect(() => grid.setCost(corner, -1)).toThrow(refusal("bad-cost", /x 0, y 0 costs -1/));
  expect(() => grid.findPath(corner, [])).toThrow(refusal("bad-goal", /empty/));
  expect(() => grid.flowField([])).toThrow(refusal("bad-goal", /empty/));
  expect(() => grid.smoothPath(grid.findPath(corner, corner))).toThrow(refusal("bad-path", /states/));
});

test.each(
  Object.entries({
    findPath: (options) => grid.findPath(corner, { x: 2, y: 1 }, options),
    search: (options) => grid.search(corner, corner, options),
    flowField: (options) => grid.flowField(corner, options),
    reachable: (options) => grid.reachable(corner, options),
    smoothPath: (options) => grid.smoothPath([corner, { x: 1, y: 0 }, { x: 2, y: 0 }], options),
  }),
)("%s refuses unknown options, and the wrong kind of thing", (name, call) => {
  expect(() => call({ canstep: () => true })).toThrow(refusal("unknown-option", /canStep/));
  expect(() => call({ diagonals: "always" })).toThrow(refusal("unknown-option", /diagonals/));
  for (const options of [() => true, 5, null]) {
    expect(() => call(options)).toThrow(refusal("invalid-options", /object/));
  }
  expect(() => call({ canStep: true })).toThrow(refusal("bad-option", /canStep/));
  if (name !== "smoothPath") expect(() => call({ maxCost: -1 })).toThrow(refusal("bad-option", /maxCost/));
  if (name !== "search")
    expect(() => call({ canStep: async () => false })).toThrow(refusal("bad-option", /async/));
});
