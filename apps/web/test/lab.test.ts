import { readFileSync } from "node:fs";
import { compare } from "@puzzles/colorfill-core/solver";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { gameOf, go, PHONE, visit } from "./app.js";

const field = (page: Page, name: string) => page.getByRole("combobox", { name, exact: true });
const text = (page: Page, name: string) => page.locator(".dealing").getByLabel(name, { exact: true });
const textsOf = (page: Page, ...names: string[]) =>
  Promise.all(names.map((name) => text(page, name).inputValue()));
const solverNames = (page: Page) => page.locator(".legend li").allInnerTexts();
const setupOf = async (page: Page) => (await gameOf(page)).setup;

async function sharedHash(page: Page) {
  await button(page, "Share").click();
  const { hash } = new URL(await page.locator("dialog input").inputValue());
  await page.keyboard.press("Escape");
  return hash;
}

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

describe.skipIf(skipWithoutChromium())("Watch", () => {
  test("describes its board in its fields, and deals what they are changed to", async () => {
    const page = await visit("#/colorfill/watch?size=7x9&colors=7&jokers=2&allowedModes=both&seed=1");
    expect(await textsOf(page, "Size", "Colours", "Jokers")).toEqual(["7x9", "7", "2"]);
    expect(await field(page, "Moves").inputValue()).toBe("both");
    await field(page, "Kinds of move").selectOption("orthogonal");
    await text(page, "Shape").fill("heart");
    await page.keyboard.press("Enter");
    await eventually(async () => (await setupOf(page)).board[0]).toMatch(/^\.\.\w{3}\.\.\.\w{3}\.\.$/);
    expect([await textsOf(page, "Size"), await field(page, "Moves").locator("option").count()]).toEqual([
      [""],
      1,
    ]);
    await page.reload();
    expect([await textsOf(page, "Shape"), await field(page, "Kinds of move").inputValue()]).toEqual([
      ["heart"],
      "orthogonal",
    ]);
  });

  test("deals Loopover to a par, names a board that cannot be dealt, and marks the playback's end", async () => {
    const page = await visit("#/cogito/watch?goal=loopover&size=3x4&targetPar=3&shuffles=4&seed=1");
    await eventually(() => textOf(page, ".report h2")).toBe("3 moves, proved shortest");
    expect(await textOf(page, ".ending")).toBe("");
    await page.getByRole("slider").press("End");
    await eventually(() => textOf(page, ".ending")).toBe("Solved");
    await text(page, "Rule").fill("8");
    await button(page, "New board").click();
    await eventually(() => textOf(page, ".dealing .error")).toContain("square");
    expect((await setupOf(page)).rule).toBe(1);
  });

  test("solves what was typed when Solve is the next click", async () => {
    const page = await visit("#/colorfill/watch?size=3x3&seed=1");
    await button(page, "Solve").waitFor();
    await text(page, "Size").fill("5x4");
    await button(page, "Solve").click({ delay: 100 });
    await eventually(() => textOf(page, ".report h2")).toContain("proved shortest");
    expect((await setupOf(page)).board).toHaveLength(5);
  });

  test.each([
    ["Algorithm", "greedy", "method=greedy"],
    ["Heuristic", "none", "heuristic=none"],
    ["Moves", "both", "modes=both"],
  ])("drops the old result when %s changes", async (name, value, inAddress) => {
    const page = await visit("#/colorfill/watch?size=4x4&seed=1&method=astar");
    await eventually(() => textOf(page, ".report h2")).toContain("proved shortest");
    await field(page, name).selectOption(value);
    expect(await textOf(page, ".report")).toBe("Press Solve to start");
    await eventually(() => page.url()).toContain(inAddress);
  });

  test("keeps its time limit over a reload", async () => {
    const page = await visit("#/colorfill/watch?size=4x4&seed=1");
    await field(page, "Time limit").selectOption("10");
    await page.reload();
    expect(await field(page, "Time limit").inputValue()).toBe("10");
  });

  test("takes a double click on Solve as one", async () => {
    const page = await visit("#/cogito/watch?level=100&seed=1&method=iddfs&solution=");
    await button(page, "Solve").dblclick();
    await eventually(async () =>
      Number.parseInt(await textOf(page, ".figures div:nth-child(3) dd"), 10),
    ).toBeGreaterThan(0);
    expect(await textOf(page, ".report h2")).toBe("Searching…");
  });

  test.each([
    ["2", "BBBY", "Y"],
    ["3", "RGBY", "GBY"],
  ])("shares moves that are left to watch, after %s of 3", async (step, board, moves) => {
    const page = await visit("#/colorfill/watch?board=RGBY&allowance=1&solution=G,B,Y");
    await page.getByRole("slider").fill(step);
    await go(page, await sharedHash(page));
    expect([(await gameOf(page)).board, await textOf(page, ".moves")]).toEqual([[board], moves]);
  });
});

describe.skipIf(skipWithoutChromium())("Compare", () => {
  test("gives the library's rows over several sizes, as CSV and as a chart", async () => {
    const page = await visit("#/colorfill/compare?colors=3&sizes=3x3,4x5&count=2&seed=%3D1%2B1&modes=both");
    await field(page, "Time limit").selectOption("600");
    await page.getByText("24 of 24 have run.").waitFor();
    await button(page, "Run them all").waitFor();
    const { rows, columns } = await compare({
      dealing: { colors: 3 },
      sizes: [
        [3, 3],
        [4, 5],
      ],
      count: 2,
      seed: "=1+1",
      modes: "both",
      methods: ["auto", "astar", "idastar", "greedy", "beam", "bfs"],
      memoryLimitMb: 512,
    });
    const [header, ...lines] = (await downloaded(page, "Rows as CSV")).trimEnd().split("\n");
    expect(header).toBe(`\ufeff${columns}`);
    const keys = columns.slice(0, columns.indexOf("ms"));
    expect(lines.map((line) => line.split(",").slice(0, keys.length).join())).toEqual(
      rows.map((row) => {
        const cells = { ...row, seed: `'${row.seed}`, size: `${row.height}x${row.width}` };
        return keys.map((key) => cells[key]).join();
      }),
    );
    expect(await page.locator("tbody small").allTextContents()).toEqual(
      Array(12).fill(expect.stringMatching(/both modes · 2 of 2 solved/)),
    );

    expect(await page.locator(".plots circle").count()).toBe(24);
    const chart = await page.evaluate(
      (text) => {
        const { documentElement } = new DOMParser().parseFromString(text, "image/svg+xml");
        return [
          documentElement.namespaceURI,
          ...[...documentElement.querySelectorAll("text")].map((each) => each.textContent),
        ];
      },
      await downloaded(page, "Chart as SVG"),
    );
    expect(chart).toEqual(
      expect.arrayContaining([
        "http://www.w3.org/2000/svg",
        "Nodes",
        "Time, ms",
        "4×5",
        "Tuned solver (both modes)",
      ]),
    );

    await page.getByRole("textbox", { name: "Sizes" }).fill("3x3 big");
    await page.keyboard.press("Enter");
    await eventually(() => textOf(page, ".results .error")).toContain("big");
  });

  test.each([900, 320])(
    "runs what was typed when Run them all is the next click, at %i px",
    async (width) => {
      const page = await visit("#/cogito/compare?sizes=2x2&shuffles=2&count=3", {
        viewport: { width, height: 700 },
      });
      await page.getByText("18 of 18 have run.").waitFor();
      await text(page, "Sizes").fill("2x2, 2 x 3 3x3");
      const start = button(page, "Run them all");
      await start.scrollIntoViewIfNeeded();
      const place = await start.boundingBox();
      await start.click({ delay: 100 });
      expect(await page.locator(".controls button").boundingBox()).toMatchObject({
        x: place!.x,
        width: place!.width,
      });
      await page.getByText("54 of 54 have run.").waitFor();
      await page.mouse.move(0, 0);
      expect(await start.boundingBox()).toEqual(place);
    },
  );

  test("keeps its solvers, limit and axis in its address and in a shared link", async () => {
    const page = await visit("#/cogito/compare?sizes=2x2,2x3&shuffles=1|2&count=1&solvers=bfs,auto:quick");
    await button(page, "Remove Breadth-first").first().click();
    await field(page, "Heuristic").selectOption("misplaced");
    await button(page, "Add").click();
    await field(page, "Time limit").selectOption("10");
    await page.getByText("8 of 8 have run.").waitFor();
    await field(page, "Plot against").selectOption("size");
    const hash = await sharedHash(page);
    for (const reopen of [() => page.reload(), () => go(page, "#/").then(() => go(page, hash))]) {
      await reopen();
      await page.getByText("8 of 8 have run.").waitFor();
      expect([
        (await solverNames(page)).map((name) => name.trim()),
        await field(page, "Time limit").inputValue(),
        await field(page, "Plot against").inputValue(),
      ]).toEqual([["Tuned solver, quick", "A*, misplaced"], "10", "size"]);
    }
  });

  test("has one form for all of many boards, plots along any setting, and labels each figure on a phone", async () => {
    const page = await visit("#/colorfill/compare?size=3x3&solvers=astar", PHONE);
    await field(page, "Boards").selectOption("1");
    await page.getByText("This is the first of the boards.").waitFor();
    expect([await text(page, "Size").count(), await button(page, "New board").count()]).toEqual([0, 0]);
    await text(page, "Sizes").fill("3x4");
    await text(page, "Colours").fill("2, 3");
    await page.keyboard.press("Enter");
    await eventually(() => page.locator("th.size").allTextContents()).toEqual([
      "3×4, Colours 2",
      "3×4, Colours 3",
    ]);
    expect((await setupOf(page)).colors).toHaveLength(2);
    await page.getByRole("img", { name: "Nodes, against colours" }).waitFor();
    const labels = await page
      .locator("tbody:last-of-type td:not(.remove)")
      .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell, "::before").content));
    expect(labels).toEqual(['"Moves"', '"Nodes"', '"Stored"', '"Time"']);
  });

  test("keeps A* with its default heuristic apart from plain A*", async () => {
    const page = await visit("#/colorfill/compare?sizes=3x3&count=10&solvers=astar");
    await field(page, "Heuristic").selectOption("puchert");
    await button(page, "Add").click();
    await eventually(() => page.locator("tbody small").allTextContents()).toEqual(
      Array(2).fill(expect.stringContaining("10 of 10 solved")),
    );
  });

  test("deals Loopover at each size, and keeps those results over Back", async () => {
    const page = await visit("#/cogito/compare?goal=loopover&shuffles=2&sizes=2x2,2x3&count=1");
    await page.getByText("12 of 12 have run.").waitFor();
    await button(page, "Run them all").waitFor();
    expect(await page.locator("th.size").allTextContents()).toEqual(["2×2", "2×3"]);
    const before = await downloaded(page, "Rows as CSV");
    await go(page, "#/");
    await page.goBack();
    expect(await downloaded(page, "Rows as CSV")).toBe(before);
  });

  test("keeps its results over Back when a field was typed in and left", async () => {
    const page = await visit("#/colorfill/compare?sizes=3x3&count=1&solvers=bfs,astar");
    await page.getByText("2 of 2 have run.").waitFor();
    await button(page, "Run them all").waitFor();
    const before = await downloaded(page, "Rows as CSV");
    await text(page, "Colours").fill("3");
    await go(page, "#/");
    await page.goBack();
    expect(await downloaded(page, "Rows as CSV")).toBe(before);
  });

  test("keeps its results over Back, and is the only page that loads the plotting library", async () => {
    const page = await visit("#/colorfill/watch?board=RGB&solution=");
    const hasPlotter = async () => {
      const urls = await page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => name),
      );
      const texts = await Promise.all(urls.map(async (url) => (await page.request.get(url)).text()));
      return texts.some((text) => text.includes("--plot-background"));
    };
    expect(await hasPlotter()).toBe(false);
    await go(page, "#/colorfill/compare?size=4x4&colors=3");
    await button(page, "Remove Beam").click();
    await page.getByText("5 of 5 have run.").waitFor();
    await button(page, "Run them all").waitFor();
    const before = await downloaded(page, "Rows as CSV");
    await page.getByRole("link", { name: "Greedy" }).click();
    await page.getByRole("slider").waitFor();
    await page.goBack();
    expect([await downloaded(page, "Rows as CSV"), await hasPlotter()]).toEqual([before, true]);
  });
});
