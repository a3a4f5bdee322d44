import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { cogito, colorFill, gameOf, LINE, mount, movesOf, NEARLY, type } from "./page.js";

/** Every button but those that play a move. */
const controlsOf = (page: Page) =>
  page
    .locator("button:not(.arrow, .swatch)")
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent!.trim()));

describe.skipIf(skipWithoutChromium())("as a part of another game", () => {
  test("with no controls, a lock is played but no key opens it, and the page hears the win", async () => {
    const page = await mount(cogito(`${NEARLY} controls="none"`));
    await type(page, "r 1 Control+z Backspace e m ? h Enter");
    expect([await movesOf(page), await page.evaluate(() => game.muted), page.workers()]).toEqual([
      ["R1"],
      false,
      [],
    ]);
    expect(await page.locator("[part~=explanation], [part~=stats], [part~=notice]").count()).toBe(0);
    await button(page, "Row 4 left").click();
    expect([await controlsOf(page), await page.evaluate(() => events.at(-1))]).toEqual([[], "end won"]);
  });

  test("Color Fill with no controls keeps its colours, and its methods", async () => {
    const page = await mount(colorFill('board="RGBY" controls="none"'));
    await type(page, "k g u Control+z h Enter");
    await button(page, "Blue").click();
    expect([await movesOf(page), await controlsOf(page)]).toEqual([["G", "B"], []]);
    await page.evaluate(() => game.undo());
    expect(await page.evaluate(() => game.hint())).toBe("B");
  });

  test("only the controls that are named have a button and a key, and they can change in play", async () => {
    const page = await mount(colorFill('board="RGBY" controls="undo hint"'));
    await type(page, "g b Control+z Control+y ?");
    expect([await movesOf(page), await controlsOf(page)]).toEqual([["G"], ["Undo", "Hint"]]);
    await page.evaluate(() => void Object.assign(game, { controls: ["redo"] }));
    await type(page, "Control+y u");
    expect([await movesOf(page), await controlsOf(page)]).toEqual([["G", "B"], ["Redo"]]);
    await page.evaluate(() => game.setAttribute("controls", "none"));
    await page.locator("canvas[width]").click({ position: { x: 750, y: 100 } });
    expect((await gameOf(page)).status).toBe("won");
  });

  test.each([
    ["Cogito", cogito(`${NEARLY} controls="hint"`), ["L4"]],
    ["Color Fill", colorFill(`${LINE} allowance="1" controls="hint"`), ["Y"]],
  ])("%s offers no other game, level, limit or way back", async (_, tag, moves) => {
    const page = await mount(tag);
    const before = await page.evaluate((moves) => {
      const { save } = game;
      game.play(moves[0]!);
      return Object.assign(game, { save }).updateComplete;
    }, moves);
    expect([before, await controlsOf(page)]).toEqual([true, ["Hint"]]);
    await page.evaluate((moves) => game.play(moves[0]!), moves);
    await eventually(() => textOf(page, "[part~=result] dl")).not.toContain("…");
    expect(await controlsOf(page)).toEqual(["Show the result", "Hint", "Close"]);
  });

  test("without Undo, a hint does not say to undo", async () => {
    const page = await mount(colorFill(`${LINE} allowance="2" controls="hint"`));
    await page.evaluate(() => game.hint());
    await type(page, "y h");
    await eventually(() => textOf(page, "[part=notice]")).toMatch(/^Try Green/);
    expect(await textOf(page, "[part=notice]")).not.toMatch(/undo/i);
  });

  test("a misspelt control is named, and is not given", async () => {
    const page = await mount(colorFill(`${LINE} controls="undo hnit"`));
    expect(await textOf(page, "[part=notice]")).toMatch(/^Controls must be .*"hnit"/);
    expect([await controlsOf(page), await page.evaluate(() => events.at(-1))]).toEqual([
      ["Undo"],
      "error invalid-controls",
    ]);
  });

  test("pieces and arrows take any background, and nothing is drawn over it", async () => {
    const image = (fill: string) =>
      `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'><rect width='999' height='999' fill='${fill}'/></svg>")`;
    const page = await mount(`<style>
      ::part(piece) { background: ${image("red")}; color: transparent }
      ::part(piece-b) { background: ${image("lime")} }
      ::part(arrow) { background: ${image("blue")}; color: transparent }
    </style>${cogito('board="BA/.." goal="AB/.." controls="none"')}`);
    const centreOf = async (part: string) => {
      const picture = await page.locator(`[part=board] [part~=${part}]`).first().screenshot();
      return page.evaluate(
        async (bytes) => {
          const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const canvas = new OffscreenCanvas(1, 1).getContext("2d")!;
          canvas.drawImage(bitmap, -Math.round(bitmap.width / 2), -Math.round(bitmap.height / 2));
          return canvas.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
        },
        [...picture],
      );
    };
    expect([await centreOf("piece-a"), await centreOf("piece-b"), await centreOf("arrow")]).toEqual([
      "255,0,0",
      "0,255,0",
      "0,0,255",
    ]);
  });

  test.each(["", 'controls="none"', 'controls="undo hint"'])(
    "in a small box the board comes first: %j",
    async (controls) => {
      const page = await mount(cogito(`size="5x5" ${controls}`));
      for (const [width, height] of [
        [240, 240],
        [280, 240],
        [340, 240],
        [400, 300],
        [240, 400],
        [600, 200],
      ]) {
        await page.evaluate(
          (size) => game.setAttribute("style", size),
          `width: ${width}px; height: ${height}px`,
        );
        const boxes = await page
          .locator(".arrow, .tool")
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
        const unfit = boxes.filter(
          (box) => Math.min(box.width, box.height) < 18 || box.right > width! || box.bottom > height!,
        );
        expect([width, height, boxes.length >= 20, unfit]).toEqual([width, height, true, []]);
      }
    },
  );
});
