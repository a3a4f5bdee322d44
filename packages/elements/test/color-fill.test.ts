import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { colorFill, gameOf, LINE, mount, movesOf, type } from "./page.js";

const pixels = (page: Page) =>
  page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

describe.skipIf(skipWithoutChromium())("<color-fill-game>", () => {
  test("takes a colour by button, letter, number and cell, and reports each move", async () => {
    const page = await mount(colorFill('board="RGBYR"'));
    await button(page, "Green").click();
    await type(page, "b 1");
    const { width, height } = (await page.locator("canvas").boundingBox())!;
    await page.locator("canvas").click({ position: { x: width * 0.9, y: height / 2 } });
    expect(await page.evaluate(() => events)).toEqual([
      "start playing",
      "move G",
      "move B",
      "move Y",
      "move R",
      "end won",
    ]);
  });

  test("refuses the flood's own colour at no cost, and says why", async () => {
    const page = await mount(colorFill(LINE));
    await type(page, "r");
    expect(await textOf(page, "[part=notice]")).toBe("The flood is already Red.");
    expect(await movesOf(page)).toEqual([]);
  });

  test("K switches the mode of the next move, and moves are announced", async () => {
    const page = await mount(colorFill('board="RRB/GRR/BBR" allowance="9" jokers="1,2"'));
    await type(page, "k");
    expect(await button(page, "Knight").getAttribute("aria-pressed")).toBe("true");
    await type(page, "g");
    expect(await movesOf(page)).toEqual(["k:G"]);
    expect(await textOf(page, "[role=status]")).toMatch(
      /^Green in Knight Mode\. Move 1 of 9\. \d+% filled\. Jokers fired: 1\.$/,
    );
  });

  test("previews a colour, and draws the mode, the jokers, the symbols and the start", async () => {
    const page = await mount(colorFill('board="RGGB/RRGB/BBYY"'));
    await page.locator("canvas[width]").waitFor();
    const seen = [await pixels(page)];
    const expectNewPicture = async () => {
      await eventually(async () => seen.includes(await pixels(page))).toBe(false);
      seen.push(await pixels(page));
    };
    await button(page, "Green").hover();
    await eventually(() => textOf(page, "[part=notice]")).toBe("Green takes 3 cells.");
    await expectNewPicture();
    await page.mouse.move(0, 0);
    for (const change of [{ start: "1,0" }, { knight: true }, { jokers: "2,2" }, { hideSymbols: true }]) {
      await page.evaluate((change) => void Object.assign(game, change), change);
      await expectNewPicture();
    }
  });

  test("follows a colour that the page's styles change", async () => {
    const page = await mount(colorFill('board="RG" hide-symbols'));
    const colorOfG = () =>
      page
        .locator("canvas")
        .evaluate((canvas: HTMLCanvasElement) => [
          ...canvas.getContext("2d")!.getImageData(canvas.width * 0.75, canvas.height / 2, 1, 1).data,
        ]);
    await eventually(colorOfG).toEqual([0x3c, 0xcf, 0x9e, 255]);
    await page.addStyleTag({ content: "body { --puzzle-color-g: rgb(1 2 3) }" });
    await eventually(colorOfG).toEqual([1, 2, 3, 255]);
  });

  test("the end shows the proved minimum, and goes back to a move that lost ground", async () => {
    const page = await mount(colorFill(LINE));
    await type(page, "g y b");
    await eventually(() => textOf(page, "[role=dialog] dl")).toBe("Your moves3Minimum2");
    expect(await page.locator("[data-lost]").count()).toBe(1);
    await button(page, "Move 2, Yellow: lost 1 move").click();
    expect(await page.evaluate(() => game.save)).toMatchObject({ moves: ["G"], undone: ["Y", "B"] });
  });

  test("a best that is not proved is not called the minimum", async () => {
    const page = await mount(colorFill(LINE));
    await page.evaluate(() => {
      const review = async () => ({ modes: "orthogonal", best: 2, optimal: false, moves: [] });
      Object.assign(game, { solver: { review } });
    });
    await type(page, "g b");
    await eventually(() => textOf(page, "[role=dialog]")).toMatch(
      /^You won! Your moves2Best known2 .* not proved/,
    );
  });

  test("the settings deal a new game, and refused ones lose nothing", async () => {
    const page = await mount(colorFill('seed="1"'));
    const before = await gameOf(page);
    await button(page, "Settings").click();
    const fields = {
      Rows: "6",
      Columns: "7",
      Colours: "3",
      Jokers: "2",
      "Start row": "6",
      "Start column": "1",
      "Moves allowed": "30",
    };
    for (const [label, value] of Object.entries(fields))
      await page.getByRole("spinbutton", { name: label }).fill(value);
    await button(page, "Deal a new game").click();
    expect(await textOf(page, "[role=alert]")).toMatch(/\[6, 1\] is off the board/);
    expect(await gameOf(page)).toEqual(before);

    await page.getByLabel("Start row").fill("5");
    await page.getByLabel("Start row").press("Enter");
    const { setup } = await gameOf(page);
    expect(setup).toMatchObject({ colors: "YBG", start: [5, 1], allowance: 30 });
    expect([setup.board.length, setup.board[0]!.length, setup.jokers.length]).toEqual([6, 7, 2]);
  });

  test("where knight moves cannot win, the hints switch modes and still finish", async () => {
    const page = await mount(colorFill('board="RG/BY" knight'));
    for (let move = 1; move <= 3; move++) {
      await type(page, "h");
      await page.locator(".hinted:focus").waitFor();
      await type(page, "Enter");
    }
    expect((await gameOf(page)).status).toBe("won");
  });
});
