import { settings as cogitoSettings } from "@puzzles/cogito-core/settings";
import { createGame } from "@puzzles/colorfill-core";
import { settings as colorFillSettings } from "@puzzles/colorfill-core/settings";
import { kebabCase } from "@puzzles/kit/settings";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { cogito, colorFill, gameOf, mount } from "./page.js";

const field = (page: Page, name: string) => page.getByRole("spinbutton", { name });
const set = (page: Page, settings: object) =>
  page.evaluate((settings) => Object.assign(game, settings).game?.setup, settings);

describe.skipIf(skipWithoutChromium())("the settings are the core's", () => {
  test("each of a table is an attribute, and deals what the core deals", async () => {
    const page = await mount(
      colorFill('size="5x7" colors="012" start="1,0" jokers="0,1;1,1" allowance="9" seed="4"'),
    );
    const jokers = [
      [0, 1],
      [1, 1],
    ] as const;
    // The solver may already have added the par.
    expect(await gameOf(page)).toMatchObject(
      createGame({ size: [5, 7], colors: "012", start: [1, 0], jokers, allowance: 9, seed: 4 }),
    );
    for (const [tag, table] of [
      ["color-fill-game", colorFillSettings],
      ["cogito-game", cogitoSettings],
    ] as const) {
      expect(await page.evaluate(`customElements.get("${tag}").observedAttributes`)).toEqual(
        expect.arrayContaining(Object.keys(table).map(kebabCase)),
      );
    }
  });

  test.each([
    'allowance="30" difficulty="perfect"',
    'allowance="none" win-rate="0.5"',
    'difficulty="easy" win-rate="0.5" target-par="3"',
  ])("two ways to limit the moves are refused: %s", async (attributes) => {
    const page = await mount(colorFill(`size="4x4" ${attributes}`));
    await eventually(() => page.evaluate(() => events)).toEqual(["error conflicting-options"]);
  });

  test("a shape wins over a size, and a size of one number is refused in plain words", async () => {
    const page = await mount(colorFill('size="4x4" shape="heart" allowance="none"'));
    expect((await gameOf(page)).board.join("")).toContain(".");
    await set(page, { shape: "", size: "4" });
    expect(await textOf(page, "[part=notice]")).toMatch(/^Size must be two whole numbers/);
  });

  test("what the player chose gives way to the page's next setting", async () => {
    const page = await mount(colorFill('board="RGB"'));
    await button(page, "New").click();
    expect(await page.evaluate(() => game.allowance)).toBe("none");
    await set(page, { difficulty: "perfect" });
    await eventually(() => textOf(page, "[part=moves]")).toMatch(/^0 \/ \d$/);
    expect(await page.evaluate(() => events.join())).not.toContain("error");
  });

  test.each([
    ['difficulty="perfect"', 0],
    ['difficulty="perfect" knight', 1],
    ['difficulty="perfect" allowed-modes="any"', 1],
    ["", 1],
  ])("a difficulty takes Knight Mode away, unless that is asked for: %j", async (attributes, toggles) => {
    const page = await mount(colorFill(`size="5x5" ${attributes}`));
    expect(await button(page, "Knight").count()).toBe(toggles);
    await button(page, "New").click();
    expect(await button(page, "Knight").count()).toBe(toggles);
  });

  test("a large board that is stored and opened again does not choose a difficulty for the next", async () => {
    const first = await mount(colorFill('size="12x12"'));
    await eventually(() => textOf(first, "[part=moves]")).toMatch(/^0 \/ \d+$/);
    const page = await mount(colorFill(""));
    await set(page, await first.evaluate(() => ({ ...game.settings, save: game.save })));
    await button(page, "Settings").click();
    await field(page, "Rows").fill("20");
    await field(page, "Columns").fill("10");
    await button(page, "Deal a new game").click();
    expect((await gameOf(page)).setup.allowance).toBe(21);
  });

  test("a save with neither par nor limit gets the page's difficulty", async () => {
    const page = await mount(colorFill('size="2x2" difficulty="perfect"'));
    await set(page, { save: '{"version":1,"board":["RGB"]}' });
    await eventually(() => textOf(page, "[part=moves]")).toBe("0 / 2");
  });

  test.each([
    ['difficulty="brutal"', "invalid-difficulty"],
    ['difficulty="easy" win-rate="0.5"', "conflicting-options"],
  ])("a bad difficulty for such a save is reported, and the save is played: %s", async (attributes, code) => {
    const page = await mount(colorFill(`${attributes} save='{"version":1,"board":["RGB"]}'`));
    expect(await page.evaluate(() => events)).toEqual(["start playing", `error ${code}`]);
  });

  test("in the form, a field empties those that conflict with it, and the untouched keep their values", async () => {
    const page = await mount(colorFill('size="4x4" colors="OPR" allowance="9"'));
    await button(page, "Settings").click();
    await page.getByLabel("Difficulty").selectOption("Easy");
    expect(await field(page, "Moves allowed").inputValue()).toBe("");
    await field(page, "Share of wins").pressSequentially("7.5");
    expect(await page.getByLabel("Difficulty").inputValue()).toBe("");
    await button(page, "Deal a new game").click();
    expect(await page.evaluate(() => game.settings)).toEqual({
      size: [4, 4],
      colors: "OPR",
      jokers: 0,
      winRate: 0.075,
    });
  });

  test("every new Loopover is fully shuffled, so some are odd", async () => {
    const page = await mount(cogito('goal="loopover" size="4x4" seed="1"'));
    const boards = await page.evaluate(() =>
      Array.from({ length: 40 }, () => {
        game.newGame();
        return game.game!.board.join("");
      }),
    );
    const parityOf = (board: string) =>
      [...board].flatMap((piece, at) => [...board.slice(at)].filter((later) => later < piece)).length % 2;
    expect(new Set(boards.map(parityOf))).toEqual(new Set([0, 1]));
  });
});
