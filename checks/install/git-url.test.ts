import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { expectCommandToWork } from "../support/installed-command.js";
import { sh } from "../support/shell.js";
import { entries, published, readJson, root } from "../support/workspace.js";

// This installs the last commit, not the working tree.
const folder = mkdtempSync(join(tmpdir(), "puzzles-git-"));

beforeAll(async () => {
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  const commit = (await sh(root, "git", "rev-parse", "HEAD")).trim();
  await sh(
    folder,
    "npm",
    "install",
    "--no-audit",
    `git+${pathToFileURL(root).href.replace(/\/$/, "")}#${commit}`,
  );
}, 1_200_000);
afterAll(() => rmSync(folder, { recursive: true }));

test("the root package depends on all that the packages do", () => {
  const needed = published.flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}));
  const outside = needed.filter(([name]) => !name.startsWith("@puzzles/"));
  expect(readJson(root, "package.json").dependencies).toEqual(Object.fromEntries(outside));
});

test("the command solves a board and serves the demo", () => expectCommandToWork(folder));

test.each(entries.filter(({ specifier }) => !specifier.endsWith("/serve")))(
  "$specifier imports without its @",
  async ({ specifier }) => {
    const name = JSON.stringify(specifier.slice(1));
    const script = `import(${name}).then((esm) => console.log(JSON.stringify([esm, require(${name})].map((each) => Object.keys(each).sort()))))`;
    const [esm, commonJs] = JSON.parse(await sh(folder, "node", "-e", script));
    const expected = Object.keys(await import(specifier)).sort();
    expect({ esm, commonJs }).toEqual({ esm: expected, commonJs: expected });
  },
);
