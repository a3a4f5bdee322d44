import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// The linter sees neither dynamic imports nor those of types.
test("no imports form a circle", () => {
  const cleared = new Set<string>();
  const visit = (file: URL, trail: string[]) => {
    if (cleared.has(file.href)) return;
    expect(trail).not.toContain(file.href);
    for (const [, path] of readFileSync(file, "utf8").matchAll(/"(\.\.?\/[^"]+)\.js"/g))
      visit(new URL(`${path}.ts`, file), [...trail, file.href]);
    cleared.add(file.href);
  };
  visit(new URL("main.ts", import.meta.url), []);
  expect(cleared).toContain(new URL("games/cogito.ts", import.meta.url).href);
});
