import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { bundle } from "./bundle.js";

test("a bundle that imports only astar is under 3 kB gzipped", () => {
  const script = bundle('export { astar } from "../dist/index.js";', "esm");
  expect(script).toContain("maxExpanded");
  expect(gzipSync(script).length).toBeLessThan(3000);
});
