import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { about, RULES, scenes } from "../../test/tile-maps.js";
import { createGrid } from "./index.js";

describe.each(RULES)("with diagonals %s", (diagonals) => {
  test("a flow field leads from every cell along a cheapest path, whatever happens to the map later", () => {
    const property = fc.property(scenes(diagonals, true), ({ map, cell, below, ...scene }) => {
      const [goals, canStep, maxCost] = [scene.goals(), scene.canStep(), below(4) ? Infinity : 4.01];
      const field = map.grid.flowField(goals, { canStep, maxCost });
      map.grid.setCost(cell(), 0);
      for (const from of map.cells) {
        const least = Math.min(...goals.map(map.costsFrom(from, canStep)));
        const [cost, next] = [field.costFrom(from), field.next(from)];
        expect(cost).toEqual(about(least > maxCost ? Infinity : least));
        if (cost === 0 || cost === Infinity) expect(next).toBeUndefined();
        else expect(map.stepCost(from, next, canStep) + field.costFrom(next)).toEqual(about(cost));
      }
    });
    fc.assert(property, { numRuns: 30 });
  });

  test("a range has just the cells within its cost, cheapest first, whatever is asked later", () => {
    const property = fc.property(scenes(diagonals, true), ({ map, cell, below, ...scene }) => {
      const [from, canStep, maxCost] = [cell(), scene.canStep(), below(4) ? below(9) : undefined];
      const range = map.grid.reachable(from, { canStep, maxCost });
      map.grid.setCost(cell(), 0);
      map.grid.reachable(cell());
      const costTo = map.costsFrom(from, canStep);
      const within = map.cells.filter((cell) => costTo(cell) < (maxCost ?? Infinity) + 1e-9);
      const found = [...range];
      expect([found[0], range.size]).toEqual([{ ...from, cost: 0 }, within.length]);
      expect(found.map(({ cost }) => cost)).toEqual(
        within
          .map(costTo)
          .sort((a, b) => a - b)
          .map(about),
      );
      expect(found.sort((a, b) => a.y - b.y || a.x - b.x)).toEqual(
        within.map((cell) => ({ ...cell, cost: about(costTo(cell)) })),
      );
      for (const to of map.cells) {
        const [cost, path] = [range.costTo(to), range.pathTo(to)];
        const least = about(costTo(to));
        if (!within.includes(to)) expect([cost, path]).toEqual([Infinity, undefined]);
        else
          expect([cost, map.costAlong(path, canStep), path[0], path.at(-1)]).toEqual([
            least,
            least,
            from,
            to,
          ]);
      }
    });
    fc.assert(property, { numRuns: 50 });
  });
});

test("a flow field charges each step for the cell that it enters", () => {
  const field = createGrid({ costs: [[1, 2, 9]] }).flowField({ x: 2, y: 0 });
  expect([0, 1, 2].map((x) => field.costFrom({ x, y: 0 }))).toEqual([11, 9, 0]);
});
