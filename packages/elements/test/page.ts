import { fileURLToPath } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import { newPage } from "../../../scripts/browser-suite.ts";
import type { CogitoGame, ColorFillGame } from "../src/index.js";

declare global {
  /** The first game of the page, as its script sees it. */
  const game: ColorFillGame & CogitoGame;
  const events: string[];
}

/** Cogito's level 1, one press of L4 from the end. */
export const NEARLY =
  'level="1" board="........./........./........./....###../...###.../...###.../........./........./........."';

const SCRIPT = fileURLToPath(new URL("../dist/puzzles.js", import.meta.url));
const RECORDER = `
  window.events = [];
  for (const type of ["start", "move", "end", "error"]) {
    document.addEventListener("puzzle-" + type, ({ detail }) =>
      events.push([type, detail.move ?? detail.error?.code ?? detail.game.status].join(" ")));
  }
  Object.defineProperty(window, "game", { get: () => document.querySelector("color-fill-game, cogito-game") });`;

/** Shows that HTML with the single-file build. There is no server, so the build has to work alone. */
export async function mount(
  html: string,
  options?: BrowserContextOptions,
  prepare?: (page: Page) => Promise<unknown>,
) {
  const page = await newPage(options);
  await prepare?.(page);
  await page.setContent(`<!doctype html><body style="margin: 0">${html}<script>${RECORDER}</script>`);
  await page.addScriptTag({ path: SCRIPT });
  await page.locator("[part=frame]").first().waitFor();
  return page;
}

export const gameOf = (page: Page) => page.evaluate(() => game.game!);
export const movesOf = (page: Page) => page.evaluate(() => game.save!.moves);

export const colorFill = (attributes: string) =>
  `<color-fill-game autofocus ${attributes}></color-fill-game>`;
export const cogito = (attributes: string) => `<cogito-game autofocus ${attributes}></cogito-game>`;
/** A Color Fill board that is won by G, B, and by nothing shorter. */
export const LINE = 'board="RGB" colors="RGBY"';

export async function type(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}
