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
/** Both games, under a watch on what they paint a canvas with and whether they read one. */
const PAGE = `<!doctype html><meta charset="utf-8">
  <script>
    var fills = new Set();
    var reads = 0;
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { getImageData } = prototype;
      const { get, set } = Object.getOwnPropertyDescriptor(prototype, "fillStyle");
      prototype.getImageData = function (...area) { reads++; return getImageData.apply(this, area); };
      Object.defineProperty(prototype, "fillStyle", { get, set(style) { fills.add(style); set.call(this, style); } });
    }
  </script>
  <script src="puzzles.js"></script>
  <color-fill-game size="6x6" colors="5" seed="1"></color-fill-game>
  <cogito-game rule="1" shuffles="3" seed="1" muted></cogito-game>`;

describe.skipIf(!executablePath)("in Firefox", () => {
  const folder = mkdtempSync(join(tmpdir(), "puzzles-firefox-"));
  let site: Site;
  let demo: Site;
  beforeAll(async () => {
    copyFileSync(join(root, "packages/elements/dist/puzzles.js"), join(folder, "puzzles.js"));
    writeFileSync(join(folder, "index.html"), PAGE);
    site = await serveFolder(folder);
    demo = await serveFolder(join(root, "apps/web/dist"));
  });
  afterAll(async () => {
    await Promise.all([site.close(), demo.close()]);
    rmSync(folder, { recursive: true });
  });

  async function open(preferences = {}, url = site.url): Promise<Page> {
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
    await page.goto(url);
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

  test("the demo opens a file through the picker", async () => {
    writeFileSync(join(folder, "board.txt"), "RGB\nGGB\n");
    const page = await open({}, `${demo.url}#/colorfill/open`);
    const picker = await page.waitForSelector('input[type="file"]');
    await picker.uploadFile(join(folder, "board.txt"));
    await page.waitForSelector("color-fill-game");
    expect(await page.$eval("color-fill-game", (element) => element.game.board)).toEqual(["RGB", "GGB"]);
  });

  test("the demo runs and plots a small comparison", async () => {
    const query = "goal=loopover&sizes=3x3&targetPar=2|3&count=2&solvers=astar,bfs&timeLimit=600";
    const page = await open({}, `${demo.url}#/cogito/compare?${query}`);
    const moves = () => page.$$eval("td.length", (cells) => cells.map((cell) => cell.textContent));
    await expect.poll(moves, PATIENCE).toEqual(["2", "2", "3", "3"]);
    expect(await page.$$eval(".plots circle", (dots) => dots.length)).toBe(8);
  });

  test("fingerprint protection, which puts noise in what a canvas gives back, leaves the colours alone", async () => {
    const page = await open({ "privacy.resistFingerprinting": true });
    await page.waitForSelector("color-fill-game >>> canvas");
    const unpainted = () =>
      page.$$eval('color-fill-game >>> [part~="swatch"]', (swatches) => {
        const probe = document.body.appendChild(document.createElement("i"));
        const plain = (color) => {
          probe.style.color = `color-mix(in srgb, ${color}, ${color})`;
          return getComputedStyle(probe)
            .color.match(/[\d.]+/g)
            ?.map((part) => Math.round(part * 255))
            .join();
        };
        const painted = [...fills].map(plain);
        return swatches.map((swatch) => !painted.includes(plain(getComputedStyle(swatch).backgroundColor)));
      });
    await expect.poll(unpainted, { timeout: 30_000 }).toEqual([false, false, false, false, false]);
    expect(await page.evaluate("reads")).toBe(0);
    const readBack = await page.evaluate(() => {
      const context = document.createElement("canvas").getContext("2d");
      context.fillStyle = "rgb(1 2 3)";
      context.fillRect(0, 0, 1, 1);
      return context.getImageData(0, 0, 1, 1).data.join();
    });
    expect(readBack, "the protection is on").not.toBe("1,2,3,255");
  });
});
