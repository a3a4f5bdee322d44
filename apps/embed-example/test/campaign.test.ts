import { fileURLToPath } from "node:url";
import { describeMove } from "@puzzles/colorfill-core";
import { deal, solve } from "@puzzles/colorfill-core/solver";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium, type Site, serveFolder, skipWithoutChromium } from "../../../scripts/chromium.js";
import { LEVEL_COUNT, levelOptions } from "../src/levels.js";

const games = Array.from({ length: LEVEL_COUNT }, (_, index) => deal(levelOptions(index + 1)));

test("there are a dozen shaped levels, and par rises at each", () => {
  expect(games.map((game) => solve(game).cost)).toEqual([6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]);
  for (const { board } of games) expect(board.join("")).toContain(".");
});

describe.skipIf(skipWithoutChromium())("Beadwork", () => {
  let browser: Browser;
  let site: Site;
  beforeAll(async () => {
    browser = await launchChromium();
    site = await serveFolder(fileURLToPath(new URL("../dist", import.meta.url)));
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));

  const shown = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
  const press = (page, name) => page.getByRole("button", { name }).click();
  const tap = (page, move) => page.locator(`g[data-move=${move}]`).first().dispatchEvent("click");
  async function win(page, level) {
    await shown(page, `Piece ${level} of 12, move 0 of ${games[level - 1].setup.allowance}`);
    for (const move of solve(games[level - 1]).moves) await tap(page, move);
  }
  async function openTabs(count) {
    const context = await browser.newContext({ viewport: { width: 320, height: 568 } });
    onTestFinished(() => context.close());
    const tabs = [];
    while (tabs.length < count) tabs.push(await context.newPage());
    for (const tab of tabs) await tab.goto(site.url);
    for (const tab of tabs) await shown(tab, "Piece 1 of 12, move 0");
    return tabs;
  }

  test("is played to its end, with stars by the help that was used, and goes on after a reload", async () => {
    const [page] = await openTabs(1);
    await press(page, "Hint");
    await page.locator(".hinted").click();
    await page.reload();
    await shown(page, "move 1 of");
    await press(page, "Undo");
    for (let level = 1; level <= LEVEL_COUNT; level++) {
      if (level > 1) await press(page, "Next piece");
      await win(page, level);
      if (level === 1) await shown(page, "★☆☆");
    }
    await shown(page, "★★★");
    await press(page, "Restart");
    await win(page, LEVEL_COUNT);
    await page.reload();
    await shown(page, "★★☆ All done!");
    expect(await page.locator("#stars").textContent()).toBe("★ 34");
  });

  test("animates the beads that a move gains", async () => {
    const [page] = await openTabs(1);
    const [move] = solve(games[0]).moves;
    await tap(page, move);
    const names = await page
      .locator("circle")
      .evaluateAll((all) => all.map((each) => getComputedStyle(each).animationName));
    expect(names.filter((name) => name === "gain").length).toBe(describeMove(games[0], move).gained.length);
  });

  test("loses no level to an older tab, and no moves to another tab on the same level", async () => {
    const [ahead, behind] = await openTabs(2);
    const [first, second] = solve(games[0]).moves;
    for (const move of [first, second]) await tap(ahead, move);
    await tap(behind, first);
    await ahead.reload();
    await shown(ahead, "move 2 of");
    await press(ahead, "Restart");
    await win(ahead, 1);
    await press(behind, "Undo");
    await ahead.reload();
    await shown(ahead, "Piece 2 of 12");
    await tap(ahead, solve(games[1]).moves[0]);
    await tap(behind, first);
    await behind.reload();
    await shown(behind, "Piece 2 of 12, move 1");
  });

  test.each([
    ["{", 2],
    ["null", 2],
    ['{"version":1,"meta":5,"moves":["?"]}', 5],
    ['{"meta":99}', 2],
  ])("goes on after the damaged save %s", async (damaged, level) => {
    const [page] = await openTabs(1);
    await win(page, 1);
    await page.evaluate((text) => {
      for (const storage of [localStorage, sessionStorage]) storage.setItem("beadwork", text);
    }, damaged);
    await page.reload();
    await win(page, level);
    await shown(page, "★★★");
  });

  test("its lock has only arrows, fits a phone, and gives a star", async () => {
    const [page] = await openTabs(1);
    await press(page, "Jewel box");
    const lock = page.locator("cogito-game");
    expect(await lock.getByRole("button").count()).toBe(12);
    const { x, width } = await page.getByRole("dialog").boundingBox();
    expect([x >= 0, x + width <= 320]).toEqual([true, true]);
    await lock.evaluate(async (game) => {
      for (let move = await game.hint(); move; move = await game.hint()) game.play(move);
    });
    expect(await page.locator("#stars").textContent()).toBe("★ 1");
  });
});
