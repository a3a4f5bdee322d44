import { loopoverGoal } from "@puzzles/cogito-core";
import { shapes } from "@puzzles/colorfill-core";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { cogito, colorFill, gameOf, mount, movesOf, type } from "./page.js";

const followHints = (page: Page) =>
  page.evaluate(async () => {
    for (let move = await game.hint(); move; move = await game.hint()) game.play(move);
    return game.game!.status;
  });

describe.skipIf(skipWithoutChromium())("a designer's Color Fill", () => {
  test("a hole is not drawn, played or counted, and is read out", async () => {
    const page = await mount(colorFill('board="RG./ЖG."'));
    const canvas = page.locator("canvas[width]");
    const alphaAt = (x: number, y: number) =>
      canvas.evaluate(
        (canvas: HTMLCanvasElement, [x, y]) =>
          canvas.getContext("2d")!.getImageData(canvas.width * x!, canvas.height * y!, 1, 1).data[3],
        [x, y],
      );
    await eventually(() => alphaAt(0.2, 0.75)).toBe(255);
    expect(await alphaAt(0.85, 0.25)).toBe(0);
    const { width, height } = (await canvas.boundingBox())!;
    await canvas.click({ position: { x: width * 0.85, y: height / 4 } });
    expect([await movesOf(page), await page.locator(".error").count()]).toEqual([[], 0]);
    expect([await textOf(page, "[part=filled]"), await textOf(page, "li")]).toEqual([
      "25%",
      "Row 1: R G hole",
    ]);
    await type(page, "g");
    await button(page, "Colour Ж").click();
    expect((await gameOf(page)).status).toBe("won");
  });

  test("with one mode allowed there is no toggle, and moves, hints and the review keep to it", async () => {
    const page = await mount(colorFill('size="4x4" seed="1" allowed-modes="knight" toggling-hints'));
    expect(await button(page, "Knight").count()).toBe(0);
    await type(page, "k");
    await page.locator(".swatch[aria-disabled=false]").first().click();
    await type(page, "u");
    expect(await followHints(page)).toBe("won");
    expect((await movesOf(page)).join()).toMatch(/^(k:.,?)+$/);
    await eventually(() => textOf(page, "[role=dialog]")).toContain("proved, for knight moves");
  });

  test("a target par is dealt by the solver, and a missed one costs no game", async () => {
    const page = await mount(colorFill('size="4x4" seed="1" target-par="5" win-rate="0.9"'));
    await page.evaluate(() => game.updateComplete);
    const dealt = await gameOf(page);
    expect([dealt.setup.par, dealt.setup.allowance! > 5]).toEqual([5, true]);
    await page.evaluate(() => Object.assign(game, { size: "1x2", targetPar: 9 }).updateComplete);
    expect(await gameOf(page)).toEqual(dealt);
    expect(await page.evaluate(() => events)).toEqual(["start playing", "error target-par-missed"]);
  });

  test("Settings offer shapes and modes, and New keeps them", async () => {
    const page = await mount(colorFill('seed="1"'));
    await button(page, "Settings").click();
    await page.getByLabel("Shape").selectOption("Heart");
    await page.getByLabel("Kinds of move").selectOption("Side only");
    await page.getByLabel("No limit").check();
    await button(page, "Deal a new game").click();
    await page.evaluate(() => game.newGame());
    const { setup } = await gameOf(page);
    expect(setup).toMatchObject({ start: shapes.heart.start, allowedModes: "orthogonal", allowance: null });
    expect(setup.board.map((row) => row.replace(/\w/g, "#"))).toEqual(shapes.heart.shape);
    await page.evaluate(() => game.setAttribute("shape", "star"));
    expect((await gameOf(page)).setup.start).toEqual(shapes.star.start);
  });
});

describe.skipIf(skipWithoutChromium())("a designer's Cogito", () => {
  test("lines past 9 are numbered, typed and swiped", async () => {
    const page = await mount(cogito('size="3x12" seed="1"'));
    expect(await page.locator("[part=numbers]").allTextContents()).toEqual(["123", "123456789101112"]);
    await page.keyboard.type("d12");
    await button(page, "Column 10 up").click();
    const { x, y, width, height } = (await page.locator(".board .picture").boundingBox())!;
    await page.mouse.move(x + (width * 10.5) / 12, y + height / 6);
    await page.mouse.down();
    await page.mouse.move(x + (width * 10.5) / 12, y + height * 0.9);
    expect(await movesOf(page)).toEqual(["D12", "U10", "D11"]);
  });

  test("Loopover's pieces all differ, and past Z they are numbered in order", async () => {
    const page = await mount(cogito('goal="loopover" size="6x6"'));
    const pieces = page.locator("[part=objective] .piece");
    expect((await pieces.allTextContents()).map(Number)).toEqual(
      Array.from({ length: 36 }, (_, at) => at + 1),
    );
    expect(
      new Set(await pieces.evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor)))
        .size,
    ).toBe(36);
  });

  test("choosing Loopover keeps the rule", async () => {
    const page = await mount(cogito('rule="5"'));
    await button(page, "Levels").click();
    await button(page, "Free play").click();
    await page.getByRole("combobox", { name: "Objective" }).selectOption("Loopover");
    await button(page, "Deal a new game").click();
    expect((await gameOf(page)).setup).toMatchObject({ rule: 5, goal: loopoverGoal([5, 5]) });
  });

  test("an impossible shortest win is refused in a player's words, also once the form is closed", async () => {
    const page = await mount(cogito('size="2x2" goal="loopover"'));
    await button(page, "Levels").click();
    await button(page, "Free play").click();
    await page.getByLabel("Shortest win").fill("30");
    await page.getByRole("dialog").evaluate((form) => {
      for (const name of ["form button", ".close"]) form.querySelector<HTMLElement>(name)!.click();
    });
    await eventually(() => textOf(page, "[part=notice]")).toBe(
      "No board was found whose shortest win is 30. Try a smaller number.",
    );
  });

  test("free play names a refusal plainly, and deals Loopover to a par", async () => {
    const page = await mount(cogito('level="2"'));
    await button(page, "Levels").click();
    await button(page, "Free play").click();
    await page.getByRole("combobox", { name: "Objective" }).selectOption("Loopover");
    await page.getByLabel("Rows", { exact: true }).fill("9");
    await page.getByLabel("Shortest win").press("Enter");
    expect(await textOf(page, "[role=alert]")).toMatch(/^Loopover has at most 36 pieces/);
    for (const [name, value] of Object.entries({ Rows: "2", Columns: "3", "Shortest win": "3" }))
      await page.getByRole("spinbutton", { name }).fill(value);
    expect(await page.getByRole("alert").count()).toBe(0);
    await button(page, "Deal a new game").click();
    await eventually(() => textOf(page, "[part=par]")).toBe("3");
    expect((await gameOf(page)).setup).toMatchObject({ rule: 1, goal: ["ABC", "DEF"] });
    expect(await followHints(page)).toBe("won");
    expect(await page.evaluate(() => game.settings)).toMatchObject({
      goal: "loopover",
      size: [2, 3],
      targetPar: 3,
    });
  });
});
