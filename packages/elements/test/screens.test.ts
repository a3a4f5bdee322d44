import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { cogito, colorFill, gameOf, LINE, mount, NEARLY, type } from "./page.js";

const field = (page: Page, name: string) => page.getByRole("spinbutton", { name });
const SCREENS = [
  { width: 320, height: 568 },
  { width: 667, height: 210 },
  { width: 667, height: 320 },
  { width: 900, height: 660 },
];

describe.skipIf(skipWithoutChromium())("the screens say what is so", () => {
  test.each(["", 'allowance="21"'])("another board does not inherit 21 moves: %j", async (attributes) => {
    const page = await mount(colorFill(`seed="1" ${attributes}`));
    await button(page, "Settings").click();
    await field(page, "Colours").fill("6");
    await button(page, "Deal a new game").click();
    await eventually(async () => (await gameOf(page)).setup.par).toBeDefined();
    const { par, allowance } = (await gameOf(page)).setup;
    expect(allowance).toBe(par! + Math.ceil(par! / 4));
  });

  test("after a larger allowance is taken, Settings show it and New deals it", async () => {
    const page = await mount(colorFill(`${LINE} allowance="1"`));
    await button(page, "Allow 2 moves").click();
    await page.evaluate(() => game.newGame());
    await button(page, "Settings").click();
    expect([await field(page, "Moves allowed").inputValue(), (await gameOf(page)).setup.allowance]).toEqual([
      "2",
      2,
    ]);
  });

  test("Settings have only their own errors, in a player's words", async () => {
    const page = await mount(colorFill(LINE));
    await type(page, "r");
    await button(page, "Settings").click();
    await field(page, "Rows").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
    for (const [name, bad, good, words] of [
      ["Rows", "0", "2", "Rows and columns must each be a whole number from 1 to 256."],
      ["Colours", "1", "3", "Choose from 2 to 36 colours."],
      ["Jokers", "7", "0", "Choose from 0 to 6 jokers."],
    ] as const) {
      await field(page, name).fill(bad);
      await button(page, "Deal a new game").click();
      expect(await textOf(page, "[role=alert]")).toBe(words);
      await field(page, name).fill(good);
    }
  });

  test("a solver's failure is forgotten once it has run", async () => {
    const page = await mount(colorFill(LINE));
    await page.evaluate(() => {
      Object.assign(game, { allowance: 5, solver: { deal: () => Promise.reject(new Error("offline")) } });
    });
    await eventually(() => textOf(page, "[part=notice]")).toContain("could not run");
    await page.evaluate(async () => game.play((await Object.assign(game, { solver: undefined }).hint())!));
    expect(await textOf(page, "[part=notice]")).not.toContain("could not run");
  });

  test("rule 7's middle arrows are said to cancel, and a swipe with no arrow names its line", async () => {
    const page = await mount(cogito('level="7"'));
    await button(page, "Rule").click();
    await button(page, "Row 5 right").hover();
    await eventually(() => textOf(page, "[part=notice]")).toContain("nothing moves");
    expect(await page.locator(".chevron").count()).toBe(0);
    await page.evaluate(() => game.setAttribute("level", "4"));
    const { x, y, width } = (await page.locator(".board .picture").boundingBox())!;
    await page.mouse.move(x + 10, y + width / 6);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + width / 6);
    expect(await textOf(page, "[part=notice]")).toBe("Row 2 has no arrow that way.");
  });

  test("a colour is drawn as its button shows it, though reading a canvas gives noise", async () => {
    const page = await mount(`<script>
      OffscreenCanvasRenderingContext2D.prototype.getImageData = () => ({ data: [9, 9, 9, 255] });
      read = CanvasRenderingContext2D.prototype.getImageData;
      CanvasRenderingContext2D.prototype.getImageData = OffscreenCanvasRenderingContext2D.prototype.getImageData;
    </script>${colorFill(`board="R${"G".repeat(39)}${`/${"G".repeat(40)}`.repeat(39)}" hide-symbols style="--puzzle-color-g: hsl(240 100% 50%)"`)}`);
    await eventually(() =>
      page.evaluate(`{
        const canvas = game.shadowRoot.querySelector("canvas");
        [...read.call(canvas.getContext("2d"), canvas.width / 2, canvas.height / 2, 1, 1).data];
      }`),
    ).toEqual([0, 0, 255, 255]);
  });

  test("on every screen, the board and the controls lie within the game", async () => {
    const page = await mount(
      [
        colorFill('size="14x14" colors="36" allowance="none"'),
        ...["16x16", "3x12", "2x2"].map((size) => cogito(`size="${size}"`)),
      ].join(""),
    );
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      const outside = await page.locator(".board, .tool, .swatch, .arrow").evaluateAll((all) =>
        all.flatMap((each) => {
          const [own, frame] = [each, each.closest(".frame")!].map((box) => box.getBoundingClientRect());
          const fits =
            own!.right <= frame!.right && own!.bottom <= frame!.bottom && each.scrollWidth <= own!.width + 4;
          return fits ? [] : each.className;
        }),
      );
      expect([screen, outside]).toEqual([screen, []]);
    }
  });

  test("long counters stay whole on every screen", async () => {
    const page = await mount(cogito('level="1"'));
    await page.evaluate(() => {
      game.save = { ...game.save!, level: 999_997, elapsedMs: 36_000_000 };
    });
    expect(await textOf(page, "[part=mysterious-number]")).toBe("5000010");
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      const excess = await page.locator("[part=stats]").evaluate((all) => all.scrollWidth - all.clientWidth);
      expect([screen, excess]).toEqual([screen, 0]);
    }
  });

  test("on every screen, Cogito's result leaves the finished picture clear", async () => {
    const page = await mount(cogito(NEARLY));
    await page.keyboard.type("l4");
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      const panel = (await page.getByRole("dialog").boundingBox())!;
      const { x, y, width, height } = (await page.locator(".board .picture").boundingBox())!;
      expect([screen, width > 120, x + width <= panel.x || y + height <= panel.y]).toEqual([
        screen,
        true,
        true,
      ]);
    }
  });
});
