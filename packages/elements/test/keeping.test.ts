import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { cogito, colorFill, gameOf, LINE, mount, movesOf, NEARLY, type } from "./page.js";

const offer = (page: Page) => button(page, "Back to your previous game");

describe.skipIf(skipWithoutChromium())("nothing that a player made is lost", () => {
  test("Restart keeps redo, and New, a setting and a save each offer the game back", async () => {
    const page = await mount(colorFill('board="RGBYR"'));
    await type(page, "g b");
    await button(page, "Restart").click();
    await type(page, "Control+y Control+y");
    const before = await page.evaluate(() => [game.save, game.board]);
    expect([await movesOf(page), await offer(page).count()]).toEqual([["G", "B"], 0]);
    for (const replace of [
      () => button(page, "New").dblclick(),
      () => page.evaluate(() => game.setAttribute("board", "RG")),
      () => page.evaluate(() => void Object.assign(game, { save: '{"version":1,"board":["GB"]}' })),
    ]) {
      await replace();
      expect(await movesOf(page)).toEqual([]);
      await offer(page).click();
      expect(await page.evaluate(() => [game.save, game.board])).toEqual(before);
    }
  });

  test("a later save of the same game replaces nothing", async () => {
    const page = await mount(colorFill('board="RGBYR"'));
    await type(page, "g");
    await page.evaluate(() => void Object.assign(game, { save: { ...game.save, moves: ["G", "B"] } }));
    expect([await movesOf(page), await offer(page).count()]).toEqual([["G", "B"], 0]);
  });

  test("the picker leaves the current level as it is, and offers it back from another", async () => {
    const page = await mount(cogito('level="13"'));
    await page.keyboard.type("r5");
    for (const level of [13, 2]) {
      expect(await movesOf(page)).toEqual(["R5"]);
      await button(page, "Levels").click();
      await button(page, `Level ${level}`).click();
    }
    await offer(page).waitFor();
    await page.evaluate(() => game.reopen());
    expect(await page.evaluate(() => [game.level, game.save!.moves])).toEqual(["13", ["R5"]]);
  });

  test("each change tells its cause", async () => {
    const page = await mount(colorFill(LINE));
    const causes = await page.evaluate(async () => {
      const causes: unknown[] = [];
      game.addEventListener("puzzle-change", ({ detail }) => causes.push(detail.cause));
      const solver = { deal: async () => ({ setup: { par: 2, allowance: 3 } }) };
      await Object.assign(game, { solver, difficulty: "easy" }).updateComplete;
      while (game.game!.setup.par === undefined) await new Promise(requestAnimationFrame);
      game.play("G");
      game.dispatchEvent(new KeyboardEvent("keydown", { key: "k" }));
      game.newGame();
      game.reopen();
      return causes;
    });
    expect(causes).toEqual(["open", "fit", "move", "choice", "new", "new"]);
  });

  test("undo and redo on someone else's won game set no best", async () => {
    const page = await mount(cogito(NEARLY));
    await page.evaluate(() => void Object.assign(game, { save: { ...game.save, moves: ["L4"] } }).game);
    await type(page, "Control+z Control+y");
    expect([(await gameOf(page)).status, await page.evaluate(() => game.bests)]).toEqual(["won", {}]);
  });

  test("a hint advises undo after a slip, and Enter takes the advice", async () => {
    const page = await mount(colorFill(`${LINE} allowance="2"`));
    await page.evaluate(() => game.hint());
    await type(page, "y h");
    await eventually(() => textOf(page, ".hinted:focus")).toBe("Undo");
    expect(await textOf(page, "[part=notice]")).toMatch(/^Undo 1 move/);
    await type(page, "Enter");
    expect(await movesOf(page)).toEqual([]);
  });
});
