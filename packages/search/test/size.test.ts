import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { bundle } from "./bundle.js";

test("a bundle that imports only astar is under 7.6 kB gzipped", () => {
  const script = bundle('export { astar } from "../dist/index.js";', "esm");
  expect(script).toContain("maxExpanded");
  expect(gzipSync(script).length).toBeLessThan(7600);
});

test("the list of guided algorithms brings no algorithm with it", () => {
  expect(bundle('export { guidedAlgorithms } from "../dist/index.js";', "esm").length).toBeLessThan(200);
});
