import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { gameOf, mount, movesOf, NEARLY } from "./page.js";

const BOTH = `<color-fill-game board="RGB"></color-fill-game><cogito-game ${NEARLY}></cogito-game>`;
const games = (page: Page) => page.locator("color-fill-game, cogito-game");
const hints = (page: Page) =>
  games(page).evaluateAll((all: (typeof game)[]) => Promise.all(all.map((each) => each.hint())));

describe.skipIf(skipWithoutChromium())("in someone else's page", () => {
  test("games take neither each other's keys nor the page's", async () => {
    const line = '<color-fill-game board="RGBY" style="height: 12rem"></color-fill-game>';
    const page = await mount(
      `<input id="own">${line}${line}<cogito-game style="height: 14rem"></cogito-game>`,
    );
    await page.keyboard.type("g");
    await page.locator("[part=stats]").nth(1).click();
    await page.keyboard.type("gb");
    await page.locator("[part=stats]").nth(2).click();
    await page.keyboard.type("r1");
    await page.locator("#own").pressSequentially("gr2");
    const moves = await games(page).evaluateAll((all: (typeof game)[]) =>
      all.map((each) => each.save!.moves),
    );
    expect(moves).toEqual([[], ["G", "B"], ["R1"]]);

    await page.evaluate(() => [..."GBY"].map((move) => game.play(move)));
    await page.getByRole("dialog").waitFor();
    await page.keyboard.type("!");
    expect(await page.locator("#own").inputValue()).toBe("gr2!");
  });

  test("a solver starts on demand, in a worker, and ends with its element", async () => {
    const page = await mount(BOTH);
    expect(page.workers()).toHaveLength(0);
    expect(await hints(page)).toEqual(["G", "L4"]);
    await eventually(() => page.workers().length).toBe(2);
    await page.evaluate(() => game.remove());
    await eventually(() => page.workers().length).toBe(1);
  });

  test("a board that leaves the page leaves no observer or animation behind", async () => {
    const page = await mount("<color-fill-game></color-fill-game>", { reducedMotion: "no-preference" });
    const left = await page.evaluate(async () => {
      const observers = new Set<ResizeObserver>();
      window.ResizeObserver = class extends ResizeObserver {
        override observe(target: Element) {
          observers.add(this);
          super.observe(target);
        }
        override disconnect() {
          observers.delete(this);
          super.disconnect();
        }
      };
      const element = Object.assign(game, { board: "RGB", speed: 0.001 });
      for (const readonly of [true, false]) await Object.assign(element, { readonly }).updateComplete;
      element.play("G");
      await element.updateComplete;
      const watching = observers.size;
      element.remove();

      const nextFrame = requestAnimationFrame.bind(window);
      let frames = 0;
      window.requestAnimationFrame = () => ++frames;
      await new Promise(nextFrame);
      return { watching, observers: observers.size, frames };
    });
    expect(left).toEqual({ watching: 1, observers: 0, frames: 0 });
  });

  test("Color Fill's saves hold no time, however slowly the page runs", async () => {
    const page = await mount('<color-fill-game board="RGB"></color-fill-game>', {}, (page) =>
      page.evaluate("{ let time = 0; performance.now = () => time++; }"),
    );
    const save = await page.evaluate(() => {
      game.play("G");
      game.restart();
      return JSON.stringify(game.save);
    });
    expect(save).not.toContain("elapsedMs");
  });

  test.each([
    ["has no workers", "delete window.Worker"],
    [
      "forbids workers and WebAssembly",
      `document.head.innerHTML = \`<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'; worker-src 'none'">\``,
    ],
  ])("hints still come where the page %s", async (_, prelude) => {
    const page = await mount(`<script>${prelude}</script>${BOTH}`);
    expect(await hints(page)).toEqual(["G", "L4"]);
  });

  test("a hint for a position that has passed is dropped", async () => {
    const page = await mount(BOTH);
    const late = await page.evaluate(() => {
      const hint = game.hint();
      game.play("G");
      return hint;
    });
    expect([late, await page.locator(".hinted").count()]).toEqual([null, 0]);
  });

  test("a hint gets back the rest of its plan, for as long as the player follows it", async () => {
    const page = await mount('<color-fill-game board="RGBYR"></color-fill-game>');
    const plans = await page.evaluate(async () => {
      const given: unknown[] = [];
      const hint = async (_: unknown, { plan }: { plan?: string[] }) => {
        given.push(plan?.join(""));
        return { move: (plan ?? "G")[0], plan: plan ?? [..."GBYR"] };
      };
      Object.assign(game, { solver: { hint } });
      for (const move of "GYB") {
        await game.hint();
        game.play(move);
      }
      return given;
    });
    expect(plans).toEqual([undefined, "BYR", undefined]);
  });

  test("a game that is moved in the page still gets its allowance", async () => {
    const page = await mount('<color-fill-game size="5x5" allowance="none"></color-fill-game>');
    await page.evaluate(async () => {
      await Object.assign(game, { allowance: undefined, difficulty: "easy" }).updateComplete;
      document.body.append(game);
    });
    await eventually(() => textOf(page, "[part=moves]")).toMatch(/^0 \/ \d+$/);
  });

  test("settings made together deal once, and equal ones not at all", async () => {
    const page = await mount(BOTH);
    const log = await page.evaluate(async () => {
      events.length = 0;
      Object.assign(game, { board: undefined, size: [4, 5], colors: "RGB", seed: 2, allowance: "none" });
      game.play(game.game!.board[0]![0] === "R" ? "G" : "R");
      Object.assign(game, { size: [4, 5], save: structuredClone(game.save) });
      await game.updateComplete;
      return events.map((event) => event.split(" ")[0]);
    });
    expect(log).toEqual(["start", "move"]);
  });

  test("a save comes back with its undone moves, its time and its meta", async () => {
    const page = await mount('<cogito-game level="13" readonly></cogito-game>');
    const { setup } = await gameOf(page);
    const save = {
      version: 3,
      game: "cogito",
      ...setup,
      moves: ["R1"],
      undone: ["U1"],
      elapsedMs: 1234,
      meta: { by: "é" },
    };
    expect(
      await page.evaluate((text) => Object.assign(game, { save: text }).save, JSON.stringify(save)),
    ).toEqual(save);
  });

  test("a bad setting is named, as text, and costs no game in progress", async () => {
    const page = await mount('<color-fill-game size="<img src=x>"></color-fill-game>');
    expect(await textOf(page, "[role=alert]")).toMatch(/^Size must be .*<img src=x>/);
    expect(await page.locator("img").count()).toBe(0);
    await page.evaluate(() => {
      Object.assign(game, { size: undefined, board: "RGB" }).play("G");
      game.save = "{";
    });
    expect(await movesOf(page)).toEqual(["G"]);
    expect(await page.evaluate(() => events)).toEqual([
      "error invalid-size",
      "start playing",
      "move G",
      "error save-not-json",
    ]);
  });

  test("a readonly game has no controls, and moves only by script", async () => {
    const page = await mount('<color-fill-game board="RGB" readonly></color-fill-game>');
    await page.locator("canvas").click();
    await page.keyboard.press("g");
    await page.evaluate(() => game.play("B"));
    expect([await movesOf(page), await page.getByRole("button").count()]).toEqual([["B"], 0]);
  });

  test("a readonly game asks no solver for its allowance, until it can be played", async () => {
    const page = await mount('<color-fill-game size="5x5" seed="1" readonly></color-fill-game>');
    const asked = await page.evaluate(async () => {
      let asked = 0;
      Object.assign(game, { solver: { deal: async () => ({ setup: { par: 6, allowance: 8 + asked++ } }) } });
      game.play(game.game!.board[0]![0] === "R" ? "G" : "R");
      await new Promise(requestAnimationFrame);
      game.readonly = false;
      return asked;
    });
    expect(asked).toBe(0);
    await eventually(() => textOf(page, "[part=moves]")).toBe("1 / 8");
  });

  test("a game that was out of the page for a while still gets its allowance", async () => {
    const page = await mount('<color-fill-game size="5x5" allowance="none"></color-fill-game>');
    await page.evaluate(async () => {
      const element = Object.assign(game, { allowance: undefined, difficulty: "easy" });
      await element.updateComplete;
      element.remove();
      await new Promise(requestAnimationFrame);
      document.body.append(element);
    });
    await eventually(() => textOf(page, "[part=moves]")).toMatch(/^0 \/ \d+$/);
  });

  test.each([
    [
      "color-fill-game",
      "colorFillMessages",
      'board="RGB" jokers="0,2" allowance="9"',
      "settings",
      ["G", "B"],
    ],
    ["cogito-game", "cogitoMessages", NEARLY, "levels", ["L4"]],
  ])("all the text of <%s> comes from its messages", async (name, english, attributes, tool, win) => {
    const page = await mount(`<${name} autofocus ${attributes}></${name}>`);
    await page.evaluate(`{
      const blank = (text) => typeof text === "string" ? "§" : typeof text === "function" ? () => "§"
        : Array.isArray(text) ? text.map(blank) : Object.fromEntries(Object.entries(text).map(([key, each]) => [key, blank(each)]));
      game.messages = blank(Puzzles.${english});
    }`);
    const words = () =>
      page.locator("[part=frame]").evaluate((frame) => {
        const labels = [...frame.querySelectorAll("*")].map(
          (each) => `${each.ariaLabel ?? ""} ${each.getAttribute("title") ?? ""}`,
        );
        return `${frame.textContent} ${labels}`.match(/[a-z]{2,}/gi);
      });
    await page.evaluate(() => game.hint());
    for (const open of [() => page.keyboard.press("?"), () => page.locator(`[part~=${tool}]`).click()]) {
      await open();
      await page.getByRole("dialog").waitFor();
      expect(await words()).toBeNull();
      await page.keyboard.press("Escape");
    }
    await page.evaluate((moves) => moves.map((move) => game.play(move)), win);
    await eventually(() => textOf(page, "[role=dialog] dl")).not.toContain("…");
    expect(await words()).toBeNull();
  });

  test("a panel gives the focus back to the control that opened it", async () => {
    const page = await mount(BOTH);
    await button(page, "Settings").press("Enter");
    await page.locator("[role=dialog]:focus").waitFor();
    await page.keyboard.press("Escape");
    expect(await textOf(page, "button:focus")).toBe("Settings");
  });
});
