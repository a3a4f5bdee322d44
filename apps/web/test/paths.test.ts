import axe from "axe-core";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { PHONE, visit } from "./app.js";

// A narrow screen has 13 by 11 cells, with the start at (1, 5) and the goal at (11, 5).
const NARROW = { ...PHONE, viewport: { width: 320, height: 640 }, reducedMotion: "reduce" } as const;

const says = (page: Page, text: string) => page.locator(".tally [role=status]", { hasText: text }).waitFor();
const expanded = async (page: Page) => Number(await page.locator(".tally dd").first().textContent());

async function emptyMap() {
  const page = await visit("#/paths", NARROW);
  await button(page, "Clear").tap();
  await button(page, "Search").tap();
  await says(page, "cost 10");
  return page;
}

async function swipe(page: Page, ...cells: [x: number, y: number][]) {
  const box = (await page.locator(".map svg").boundingBox())!;
  const side = box.width / 13;
  const session = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of cells.entries()) {
    const touchPoints = [{ x: box.x + (x + 0.5) * side, y: box.y + (y + 0.5) * side }];
    await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

describe.skipIf(skipWithoutChromium())("the page of paths", () => {
  test("follows walls, mud and ends that a finger draws and drags", async () => {
    const page = await emptyMap();
    await swipe(page, [6, 0], [6, 10]);
    // At once, since a browser can drop the tap that follows a quick stroke.
    await button(page, "Mud").tap();
    await says(page, "No path");
    await swipe(page, [6, 5]);
    await says(page, "cost 14");
    await swipe(page, [11, 5], [8, 5]);
    await says(page, "cost 11");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test("keeps the fraction of a long path's cost", async () => {
    const map = "100m99wm100mm99w100m99wm100m";
    const query = `width=100&height=7&start=0-0&goal=0-6&diagonals=always&flowField=on&map=${map}`;
    const page = await visit(`#/paths?v=3&${query}`, NARROW);
    await button(page, "Search").tap();
    await says(page, "A path of cost");
    const figures = await page.locator(".tally").innerText();
    expect(figures.match(/1,99\d\.\d/g)).toHaveLength(3);
  });

  test("is drawn on by keys", async () => {
    const page = await emptyMap();
    await page.locator(".map").focus();
    for (const key of ["Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await says(page, "cost 9");
    for (const key of ["ArrowRight", "Space", "Shift+ArrowUp", "ArrowDown", "Shift+ArrowDown"])
      await page.keyboard.press(key);
    await says(page, "cost 13");
    expect(await page.locator(".paths [aria-live]").textContent()).toBe("Row 7, column 4: wall");
  });

  test("counts each step, and runs every algorithm to an end", async () => {
    const page = await emptyMap();
    for (let step = 0; step < 3; step++) await button(page, "Step").tap();
    expect(await expanded(page)).toBe(3);
    await page.getByLabel("Heuristic").selectOption("none");
    await says(page, "Proved cheapest");
    expect(await expanded(page)).toBeGreaterThan(50);
    const algorithm = page.getByLabel("Algorithm");
    for (let index = 0; index < 10; index++) {
      await algorithm.selectOption({ index });
      await says(page, "A path of cost");
    }
    expect(await page.getByLabel("Heuristic").isDisabled()).toBe(true);
  });

  test("shows a flow field and a smoothed path, which follow the drawing", async () => {
    const page = await emptyMap();
    const arrows = async () => (await page.locator(".flow").getAttribute("d"))!.split("z").length - 1;
    await page.getByLabel("Flow field").check();
    await page.getByLabel("Smooth the path").check();
    await says(page, "From S it costs 10");
    await says(page, "from 11 cells to 2 waypoints");
    expect(await arrows()).toBe(13 * 11 - 1);
    await swipe(page, [6, 1], [6, 10]);
    await says(page, "From S it costs 20");
    const waypoints = (await page.locator(".smoothed").getAttribute("points"))!.split(" ");
    expect([waypoints[0], waypoints.at(-1), waypoints.length < 6]).toEqual(["1.5,5.5", "11.5,5.5", true]);
    expect(waypoints.some((point) => point.endsWith(",0.5"))).toBe(true);
    await swipe(page, [6, 0]);
    await says(page, "S is cut off");
    expect(await arrows()).toBe(6 * 11 - 1);
    await page.getByLabel("Flow field").uncheck();
    await eventually(arrows).toBe(0);
  });

  test("keeps its drawing and settings through a reload and Back, and in a link for another screen", async () => {
    const page = await emptyMap();
    await swipe(page, [6, 1], [6, 10]);
    await swipe(page, [11, 5], [8, 5]);
    await page.getByLabel("Diagonals").selectOption("one-clear");
    await page.getByLabel("Smooth the path").check();
    await says(page, "cost 12.9");
    await page.reload();
    await says(page, "cost 12.9");
    await page.getByRole("link", { name: "Menu" }).tap();
    await page.locator(".paths").waitFor({ state: "detached" });
    await page.goBack();
    await says(page, "cost 12.9");
    await says(await visit(new URL(page.url()).hash), "cost 12.9");
  });

  test("keeps the last of more edits than the browser takes changes of the address", async () => {
    const page = await emptyMap();
    await page.locator(".map").evaluate((map) => {
      for (const key of ["ArrowRight", ...Array(301).fill(" ")])
        map.dispatchEvent(new KeyboardEvent("keydown", { key }));
    });
    await eventually(() => page.url()).toMatch(/map=67ow75o$/);
  });

  test("says what is wrong with a link that is cut short", async () => {
    const page = await visit("#/paths?v=3&width=3&height=2&start=0-0&goal=2-1&map=ow2");
    expect(await page.getByRole("alert").textContent()).toContain("2 cells in place of 6");
  });

  test("a double click on Search does not pause it", async () => {
    const page = await visit("#/paths");
    await page.getByLabel("Speed").selectOption("Slow");
    await button(page, "Search").dblclick();
    await eventually(() => expanded(page)).toBeGreaterThan(5);
    await button(page, "Pause").click();
    await says(page, "Paused");
  });

  test.each(["light", "dark"] as const)("passes axe in %s colours", async (colorScheme) => {
    const page = await visit("#/paths", { colorScheme, reducedMotion: "reduce" });
    await page.getByLabel("Flow field").check();
    await page.getByLabel("Smooth the path").check();
    await says(page, "Proved cheapest");
    await page.evaluate(axe.source);
    expect((await page.evaluate<axe.AxeResults>("axe.run()")).violations).toEqual([]);
  });
});
