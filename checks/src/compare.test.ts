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

const METHODS = ["astar", "idastar", "greedy"];

/** The cells before each run's time. */
function withoutTime(csv: string) {
  const rows = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((row) => row.slice(0, rows[0].indexOf("ms")).join());
}

describe.skipIf(skipWithoutChromium())("the demo's Compare gives the command's rows, time aside", () => {
  test.each([
    ["colorfill", { colors: "3|4", modes: "both" }, ["4x4", "5x6"], ["none", "spread"]],
    [
      "cogito",
      { rule: "1", goal: "loopover", shuffles: "2|3" },
      ["2x3", "3x3"],
      ["misplaced", "distance-sum"],
    ],
  ])("%s", async (game, dealing, sizes, heuristics) => {
    const settings = { ...dealing, count: "2", seed: "7" };
    const flags = [
      ...sizes.map((size) => `--size=${size}`),
      ...Object.entries(settings).flatMap(([name, values]) =>
        values.split("|").map((value) => `--${name}=${value}`),
      ),
      ...["auto", ...METHODS].map((method) => `--search_method=${method}`),
      ...heuristics.map((heuristic) => `--heuristic=${heuristic}`),
      "--time-limit=600",
    ];
    const printed = withoutTime(await sh(root, "node", command, game, "compare", ...flags, "--csv"));

    const solvers = ["auto", ...METHODS.flatMap((method) => heuristics.map((each) => `${method}:${each}`))];
    const query = new URLSearchParams({
      ...settings,
      sizes: sizes.join(),
      solvers: solvers.join(),
      timeLimit: "600",
    });
    const page = await newPage();
    await page.goto(`${site.url}#/${game}/compare?${query}`);
    await button(page, "Run them all").waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Rows as CSV").click(),
    ]);
    expect(printed).toHaveLength(57);
    expect(withoutTime(readFileSync(await download.path(), "utf8"))).toEqual(printed);
  });
});
