import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { expect, test } from "vitest";
import { libraries } from "../support/workspace.js";

// tsup's CommonJS step rewrites `??`, `?.` and class fields, and can leave broken code without a word:
// a `yield` inside the first two is enough.
test.each(libraries)("every CommonJS file of $manifest.name parses", ({ folder }) => {
  const dist = join(folder, "dist");
  const names = readdirSync(dist, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => name.endsWith(".cjs"));
  expect(files).not.toEqual([]);
  for (const name of files) {
    expect(() => compileFunction(readFileSync(join(dist, name), "utf8")), name).not.toThrow();
  }
});
