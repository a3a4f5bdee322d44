import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { corridor } from "./graphs.js";

test.each([
  ["ESM", (entry: string) => import(`../dist/${entry}.js`)],
  ["CommonJS", (entry: string) => createRequire(import.meta.url)(`../dist/${entry}.cjs`)],
])("the %s build runs every search", async (_, load) => {
  const { algorithms, createWorkspace, questions, run } = await load("index");
  const grid = (await load("grid")).createGrid({ width: 4, height: 1 });
  const ends = [
    { x: 0, y: 0 },
    { x: 3, y: 0 },
  ];
  const options = { workspace: createWorkspace(), k: 2 };
  for (const problem of [corridor(3), grid.problem(...ends)]) {
    for (const name in algorithms) expect(run(algorithms[name](problem, options)).cost).toBe(3);
    expect(run(questions.explore(problem, { ...options, maxCost: 9 })).costOf(3)).toBe(3);
    expect(run(questions.allBest(problem)).count).toBe(1n);
    expect(run(questions.kBest(problem, { ...options, maxCost: 9 })).ways).toHaveLength(1);
  }
  expect(grid.findPath(...ends).cost).toBe(3);
});
