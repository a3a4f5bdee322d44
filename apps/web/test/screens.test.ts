import axe from "axe-core";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { go, PHONE, visit } from "./app.js";

type Step = (page: Page) => Promise<unknown>;

const to =
  (hash: string): Step =>
  (page) =>
    go(page, hash);
const click =
  (name: string): Step =>
  (page) =>
    button(page, name).click();
const keys =
  (...pressed: string[]): Step =>
  async (page) => {
    for (const key of pressed) await page.keyboard.press(key);
  };
const NEARLY =
  "level=1&board=........./........./........./....%23%23%23../...%23%23%23.../...%23%23%23.../........./........./.........";

/** A tour of every screen: how to get there from the last one, and what shows that it has come. */
const TOUR: [screen: string, step: Step, sign: string][] = [
  ["menu, with a storage notice", to("#/"), ".menu"],
  ["Color Fill", to("#/colorfill?board=RGB/RGB&colors=RGBY&jokers=1,2&allowance=3"), "canvas"],
  ["a hint in Knight Mode", keys("k", "h"), ".hinted"],
  ["help", keys("?"), ".help"],
  ["settings", async (page) => keys("Escape")(page).then(() => click("Settings")(page)), ".fields"],
  [
    "a win",
    async (page) =>
      go(page, "#/colorfill?board=RGB&colors=RGBY&allowance=3").then(() => keys("y", "g", "b")(page)),
    "[data-lost]",
  ],
  ["a loss", keys("u", "y"), "[data-lost]"],
  ["sharing", click("Share"), "dialog"],
  [
    "Cogito, with a refusal",
    async (page) => go(page, "#/cogito?level=136").then(() => keys("r", "3")(page)),
    ".notice.error",
  ],
  ["the rule", keys("e", "ArrowDown"), ".chevron"],
  ["levels", click("Levels"), ".objectives"],
  [
    "Cogito's win",
    async (page) => go(page, `#/cogito?${NEARLY}`).then(() => keys("l", "4")(page)),
    ".result",
  ],
  ["watch", to(`#/cogito/watch?${NEARLY}`), ".moves li"],
  ["compare", to("#/colorfill/compare?size=4x4"), "text=6 of 6"],
  ["many boards", to("#/cogito/compare?sizes=2x2,3x3&shuffles=2&count=1"), ".plots"],
  ["a game that is offered back", to("#/colorfill?seed=1"), ".offer"],
  ["open", async (page) => go(page, "#/cogito/open").then(() => click("Open")(page)), ".entries .error"],
  ["a damaged link", to("#/nowhere"), ".sheet .error"],
];

async function violations(page: Page) {
  const found = await page.evaluate(
    async () =>
      (await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] })).violations,
  );
  return found.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

describe.skipIf(skipWithoutChromium())("every screen", () => {
  test.each([
    ["light", "phone", PHONE],
    ["dark", "narrow phone", { ...PHONE, viewport: { width: 320, height: 568 } }],
    ["dark", "desktop", { viewport: { width: 1280, height: 720 } }],
  ] as const)("passes axe and fits the width, %s on a %s", async (colorScheme, _, device) => {
    const page = await visit("#/cogito", { colorScheme, ...device }, { "puzzles.preferences": "{" });
    await page.evaluate(axe.source);
    for (const [screen, step, sign] of TOUR) {
      await step(page);
      await page.locator(sign).first().waitFor({ state: "attached" });
      expect(await violations(page), screen).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(
        device.viewport.width,
      );
    }
  });

  test("a game needs no scrolling, on any screen", async () => {
    const page = await visit("");
    for (const hash of [
      "#/colorfill",
      "#/colorfill?size=3x40&colors=36&jokers=2&allowance=none",
      "#/cogito?level=144",
    ]) {
      await go(page, hash);
      for (const [width, height] of [
        [360, 640],
        [360, 560],
        [320, 568],
        [640, 360],
        [667, 320],
        [768, 1024],
        [1024, 560],
        [1920, 1080],
      ] as const) {
        await page.setViewportSize({ width, height });
        const outside = await page.locator("header, dd, canvas, .well, button").evaluateAll((parts) =>
          parts.flatMap((part) => {
            const { left, top, right, bottom } = part.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
              ? part.className || part.tagName
              : [];
          }),
        );
        expect(outside, `${hash} at ${width}x${height}`).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
        for (const well of await page.locator(".well").all()) {
          expect(await well.locator(".picture").boundingBox()).toEqual(await well.boundingBox());
        }
      }
    }
  });

  test("a game fits a low screen, under the offer of another", async () => {
    const page = await visit("#/colorfill?seed=1", { viewport: { width: 667, height: 320 } });
    await page.keyboard.type("12");
    await go(page, "#/colorfill?seed=2");
    await page.getByText("Your other game is kept").waitFor();
    const { y, height } = (await page.locator("canvas").boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(320);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(320);
  });

  test("a page opens at its top, however far the last was scrolled", async () => {
    const page = await visit("", PHONE);
    const scrolled = () => page.evaluate(() => scrollY);
    for (const hash of ["#/cogito/watch?solution=", "#/cogito/open", "#/paths", "#/"]) {
      await page.evaluate(() => scrollTo(0, 10_000));
      expect(await scrolled(), `before ${hash}`).toBeGreaterThan(0);
      await go(page, hash);
      expect(await scrolled(), hash).toBe(0);
    }
  });

  test("the tabs are high enough for a finger", async () => {
    const page = await visit("#/cogito", { ...PHONE, viewport: { width: 320, height: 568 } });
    const heights = await page.locator(".tabs a").evaluateAll((tabs) => tabs.map((tab) => tab.clientHeight));
    expect(heights).toEqual([44, 44, 44]);
  });

  test("the theme can be switched, and stays", async () => {
    const page = await visit("", { colorScheme: "light" });
    const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const light = await background();
    await button(page, "Switch between light and dark").click();
    await page.reload();
    await page.locator("main").waitFor();
    expect(await background()).not.toBe(light);
  });
});
