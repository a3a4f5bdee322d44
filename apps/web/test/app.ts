import { fileURLToPath } from "node:url";
import type { CogitoGame, ColorFillGame } from "@puzzles/elements";
import type { BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { newPage } from "../../../scripts/browser-suite.ts";
import { serveFolder } from "../../../scripts/chromium.ts";

export type Game = ColorFillGame & CogitoGame;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

// Every test runs from a sub-path, and under the policy that the docs give.
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; style-src 'self' 'unsafe-inline'";
const site = await serveFolder(fileURLToPath(new URL("../dist", import.meta.url)), {
  base: "/some/where/",
  headers: { "Content-Security-Policy": POLICY },
});
afterAll(site.close);

/** Goes to a hash, and waits for its page to replace the last. */
export async function go(page: Page, hash: string) {
  const old = await page.locator("main > :last-child").elementHandles();
  await page.goto(site.url + hash);
  await old[0]?.waitForElementState("hidden");
  await page.locator("main").waitFor();
}

/** Opens the built app in a new browser profile. The test fails if the app asks another origin for anything. */
export async function visit(
  hash: string,
  options: BrowserContextOptions = {},
  stored: Record<string, string> = {},
) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const page = await newPage({
    storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] },
    ...options,
  });
  const strays: string[] = [];
  page.on(
    "request",
    (request) =>
      request.url().startsWith(site.url) || request.url().startsWith("blob:") || strays.push(request.url()),
  );
  page.on("console", (message) => message.type() === "error" && strays.push(message.text()));
  onTestFinished(() => expect(strays).toEqual([]));
  await go(page, hash);
  return page;
}

export const element = (page: Page) => page.locator("color-fill-game, cogito-game");
export const gameOf = (page: Page) => element(page).evaluate((game: Game) => game.game!);
export const saveOf = (page: Page) => element(page).evaluate((game: Game) => game.save!);
export const storedText = (page: Page, key: string) => page.evaluate((key) => localStorage.getItem(key), key);

/** Plays hints, H and then Enter, until the game ends. */
export async function followHintsByKey(page: Page) {
  while ((await gameOf(page)).status === "playing") {
    await page.keyboard.press("h");
    await page.locator(".hinted:focus").waitFor();
    await page.keyboard.press("Enter");
  }
}
