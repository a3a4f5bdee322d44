import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";

/** A guard against hangs, not a measure of speed. */
export const PATIENCE_MS: number = 90_000;

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/**
 * A page of its own for the running test, which fails on any uncaught error in it.
 * Motion is reduced unless the options say otherwise, so that nothing has to be waited out.
 */
export async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
  browser ??= launchChromium();
  const context = await (await browser).newContext({
    reducedMotion: "reduce",
    viewport: { width: 900, height: 660 },
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const errors: Error[] = [];
  context.on("weberror", (error) => errors.push(error.error()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return context.newPage();
}

/** Asserts what a reading comes to, however long the machine takes. */
export function eventually<T>(read: () => Promise<T> | T): ReturnType<typeof expect.poll<T>> {
  return expect.poll(read, { timeout: PATIENCE_MS, interval: 25 });
}

/** The text of the first match, in shadow roots too, with its white space tidied. */
export async function textOf(page: Page, selector: string): Promise<string> {
  return ((await page.locator(selector).first().textContent()) ?? "").replace(/\s+/g, " ").trim();
}

export function button(page: Page, name: string | RegExp): ReturnType<Page["getByRole"]> {
  return page.getByRole("button", { name, exact: true });
}
