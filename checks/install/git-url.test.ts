import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { expectCommandToWork } from "../support/installed-command.js";
import { sh } from "../support/shell.js";
import { entries, root } from "../support/workspace.js";

// This installs the last commit, not the working tree.
const commit = (await sh(root, "git", "rev-parse", "HEAD")).trim();
const url = `git+${pathToFileURL(root).href.replace(/\/$/, "")}#${commit}`;

/** `elements/react` imports the React of the app that uses it. */
const REACT = "react@19";

const isNewNode = Number.parseInt(process.versions.node, 10) >= 24;
const newNodeBin = process.env.NEW_NODE_BIN ?? (isNewNode ? dirname(process.execPath) : undefined);
if (!newNodeBin)
  process.stderr.write("\n*** npm 12 SKIPPED: set NEW_NODE_BIN to the folder of Node 24 or later. ***\n\n");

function emptyProject(): string {
  const folder = mkdtempSync(join(tmpdir(), "puzzles-git-"));
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

function testInstalled(folder: string): void {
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

  test.each(["colorfill", "cogito"])("a %s session finds the solver that it loads late", async (game) => {
    const script = `require("puzzles/${game}-core/session").createSession({ seed: 1 }).hint().then((hint) => console.log(typeof hint.move))`;
    expect(await sh(folder, "node", "-e", script)).toBe("string\n");
  });
}

describe("with this machine's npm", () => {
  const folder = emptyProject();
  beforeAll(
    async () => void (await sh(folder, "npm", "install", "--no-audit", "--allow-git=root", url, REACT)),
    1_200_000,
  );
  testInstalled(folder);
});

describe.runIf(newNodeBin)("with npm 12", () => {
  const [tools, folder] = newNodeBin ? [emptyProject(), emptyProject()] : ["", ""];
  const path = [join(tools, "node_modules/.bin"), newNodeBin, process.env.PATH].join(delimiter);
  const npm = (...args: string[]) => sh(folder, "env", `PATH=${path}`, "npm", ...args);

  beforeAll(async () => {
    await npm("install", "--no-audit", "--prefix", tools, "npm@12");
    expect(await npm("--version")).toMatch(/^12\./);
    await expect(npm("install", "--no-audit", url)).rejects.toThrow("EALLOWGIT");
    await npm("install", "--no-audit", "--allow-git=root", url, REACT);
  }, 1_200_000);
  testInstalled(folder);
});
