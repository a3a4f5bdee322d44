import { fileURLToPath } from "node:url";
import { deal, solve } from "@puzzles/colorfill-core/solver";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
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

  test("is played to its end by hints and taps, and goes on after a reload", async () => {
    const page = await browser.newPage();
    await page.goto(site.url);
    const shown = (text) => page.getByRole("status").filter({ hasText: text }).waitFor();
    const press = (name) => page.getByRole("button", { name }).click();

    await shown("Piece 1 of 12, move 0");
    await press("Hint");
    await page.locator(".hinted").click();
    await page.reload();
    await shown("move 1 of");
    await press("Undo");
    for (const [index, game] of games.entries()) {
      if (index > 0) await press("Next piece");
      await shown(`Piece ${index + 1} of 12, move 0 of ${game.setup.allowance}`);
      for (const move of solve(game).moves)
        await page.locator(`g[data-move=${move}]`).first().dispatchEvent("click");
    }
    await page.reload();
    await shown("All done!");
  });
});
