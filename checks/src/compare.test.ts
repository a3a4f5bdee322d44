import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { button, newPage } from "../../scripts/browser-suite.js";
import { serveFolder, skipWithoutChromium } from "../../scripts/chromium.js";
import { sh } from "../support/shell.js";
import { readJson, root } from "../support/workspace.js";

const command = join(root, "apps/cli", readJson(root, "apps/cli/package.json").bin.puzzles);
const site = await serveFolder(join(root, "apps/web/dist"));
afterAll(site.close);

const METHODS = ["auto", "astar", "idastar", "greedy", "beam", "bfs"];
const withoutTime = (csv: string) =>
  csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.replace(/,[\d.e-]+$/, ""));

describe.skipIf(skipWithoutChromium())("the demo's Compare gives the command's rows, time aside", () => {
  test.each([
    ["colorfill", { colors: "4", modes: "both" }, ["4x4", "5x6"]],
    ["cogito", { rule: "1", goal: "loopover", shuffles: "3" }, ["2x3", "3x3"]],
  ])("%s", async (game, dealing, sizes) => {
    const settings = { ...dealing, count: "2", seed: "7" };
    const flags = [
      ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`),
      ...sizes.map((size) => `--size=${size}`),
      ...METHODS.map((method) => `--search_method=${method}`),
    ];
    const printed = withoutTime(await sh(root, "node", command, game, "compare", ...flags, "--csv"));

    const page = await newPage();
    await page.goto(
      `${site.url}#/${game}/compare?${new URLSearchParams({ ...settings, sizes: sizes.join() })}`,
    );
    await page.getByRole("combobox", { name: "Time limit" }).selectOption("600");
    await button(page, "Run them all").waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Rows as CSV").click(),
    ]);
    expect(printed).toHaveLength(25);
    expect(withoutTime(readFileSync(await download.path(), "utf8"))).toEqual(printed);
  });
});
