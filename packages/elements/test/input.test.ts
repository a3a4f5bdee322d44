import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { cogito, colorFill, gameOf, LINE, mount, NEARLY, type } from "./page.js";

describe.skipIf(skipWithoutChromium())("input does what was meant", () => {
  test("Enter waits for a hint that is still being worked out, and plays it once", async () => {
    const page = await mount(colorFill('board="RGBY"'));
    await page.evaluate(`{
      const answer = new Promise((resolve) => (window.give = () => resolve({ move: "G", plan: ["G", "B", "Y"] })));
      game.solver = { hint: () => answer };
    }`);
    await button(page, "New").focus();
    await type(page, "h Enter Enter");
    await page.evaluate("give()");
    await eventually(() => page.evaluate(() => events)).toEqual(["start playing", "move G"]);
  });

  test("a result takes no Enter before it shows", async () => {
    const page = await mount(cogito(NEARLY), { reducedMotion: "no-preference" });
    await page.evaluate(async () => {
      game.play("L4");
      await game.updateComplete;
      for (const animation of game.shadowRoot!.getAnimations())
        Object.assign(animation, { currentTime: 0 }).pause();
    });
    await type(page, "Enter");
    expect([await textOf(page, "button:focus"), (await gameOf(page)).status]).toEqual(["Next level", "won"]);
  });

  test("a double click does not go through to what a panel covered", async () => {
    const page = await mount(cogito(NEARLY), { viewport: { width: 360, height: 640 } });
    await page.keyboard.type("l4");
    const next = (await button(page, "Next level").boundingBox())!;
    const levels = (await page.locator("[part~=levels]").boundingBox())!;
    await page.mouse.dblclick(
      levels.x + levels.width / 2,
      (Math.max(next.y, levels.y) + next.y + next.height) / 2,
    );
    expect([await textOf(page, "[part=level]"), await page.getByRole("dialog").count()]).toEqual(["2", 0]);
  });

  // The events carry their own times, so a slow machine does not pull them apart.
  test("nor does a second Enter on the winning move, or a double tap", async () => {
    const page = await mount(cogito(NEARLY), { viewport: { width: 360, height: 640 }, hasTouch: true });
    const input = await page.context().newCDPSession(page);
    const now = Date.now() / 1000;
    await button(page, "Row 4 left").focus();
    for (const timestamp of [now, now + 0.2]) {
      await input.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", text: "\r", timestamp });
      await page.locator("[data-first]:focus").waitFor();
    }
    const next = (await button(page, "Next level").boundingBox())!;
    const levels = (await page.locator("[part~=levels]").boundingBox())!;
    const point = { x: levels.x + levels.width / 2, y: next.y + next.height - 8 };
    await page.evaluate(`taps = 0; addEventListener("click", () => taps++, true)`);
    for (const [count, timestamp] of [now + 1, now + 1.2].entries()) {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await eventually(() => page.evaluate("taps")).toBe(count + 1);
    }
    expect([await textOf(page, "[part=level]"), await page.getByRole("dialog").count()]).toEqual(["2", 0]);
  });

  test("an Enter that is held on Next level plays nothing in that level", async () => {
    const page = await mount(cogito(NEARLY));
    await button(page, "Row 4 left").click();
    await page.locator("[data-first]:focus").waitFor();
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    expect([await textOf(page, "[part=level]"), await textOf(page, "[part=moves]")]).toEqual(["2", "0"]);
  });

  test("Tab stays in an open panel, so Escape closes it", async () => {
    const page = await mount(`<input>${colorFill(LINE)}<input>`);
    for (const tabs of ["Tab Tab Tab", "Shift+Tab Shift+Tab Shift+Tab"]) {
      await type(page, "?");
      await page.locator("[role=dialog]:focus").waitFor();
      await type(page, `${tabs} Escape`);
      expect(await page.getByRole("dialog").count()).toBe(0);
    }
  });
});
