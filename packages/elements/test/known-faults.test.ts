import { createGame } from "@puzzles/colorfill-core";
import { solve } from "@puzzles/colorfill-core/solver";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { colorFill, gameOf, LINE, mount, type } from "./page.js";

// Two more are tested beside their code: colours in palette.test.ts, and shared settings in the demo's links.
describe.skipIf(skipWithoutChromium())("the faults that players report of other flood games", () => {
  test.each(["normal", "perfect"])("a dealt board can be won in its allowance: %s", async (difficulty) => {
    const page = await mount(colorFill(`size="12x12" colors="6" seed="3" difficulty="${difficulty}"`));
    await eventually(() => textOf(page, "[part=moves]")).toMatch(/^0 \/ \d+$/);
    const dealt = await gameOf(page);
    expect(solve(dealt).winnable).toBe("yes");
    expect(dealt.setup.allowance === dealt.setup.par).toBe(difficulty === "perfect");
  });

  test("a default allowance that is too small is raised", async () => {
    const page = await mount(colorFill('seed="1"'));
    await page.evaluate(() => {
      Object.assign(game, { solver: { deal: async () => ({ setup: { par: 22, allowance: 28 } }) } });
      game.play("k:R");
    });
    await eventually(() => textOf(page, "[part=moves]")).toBe("1 / 28");
  });

  test("an allowance that comes late does not end the game", async () => {
    const page = await mount(colorFill(LINE));
    await page.evaluate(() => {
      Object.assign(game, {
        difficulty: "perfect",
        solver: { deal: async () => ({ setup: { par: 2, allowance: 2 } }) },
      });
      for (const move of "YRG") game.play(move);
    });
    await eventually(() => textOf(page, "[part=moves]")).toBe("3 / 4");
  });

  test("a chosen allowance that is too small is pointed out", async () => {
    const page = await mount(colorFill(`${LINE} allowance="1"`));
    await button(page, "Allow 2 moves").click();
    await type(page, "g b");
    expect((await gameOf(page)).status).toBe("won");
  });

  test("the minimum cannot be beaten: it counts Knight Mode once that was used", async () => {
    const dealt = createGame({ seed: 1 });
    const [side, both] = [solve(dealt), solve(dealt, { modes: "both" })];
    if (side.status !== "solved" || both.status !== "solved") throw new Error("unsolved");
    expect(both.cost).toBeLessThan(side.cost);
    const page = await mount(colorFill('seed="1"'));
    await page.evaluate((moves) => moves.map((move) => game.play(move)), both.moves);
    await eventually(() => textOf(page, "[role=dialog] dl")).toMatch(
      new RegExp(`^Your moves${both.cost}\\D+${both.cost}$`),
    );
  });

  test("a win on the last move is a win", async () => {
    const page = await mount(colorFill(`${LINE} allowance="2"`));
    await type(page, "g b");
    await eventually(() => textOf(page, "h2")).toBe("You won, perfectly!");
  });

  test("a lost game stays lost, until it is undone", async () => {
    const page = await mount(colorFill(`${LINE} allowance="2"`));
    await type(page, "y g b");
    await page.locator("[part=review]").waitFor();
    expect(await textOf(page, "h2")).toBe("Out of moves");
    await type(page, "Escape b");
    await button(page, "Blue").click({ force: true });
    expect(await page.evaluate(() => events)).toEqual(["start playing", "move Y", "move G", "end lost"]);
    await type(page, "u Control+z Control+y Backspace g b");
    expect((await gameOf(page)).status).toBe("won");
  });

  test("no board starts solved, even where half of them would", async () => {
    const page = await mount(colorFill('size="1x2" colors="2" allowance="none"'));
    await page.evaluate(() => Array.from({ length: 40 }, () => [game.newGame(), game.game]));
    expect(await page.evaluate(() => events)).toEqual(Array(41).fill("start playing"));
  });
});
