import { describeLevel } from "@puzzles/cogito-core";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { element, followHintsByKey, type Game, gameOf, go, PHONE, saveOf, visit } from "./app.js";

async function followHintsByTouch(page: Page) {
  for (let game = await gameOf(page); game.status === "playing"; game = await gameOf(page)) {
    await button(page, "Hint").tap();
    await page.locator(".hinted").tap();
    await eventually(async () => (await gameOf(page)).moveCount).toBe(game.moveCount + 1);
  }
}

async function tabTo(page: Page, name: string) {
  const target = page.getByRole("link", { name }).and(page.locator(":focus"));
  for (let presses = 0; presses < 20 && (await target.count()) === 0; presses++)
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.locator("[part=frame]:focus").waitFor();
}

describe.skipIf(skipWithoutChromium())("Color Fill", () => {
  test("is won by hints, from the menu, by keyboard alone", async () => {
    const page = await visit("");
    await tabTo(page, "Play Color Fill");
    await followHintsByKey(page);
    expect(await textOf(page, "[role=dialog] h2")).toMatch(/^You won/);
    expect(await textOf(page, "[role=status]")).toMatch(/100% filled\. You won!$/);
  });

  test("is won by hints in Knight Mode, with jokers", async () => {
    const page = await visit("#/colorfill?size=9x9&jokers=8&seed=2&allowance=none");
    await page.keyboard.press("k");
    await followHintsByKey(page);
    const { status, jokers } = await gameOf(page);
    expect([status, jokers.length < 8]).toEqual(["won", true]);
    expect((await saveOf(page)).moves.join()).toMatch(/^(k:.,?)+$/);
    await eventually(() => textOf(page, "[role=dialog]")).toContain("knight moves");
  });

  test("is lost when the moves run out, and can be tried again", async () => {
    const page = await visit("#/colorfill?seed=1");
    const first = (await gameOf(page)).board[0]![0]!;
    await page.keyboard.type((first === "Y" ? "by" : "yb").repeat(12));
    expect([await textOf(page, "[role=dialog] h2"), await textOf(page, "[part=moves]")]).toEqual([
      "Out of moves",
      "21 / 21",
    ]);
    await button(page, "Try again").click();
    expect(await textOf(page, "[part=moves]")).toBe("0 / 21");
  });

  test("takes the keys after a click on blank space", async () => {
    const page = await visit("#/colorfill?board=RGB");
    await page.locator("header h1").click();
    await page.keyboard.press("g");
    expect((await saveOf(page)).moves).toEqual(["G"]);
  });

  test("is played by touch, on cells and buttons", async () => {
    const page = await visit("#/colorfill?board=RGB/GYB/BBY", PHONE);
    await page.locator("canvas").tap();
    await eventually(async () => (await saveOf(page)).moves).toEqual(["Y"]);
    await followHintsByTouch(page);
    expect((await gameOf(page)).status).toBe("won");
  });
});

describe.skipIf(skipWithoutChromium())("Cogito", () => {
  test("levels 1 to 13 are won in turn: the rules cycle, and the objective changes", async () => {
    const page = await visit("#/cogito?seed=1");
    const seen = [];
    for (let level = 1; level <= 13; level++) {
      const { rule, goal } = (await gameOf(page)).setup;
      seen.push([rule, goal, await textOf(page, ".name"), await textOf(page, "[part=mysterious-number]")]);
      // Pressed from within the page: over a hundred round trips would only add time.
      await element(page).evaluate(async (game: Game) => {
        while (game.game!.status === "playing") {
          await game.hint();
          await game.updateComplete;
          game.shadowRoot!.querySelector<HTMLElement>(".hinted")!.click();
        }
      });
      expect(await textOf(page, "[role=dialog] h2")).toBe(`Level ${level} solved!`);
      await page.keyboard.press("Enter");
    }
    const [first, second] = [describeLevel(1), describeLevel(13)];
    expect(second.goal).not.toEqual(first.goal);
    expect(seen).toEqual([
      ...Array.from({ length: 12 }, (_, index) => [index + 1, first.goal, first.name, `${30 + 5 * index}`]),
      [1, second.goal, second.name, "90"],
    ]);

    await page.reload();
    await go(page, "#/cogito");
    await button(page, "Levels").click();
    expect([await textOf(page, "[part=level]"), await page.locator(".level.helped").count()]).toEqual([
      "14",
      13,
    ]);
  });

  test("is played from the menu by keyboard alone", async () => {
    const page = await visit("");
    await tabTo(page, "Play Cogito");
    for (const key of ["ArrowDown", "ArrowLeft", "Enter", "d", "9", "Backspace"])
      await page.keyboard.press(key);
    expect(await saveOf(page)).toMatchObject({ moves: ["L1"], undone: ["D9"] });
    await followHintsByKey(page);
    expect(await textOf(page, "button:focus")).toBe("Next level");
  });

  test("is played by touch, by swipes and arrows", async () => {
    const page = await visit("#/cogito?seed=1", PHONE);
    const { x, y, width } = (await page.locator(".board .picture").boundingBox())!;
    const input = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...cells: number[][]) =>
      input.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: cells.map(([row, column]) => ({
          x: x + ((column! - 0.5) * width) / 9,
          y: y + ((row! - 0.5) * width) / 9,
        })),
      });
    for (const [from, ...path] of [
      [
        [2, 3],
        [2, 5],
        [2, 7],
      ],
      [
        [6, 8],
        [4, 8],
      ],
    ]) {
      await touch("touchStart", from!);
      for (const cell of path) await touch("touchMove", cell);
      await touch("touchEnd");
    }
    await eventually(async () => (await saveOf(page)).moves).toEqual(["R2", "U8"]);
    await followHintsByTouch(page);
    await button(page, "Next level").tap();
    await eventually(() => textOf(page, "[part=level]")).toBe("2");
  });
});
