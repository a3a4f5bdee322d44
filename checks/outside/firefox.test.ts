import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, type Page } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type Site, serveFolder } from "../../scripts/chromium.js";
import { findProgram } from "../support/programs.js";
import { root } from "../support/workspace.js";

const executablePath = process.env.FIREFOX_PATH || findProgram("firefox-esr", "firefox");
const PATIENCE = { timeout: 120_000 };
const PAGE = `<!doctype html><meta charset="utf-8"><script src="puzzles.js"></script>
  <color-fill-game size="6x6" colors="5" seed="1"></color-fill-game>
  <cogito-game rule="1" shuffles="3" seed="1" muted></cogito-game>`;

describe.skipIf(!executablePath)("in Firefox", () => {
  const folder = mkdtempSync(join(tmpdir(), "puzzles-firefox-"));
  let site: Site;
  beforeAll(async () => {
    copyFileSync(join(root, "packages/elements/dist/puzzles.js"), join(folder, "puzzles.js"));
    writeFileSync(join(folder, "index.html"), PAGE);
    site = await serveFolder(folder);
  });
  afterAll(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  async function open(preferences = {}): Promise<Page> {
    const extraPrefsFirefox = { "ui.prefersReducedMotion": 1, ...preferences };
    const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox, ...PATIENCE });
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      await browser.close();
      expect(errors).toEqual([]);
    });
    page.setDefaultTimeout(PATIENCE.timeout);
    await page.goto(site.url);
    return page;
  }

  test("each game is won by clicking on its hints", async () => {
    const page = await open();
    for (const tag of ["color-fill-game", "cogito-game"]) {
      const game = () => page.$eval(tag, (element) => element.game);
      for (let moves = 1; (await game()).status === "playing"; moves++) {
        await page.$eval(tag, (element) => element.hint());
        await page.locator(`${tag} >>> [part~="hinted"]`).click();
        await expect.poll(async () => (await game()).moveCount, PATIENCE).toBe(moves);
      }
      expect((await game()).status).toBe("won");
    }
  });

  test("fingerprint protection, which puts noise in what a canvas gives back, leaves the colours alone", async () => {
    async function picture(page: Page) {
      const canvas = await page.waitForSelector("color-fill-game >>> canvas");
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      return canvas.screenshot({ encoding: "base64" });
    }
    const plain = await open();
    const guarded = await open({ "privacy.resistFingerprinting": true });
    const readBack = () => {
      const context = document.createElement("canvas").getContext("2d");
      context.fillStyle = "rgb(1 2 3)";
      context.fillRect(0, 0, 1, 1);
      return context.getImageData(0, 0, 1, 1).data.join();
    };
    expect(await plain.evaluate(readBack)).toBe("1,2,3,255");
    expect(await guarded.evaluate(readBack)).not.toBe("1,2,3,255");
    const areAlike = async () => (await picture(guarded)) === (await picture(plain));
    await expect.poll(areAlike, { timeout: 30_000 }).toBe(true);
  });
});
