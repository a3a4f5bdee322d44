import { createGame, describeLevel, play } from "@puzzles/cogito-core";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { gameOf, mount, movesOf, NEARLY } from "./page.js";

const tag = (attributes: string) => `<cogito-game autofocus ${attributes}></cogito-game>`;

/** The page's time then passes only when the test says so. */
async function stopTime(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

const places = (page: Page) =>
  page
    .locator(".board .piece")
    .evaluateAll((pieces) =>
      pieces.map(({ style }) => ["--_x", "--_y"].map((axis) => style.getPropertyValue(axis)).join()).sort(),
    );

describe.skipIf(skipWithoutChromium())("<cogito-game>", () => {
  test("shows the counters, and only the rule's arrows", async () => {
    const page = await mount(tag('level="4" seed="1"'), {}, stopTime);
    await button(page, "Row 4 right").click();
    expect(await page.locator("dd").allTextContents()).toEqual(["0:00", "4", "1", "45"]);
    expect(await page.locator("[part~=arrow]").count()).toBe(26);
    expect(await gameOf(page)).toEqual(play(createGame({ level: 4, seed: 1 }), "R4"));
    expect(await textOf(page, "[role=status]")).toMatch(/^Row 4 right\. Move 1\. Pieces out of place: \d\.$/);
    await page.keyboard.type("r3");
    expect(await textOf(page, "[part=notice]")).toBe("This rule has no arrow R3.");
  });

  test("keeps the rule a surprise until it is asked for, on each level", async () => {
    const page = await mount(tag('level="8"'));
    await button(page, "Row 3 right").hover();
    expect(await page.locator(".chevron, [part=explanation]").count()).toBe(0);
    await button(page, "Rule").click();
    await button(page, "Row 3 right").hover();
    expect(await textOf(page, "[part=explanation]")).toContain("crossing");
    await eventually(() => page.locator(".chevron").count()).toBe(2);
    await page.evaluate(() => game.setAttribute("level", "9"));
    expect(await page.locator(".chevron, [part=explanation]").count()).toBe(0);
  });

  test("with the rule on show, a first tap previews and a second presses", async () => {
    const page = await mount(tag('level="8"'), { hasTouch: true });
    await button(page, "Rule").tap();
    await button(page, "Row 3 right").tap();
    await eventually(() => page.locator(".chevron").count()).toBe(2);
    expect(await movesOf(page)).toEqual([]);
    await button(page, "Row 3 right").tap();
    await eventually(() => movesOf(page)).toEqual(["R3"]);
  });

  test("animates the shuffle and each press", async () => {
    const page = await mount(tag('level="13" seed="1"'), { reducedMotion: "no-preference" }, stopTime);
    const objective = await places(page);
    expect(await textOf(page, "[part=notice]")).toBe("Shuffling…");
    await page.clock.runFor(3000);
    expect(await places(page)).not.toEqual(objective);
    await page.keyboard.type("r5");
    await page.clock.runFor(100);
    expect((await places(page)).join()).toContain(".");
    await page.clock.runFor(1000);
    expect((await places(page)).join()).not.toContain(".");
  });

  test("under reduced motion, nothing is animated", async () => {
    const page = await mount(tag(NEARLY), {}, stopTime);
    const before = await places(page);
    await page.keyboard.type("l4");
    expect(await places(page)).not.toEqual(before);
    expect(await page.evaluate(() => game.shadowRoot!.getAnimations().length)).toBe(0);
  });

  test("the clock rests while the page is hidden, stops at the win and restarts with the level", async () => {
    const page = await mount(tag(NEARLY), {}, stopTime);
    const turn = (value: string) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "visibilityState", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    const timeAfter = async (ms: number) => {
      await page.clock.runFor(ms);
      return textOf(page, "[part=time]");
    };
    expect(await timeAfter(5100)).toBe("0:05");
    await turn("hidden");
    expect(await timeAfter(60_000)).toBe("0:05");
    await turn("visible");
    expect(await timeAfter(2000)).toBe("0:07");
    await page.keyboard.type("l4");
    expect(await timeAfter(9000)).toBe("0:07");
    await page.evaluate(() => game.restart());
    expect(await timeAfter(1100)).toBe("0:01");
  });

  test("the clock rests while a panel covers the board", async () => {
    const page = await mount(tag(NEARLY), {}, stopTime);
    for (const open of ["How to play", "Levels"]) {
      await button(page, open).click();
      await page.clock.runFor(60_000);
      await page.keyboard.press("Escape");
      await page.clock.runFor(1050);
    }
    expect(await textOf(page, "[part=time]")).toBe("0:02");
  });

  test("a level that was won before it was opened leads on to the next", async () => {
    const page = await mount(tag(NEARLY));
    await page.evaluate(() => void Object.assign(game, { save: { ...game.save, moves: ["L4"] } }));
    await button(page, "Next level").click();
    expect(await textOf(page, "[part=level]")).toBe("2");
  });

  test("the win box has the par and the personal best, which a longer game does not replace", async () => {
    const page = await mount(tag(NEARLY));
    await page.keyboard.type("l4");
    await eventually(() => textOf(page, "[part=result-par]")).toBe("1");
    expect(await textOf(page, "[part=personal-best]")).toMatch(/^A new record! Personal best: 1 move,/);
    await page.keyboard.press("Control+z");
    await page.keyboard.type("r1l4");
    expect(await textOf(page, "[part=personal-best]")).toMatch(/^Personal best: 1 move,/);
    await page.keyboard.press("Enter");
    expect(await page.evaluate(() => [game.level, game.game!.setup.rule, game.game!.moveCount])).toEqual([
      2, 2, 0,
    ]);
  });

  test("the picker goes to any level", async () => {
    const page = await mount(tag('rule="3"'));
    await button(page, "Levels").click();
    await button(page, "Level 86").click();
    expect((await gameOf(page)).setup).toMatchObject({ level: 86, rule: 2, goal: describeLevel(86).goal });
    await button(page, "Levels").click();
    await page.getByLabel("Any level").fill("500");
    await button(page, "Go").click();
    expect(await textOf(page, "[part=level]")).toBe("500");
  });

  test("sounds a note for a press, unless it is muted", async () => {
    const page = await mount(`${tag('level="13"')}<script>
      notes = 0; OscillatorNode.prototype.start = () => notes++; OscillatorNode.prototype.stop = () => {};
    </script>`);
    await button(page, "Row 1 left").click();
    await button(page, "Sound").click();
    await button(page, "Row 1 left").click();
    expect([await page.evaluate("notes"), await movesOf(page)]).toEqual([1, ["L1", "L1"]]);
  });

  test("takes a rule of your own", async () => {
    const page = await mount(tag(""));
    await page.evaluate(() => void Object.assign(game, { rule: { R5: [{ axis: "row", line: 5, by: 1 }] } }));
    expect(await page.locator("[part~=arrow]").count()).toBe(1);
    await page.evaluate(async () => {
      for (let left = 9; left > 0 && game.game!.status === "playing"; left--) game.play((await game.hint())!);
    });
    expect(await textOf(page, "h2")).toBe("Solved!");
  });
});
