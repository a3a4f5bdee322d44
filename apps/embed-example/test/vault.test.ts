import { fileURLToPath } from "node:url";
import { createGame, play } from "@puzzles/colorfill-core";
import { solve } from "@puzzles/colorfill-core/solver";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launchChromium, type Site, serveFolder, skipWithoutChromium } from "../../../scripts/chromium.js";

describe.skipIf(skipWithoutChromium())("Two Locks", () => {
  let browser: Browser;
  let site: Site;
  beforeAll(async () => {
    browser = await launchChromium();
    site = await serveFolder(fileURLToPath(new URL("../dist", import.meta.url)));
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));

  test("the vault opens by taps, a swipe and picks", async () => {
    const page = await browser.newPage();
    await page.goto(`${site.url}?seed=1`);
    const box = await page.locator("canvas").boundingBox();
    const at = (row, column, side) => [
      box.x + box.width * (0.06 + (0.88 * (column + 0.5)) / side),
      box.y + box.height * (0.06 + (0.88 * (row + 0.5)) / side),
    ];
    const status = () => page.getByRole("status").textContent();
    const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

    let game = createGame({ size: [7, 7], colors: "GSCJ", start: [3, 3], allowance: null, seed: 1 });
    for (const move of solve(game).moves) {
      expect(await status()).toContain("First lock");
      const index = game.board.join("").indexOf(move);
      await page.mouse.click(...at(Math.floor(index / 7), index % 7, 7));
      game = play(game, move);
    }
    expect(await status()).toContain("Second lock");

    const before = await picture();
    await page.mouse.move(...at(2, 4, 9));
    await page.mouse.down();
    await page.mouse.move(...at(2, 6, 9));
    await page.mouse.up();
    expect(await picture()).not.toBe(before);

    const pick = async () => {
      await page.getByRole("button", { name: "Use a pick" }).click();
      return status();
    };
    await expect.poll(pick, { timeout: 120_000 }).toBe("The vault is open.");
  });
});
