import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { libraries } from "../support/workspace.js";

// Helpers in place of `??` and `?.` halve a search's speed, and Jest cannot run `import()`.
test.each(libraries)("the CommonJS build of $manifest.name keeps its syntax, and requires", ({ folder }) => {
  const dist = join(folder, "dist");
  const names = readdirSync(dist, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => name.endsWith(".cjs"));
  expect(files).not.toEqual([]);
  for (const name of files) {
    expect(readFileSync(join(dist, name), "utf8"), name).not.toMatch(
      /_nullishCoalesce|_optionalChain|\bimport\(/,
    );
  }
});
