import fc from "fast-check";
import { expect, it } from "vitest";
import { shapedGames } from "../../../test/shaped.js";
import { games, shortest } from "../../../test/solving.js";
import { gridOf, reachOf } from "../../grid.js";
import { createGame } from "../../index.js";
import { Position } from "../../position.js";
import { Counts } from "../auto/progress.js";
import { taskOf } from "../task.js";
import { acquireKernel, releaseKernel } from "./kernel.js";
import { prepareBeam, searchByLandmarks } from "./landmark-beam.js";

/** The colours of each search that ends, up to `count` of them. */
function searches(game, mode, count, memoryMb = 64) {
  const kernel = acquireKernel();
  const found = [];
  if (prepareBeam(kernel, taskOf(game, { modes: mode }), mode, memoryMb) !== undefined) {
    const search = searchByLandmarks(kernel, Infinity, new Counts(), (colors) => found.push(colors));
    while (search.next().value < count);
  }
  releaseKernel(kernel);
  return found;
}

it.each(["orthogonal", "knight"])("each move gains a cell, until all in reach is flooded: %s", (mode) => {
  const check = (game) => {
    const grid = gridOf(game);
    for (const colors of searches(game, mode, 3)) {
      const position = new Position(grid);
      position.findFlood(mode);
      for (const color of colors) {
        expect(position.touching(color)).toBeGreaterThan(0);
        position.paint(color, mode);
        position.findFlood(mode);
      }
      expect(position.flood).toHaveLength(reachOf(grid, [mode]).filter(Boolean).length);
    }
  };
  const large = { cells: 900, side: 60, colors: 30 };
  fc.assert(fc.property(fc.oneof(games(), games(large), shapedGames(mode, large)), check), { numRuns: 100 });
});

it("a wide search finds the fewest moves on a small board", () => {
  const check = (game) => {
    expect(searches(game, "orthogonal", 5)[4]).toHaveLength(shortest(game, "orthogonal"));
  };
  fc.assert(fc.property(games({ cells: 16 }), check), { numRuns: 50 });
});

it("ends at its memory limit, wherever that falls", () => {
  const game = createGame({ size: [40, 40], colors: 6, seed: 1 });
  const counts = [0.01, 0.2, 0.5].map((memoryMb) => searches(game, "orthogonal", 99, memoryMb).length);
  expect(counts[0]).toBe(0);
  expect(counts[1]).toBeGreaterThan(0);
  expect(counts[2]).toBeGreaterThan(counts[1]);
});
