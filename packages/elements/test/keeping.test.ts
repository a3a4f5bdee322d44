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

  test.each(["g b", "g b y r"])(
    "the game is offered back after Restart and another move: %s",
    async (keys) => {
      const page = await mount(colorFill('board="RGBYR"'));
      await type(page, keys);
      const moves = await movesOf(page);
      await page.evaluate(() => game.restart());
      await type(page, "y");
      await offer(page).click();
      expect(await movesOf(page)).toEqual(moves);
    },
  );

  test("a hint is a change worth storing, and marks the win until one without help outranks it", async () => {
    const page = await mount(cogito(NEARLY));
    const [first, stored] = await page.evaluate(async () => {
      const first = game.save!;
      let stored: unknown;
      game.addEventListener("puzzle-change", ({ detail }) => (stored ??= detail.save.help));
      game.play((await game.hint())!);
      return [first, stored] as const;
    });
    expect(stored).toEqual({ hints: 1, undos: 0, restarts: 0 });
    expect(await textOf(page, "[part=helped]")).toBe("Won with help.");
    expect(await textOf(page, "[part=personal-best]")).toMatch(/1 move, .*with help\.$/);
    await page.evaluate((save) => Object.assign(game, { save }).updateComplete, first);
    await page.keyboard.type("r1l4");
    expect(await textOf(page, "[part=personal-best]")).toMatch(/^A new record! .* 2 moves, in [\d:]+\.$/);
    expect(await page.locator("[part=helped]").count()).toBe(0);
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
      await Object.assign(game, { solver, difficulty: "easy", allowedModes: "any" }).updateComplete;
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
    await page.evaluate(
      () => void Object.assign(game, { save: { ...game.save, moves: ["L4"], shared: true } }).game,
    );
    await type(page, "Control+z Control+y");
    expect([(await gameOf(page)).status, await page.evaluate(() => game.bests)]).toEqual(["won", {}]);
  });

  test("where no win fits the limit, a first hint says how far to undo", async () => {
    const page = await mount(colorFill('board="RGBY" allowance="3"'));
    await type(page, "b y h");
    await eventually(() => textOf(page, "[part=notice]")).toBe(
      "Undo 2 moves: the game cannot be won from here.",
    );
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
