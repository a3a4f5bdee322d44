import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RULES, refusal, scenes, type TileMap } from "../../test/tile-maps.js";
import { type Cell, createGrid } from "./index.js";

/** The cells that a line crosses, in order and each with the length within it, by clipping it to every cell. */
function crossings(map: TileMap, from: Cell, to: Cell) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return map.cells
    .map((cell) => {
      const spans = (["x", "y"] as const).map((axis) =>
        [-0.5, 0.5].map((edge) => (cell[axis] + edge - from[axis]) / (to[axis] - from[axis])),
      );
      const enters = Math.max(0, ...spans.map((span) => Math.min(...span)));
      const leaves = Math.min(1, ...spans.map((span) => Math.max(...span)));
      return { cell, enters, share: leaves - enters, length: (leaves - enters) * length };
    })
    .filter(({ share }) => share > 1e-9)
    .sort((a, b) => a.enters - b.enters);
}

function sees(map: TileMap, from: Cell, to: Cell) {
  const cells = crossings(map, from, to).map(({ cell }) => cell);
  const rule = map.diagonals === "never" ? "clear" : map.diagonals;
  return cells.every((cell, index) => map.at(cell) && map.passesCorner(cells[index - 1] ?? cell, cell, rule));
}

const lineCost = (map: TileMap, from: Cell, to: Cell) =>
  crossings(map, from, to).reduce((sum, { cell, length }) => sum + map.at(cell) * length, 0);

describe.each(RULES)("with diagonals %s", (diagonals) => {
  test("a line of sight is open just if every cell and corner on it is", () => {
    const property = fc.property(scenes(diagonals, true), ({ map, cell }) => {
      const from = cell();
      const expected = map.cells.map((to) => sees(map, from, to));
      expect(map.cells.map((to) => map.grid.hasLineOfSight(from, to))).toEqual(expected);
      expect(map.cells.map((to) => map.grid.hasLineOfSight(to, from))).toEqual(expected);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("each leg of a smoothed path is open, allowed, and no dearer than what it replaces", () => {
    const property = fc.property(scenes(diagonals, true), ({ map, cell, ...scene }) => {
      const canStep = scene.canStep();
      const result = map.grid.findPath(cell(), cell(), { canStep });
      const path = (result.nearest ?? result).states;
      const smooth = map.grid.smoothPath(path, { canStep });
      const indices = smooth.map(({ x, y }) => path.findIndex((cell) => cell.x === x && cell.y === y));
      expect([indices[0], indices.at(-1)]).toEqual([0, path.length - 1]);
      for (let leg = 1; leg < smooth.length; leg++) {
        const [from, to] = smooth.slice(leg - 1);
        const replaced = path.slice(indices[leg - 1], indices[leg] + 1);
        // A start in a wall keeps its first step.
        if (!map.at(from)) expect(replaced).toHaveLength(2);
        else expect(sees(map, from, to)).toBe(true);
        const cost = replaced
          .slice(1)
          .reduce((sum, cell, index) => sum + lineCost(map, replaced[index], cell), 0);
        expect(lineCost(map, from, to)).toBeLessThan(cost + 1e-9);
        const crossed = crossings(map, from, to).map(({ cell }) => cell);
        for (const [index, cell] of crossed.slice(1).entries()) {
          expect(canStep?.(crossed[index], cell) ?? true).toBe(true);
          if (map.at(cell) > Math.min(...replaced.slice(1).map(map.at)))
            expect(replaced).toContainEqual(cell);
        }
      }
      const isPlain = new Set(map.rows.flat().filter(Boolean)).size === 1 && !canStep;
      for (let index = 2; isPlain && index < smooth.length; index++) {
        expect(sees(map, smooth[index - 2], smooth[index])).toBe(false);
      }
    });
    fc.assert(property, { numRuns: 150 });
  });
});

const at = (x: number, y: number) => ({ x, y });

test("smoothing goes round mud, but straight through what the path crosses anyway", () => {
  const costs = ["11111", "19991", "11111"].map((row) => [...row].map(Number));
  const grid = createGrid({ costs });
  const around = [at(0, 1), ...[0, 1, 2, 3, 4].map((x) => at(x, 0)), at(4, 1)];
  expect(grid.smoothPath(around)).toEqual([at(0, 1), at(1, 0), at(4, 0), at(4, 1)]);
  expect(grid.smoothPath([0, 1, 2, 3, 4].map((x) => at(x, 1)))).toEqual([at(0, 1), at(4, 1)]);
});

test("smoothing takes short paths and waypoints, and refuses a path that is blocked", () => {
  const grid = createGrid({ width: 9, height: 9 });
  expect([grid.smoothPath([]), grid.smoothPath([at(1, 1)])]).toEqual([[], [at(1, 1)]]);
  const waypoints = [at(0, 0), at(0, 8), at(8, 8)];
  expect(grid.smoothPath(waypoints)).toEqual([at(0, 0), at(8, 8)]);
  grid.setCost(at(4, 8), 0);
  expect(() => grid.smoothPath(waypoints)).toThrow(
    refusal("bad-path", /x 0, y 8 and x 8, y 8.*index 1 and 2/),
  );
});
