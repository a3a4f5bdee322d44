import { createGame } from "@puzzles/colorfill-core";
import { solve } from "@puzzles/colorfill-core/solver";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { gameOf, visit } from "./app.js";

const SMALL = "size=5x5&colors=4&seed=1";
const { cost: SHORTEST } = solve(createGame({ size: [5, 5], colors: 4, seed: 1 })) as { cost: number };
const moveCount = async (page: Page) => (await gameOf(page)).moveCount;
const choose = (page: Page, label: string, value: string) =>
  page.getByRole("combobox", { name: label }).selectOption(value);

describe.skipIf(skipWithoutChromium())("watching a solver", () => {
  test("shows live progress, can be cancelled, and then runs another", async () => {
    const page = await visit("#/cogito/watch?level=100&seed=1&method=iddfs");
    const nodes = async () =>
      Number((await textOf(page, ".figures div:nth-child(3) dd")).replaceAll(",", ""));
    await eventually(nodes).toBeGreaterThan(0);
    await eventually(nodes).toBeGreaterThan(await nodes());
    await button(page, "Cancel").click();
    await eventually(() => textOf(page, ".report h2")).toBe("Cancelled");

    await choose(page, "Algorithm", "astar");
    await choose(page, "Heuristic", "misplaced");
    await page.getByLabel("Shuffles").fill("4");
    await button(page, "New board").click();
    await eventually(() => textOf(page, ".report h2")).toMatch(/^[1-4] moves?, proved shortest$/);
    expect(page.url()).toContain("method=astar&heuristic=misplaced");
  });

  test("plays the solution back, past the allowance, with pause, step and speed", async () => {
    const page = await visit(`#/colorfill/watch?${SMALL}&allowance=2`);
    await eventually(() => textOf(page, ".report h2")).toBe(`${SHORTEST} moves, proved shortest`);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    const after = async (name: string, ms: number) => {
      await button(page, name).click();
      await page.clock.runFor(ms);
      return moveCount(page);
    };
    expect([await after("Step forward", 5000), await after("Step back", 0)]).toEqual([1, 0]);
    expect([await after("Play the moves", 900), await after("Pause", 5000)]).toEqual([2, 2]);
    await choose(page, "Speed", "8");
    expect([await after("Play the moves", 900), (await gameOf(page)).status]).toEqual([SHORTEST, "won"]);
    await page.getByRole("slider").fill("3");
    expect(await moveCount(page)).toBe(3);
  });

  test("plays a link's solution by itself, and names a link's unknown method", async () => {
    const page = await visit("#/colorfill/watch?board=RGB&solution=G,B", { reducedMotion: "no-preference" });
    await eventually(async () => (await gameOf(page)).status).toBe("won");
    await page.evaluate(() => location.assign("#/colorfill/watch?method=magic"));
    await eventually(() => textOf(page, ".report")).toMatch(/Failed.*method must be one of .*magic/);
  });
});

describe.skipIf(skipWithoutChromium())("comparing solvers", () => {
  test("runs several on one board, charts them, and links to their solutions", async () => {
    const page = await visit(`#/colorfill/compare?${SMALL}`);
    await choose(page, "Time limit", "600");
    await button(page, "Run them all").click();
    await choose(page, "Heuristic", "none");
    await button(page, "Add").click();
    await page.getByText("7 of 7 have run.").waitFor();

    const row = (name: string) =>
      page.getByRole("row").filter({ has: page.getByRole("link", { name, exact: true }) });
    for (const name of ["Tuned solver", "A*", "IDA*", "Breadth-first", "A*, none"]) {
      expect(await row(name).locator(".length").textContent()).toBe(`${SHORTEST}`);
    }
    const nodesBar = async (name: string) => (await row(name).locator(".expanded .bar").boundingBox())!.width;
    expect(await nodesBar("A*")).toBeLessThan(await nodesBar("A*, none"));

    await page.getByRole("link", { name: "IDA*" }).click();
    await page.getByRole("slider").press("End");
    expect((await gameOf(page)).status).toBe("won");
  });
});
