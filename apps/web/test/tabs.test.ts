import { createHistory, toSave } from "@puzzles/cogito-core";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { element, type Game, go, saveOf, storedText, visit } from "./app.js";

const KEY = "puzzles.cogito";
const FIRST = "#/cogito?level=1&seed=1";
const OTHER = "#/cogito?level=2&seed=1";
const SEVEN = ["R1", "R2", "D1", "D2", "D3", "D4", "D5"];

const play = (page: Page, ...moves: string[]) =>
  element(page).evaluate((game: Game, moves) => {
    for (const move of moves) game.play(move);
  }, moves);
const movesOf = async (page: Page) => (await saveOf(page)).moves;
const storedMoves = async (page: Page) => JSON.parse((await storedText(page, KEY)) ?? "{}").save?.moves;
const linkedMoves = (page: Page) =>
  JSON.parse(Buffer.from(page.url().split("save=")[1]!, "base64url").toString()).moves;

async function openBeside(page: Page, hash: string) {
  const other = await page.context().newPage();
  await go(other, hash);
  return other;
}

async function bringBack(page: Page, moves: string[]) {
  await button(page, "Bring it back").click();
  await eventually(() => movesOf(page)).toEqual(moves);
}

describe.skipIf(skipWithoutChromium())("two tabs", () => {
  test("one that nobody played in writes over nothing when it is left, closed or reloaded", async () => {
    const first = await visit(FIRST);
    await play(first, ...SEVEN.slice(0, 2));
    const [closed, reloaded, second] = [
      await openBeside(first, "#/cogito"),
      await openBeside(first, "#/cogito"),
      await openBeside(first, "#/cogito"),
    ];
    await play(second, ...SEVEN.slice(2));
    await second.close({ runBeforeUnload: true });
    await eventually(() => textOf(first, ".offer")).toContain("level 1, 7 moves");

    await closed.keyboard.press("m");
    await closed.close({ runBeforeUnload: true });
    await go(first, "#/");
    await reloaded.reload();
    expect([await movesOf(reloaded), await storedMoves(reloaded)]).toEqual([SEVEN, SEVEN]);
  });

  test("a link that was opened first, and only looked at, writes over nothing", async () => {
    const looking = await visit(OTHER);
    const playing = await openBeside(looking, FIRST);
    await play(playing, ...SEVEN);
    await eventually(() => storedMoves(looking)).toEqual(SEVEN);
    for (const hash of ["#/", OTHER]) await go(looking, hash);
    await looking.reload();
    expect([(await saveOf(looking)).level, await storedMoves(looking)]).toEqual([2, SEVEN]);
  });

  test("two that both played lose neither game", async () => {
    const first = await visit(FIRST);
    await play(first, "R1");
    const second = await openBeside(first, "#/cogito");
    for (const [page, other, moves] of [
      [first, second, ["R1", "R2"]],
      [second, first, ["R1", "D1"]],
      [first, second, ["R1", "R2", "R3"]],
    ] as const) {
      await play(page, moves.at(-1)!);
      await eventually(() => storedMoves(other)).toEqual(moves);
    }
    await second.reload();
    expect(await movesOf(second)).toEqual(["R1", "D1"]);
    await first.close();
    await go(second, "#/cogito");
    expect(await movesOf(second)).toEqual(["R1", "R2", "R3"]);
    await bringBack(second, ["R1", "D1"]);
    await bringBack(second, ["R1", "R2", "R3"]);
  });
});

describe.skipIf(skipWithoutChromium())("a line of moves", () => {
  test.each(["restart", "undo"] as const)(
    "that one tab shows outlasts %s and a move in another",
    async (way) => {
      const first = await visit(FIRST);
      await play(first, ...SEVEN);
      const second = await openBeside(first, "#/cogito");
      await element(second).evaluate((game: Game, way) => game[way](), way);
      await play(second, "L9");
      await eventually(async () => (await storedMoves(first)).at(-1)).toBe("L9");
      await first.reload();
      expect(await movesOf(first)).toEqual(SEVEN);
      await first.close();
      await second.reload();
      await bringBack(second, SEVEN);
    },
  );

  test("that a restart left is offered back after a reload", async () => {
    const page = await visit(FIRST);
    await play(page, ...SEVEN);
    await button(page, "Restart").click();
    await page.reload();
    await play(page, "L9");
    await bringBack(page, SEVEN);
  });

  test("is kept, however many there are, with a picture of its own, until it is deleted", async () => {
    const page = await visit(FIRST);
    await element(page).evaluate((game: Game) => {
      for (let count = 0; count < 25; count++) {
        game.newGame();
        game.play("R5");
      }
    });
    await go(page, "#/cogito/open");
    const pictures = () =>
      page
        .locator(".saved .board-picture")
        .evaluateAll((all) => all.map((each) => each.innerHTML.match(/ d="[^"]+/)![0]));
    const before = await pictures();
    expect(new Set(before).size).toBe(25);
    await button(page, /^Delete/)
      .nth(3)
      .click();
    await button(page, /^Restore/).click();
    await button(page, /^Delete/)
      .nth(0)
      .click();
    await page.reload();
    await eventually(pictures).toEqual(before.slice(1));
  });
});

describe.skipIf(skipWithoutChromium())("a game that is replaced", () => {
  const REPLACEMENTS: Record<string, (page: Page) => Promise<unknown>> = {
    "going Back": async (page) => {
      await page.goBack();
      await eventually(async () => (await saveOf(page)).level).toBe(3);
    },
    "going from Watch to Play": async (page) => {
      await go(page, "#/cogito/watch?level=2&seed=1&solution=");
      await page.getByRole("link", { name: "Play", exact: true }).click();
      await button(page, "Hint").waitFor();
    },
    "a link": (page) => go(page, OTHER),
    Open: async (page) => {
      await go(page, "#/cogito/open");
      await page.getByRole("textbox").fill(JSON.stringify(toSave(createHistory({ level: 2 }))));
      await button(page, "Open").click();
    },
    New: (page) => element(page).evaluate((game: Game) => game.newGame()),
    "the picker": async (page) => {
      await button(page, "Levels").click();
      await page.locator(".level").nth(1).click();
    },
  };

  test.each(Object.keys(REPLACEMENTS))("by %s is offered back, also after a reload", async (way) => {
    const page = await visit("#/cogito?level=3&seed=1");
    await go(page, FIRST);
    await play(page, ...SEVEN);
    await REPLACEMENTS[way]!(page);
    await button(page, /^(Bring it back|Back to your previous game)$/).waitFor();
    await play(page, "L1");
    expect(await storedMoves(page)).toEqual(["L1"]);
    await page.reload();
    await bringBack(page, SEVEN);
  });

  test("stays listed under Open once its offer is dismissed", async () => {
    const page = await visit(FIRST);
    await play(page, ...SEVEN);
    await go(page, OTHER);
    await play(page, "L1");
    await button(page, "Dismiss").click();
    await page.reload();
    expect([await movesOf(page), await page.locator(".offer").count()]).toEqual([["L1"], 0]);
    await go(page, "#/cogito/open");
    await button(page, "Go on with level 1, 7 moves").click();
    await eventually(() => movesOf(page)).toEqual(SEVEN);
  });
});

describe.skipIf(skipWithoutChromium())("the address", () => {
  const MANY = Array.from({ length: 400 }, (_, index) => SEVEN[index % 7]!);

  test("keeps up with hundreds of quick moves", async () => {
    const page = await visit(FIRST);
    await play(page, ...MANY);
    await eventually(() => linkedMoves(page)).toEqual(MANY);
  });

  test("gives way to the game where it is stale", async () => {
    const page = await visit(FIRST);
    await play(page, ...SEVEN);
    await page.evaluate(() => {
      history.replaceState = () => {};
    });
    await element(page).evaluate((game: Game) => game.undo());
    await play(page, "L1", "L2");
    expect(linkedMoves(page)).toEqual(SEVEN);
    await page.reload();
    expect(await movesOf(page)).toEqual([...SEVEN.slice(0, -1), "L1", "L2"]);
  });
});

describe.skipIf(skipWithoutChromium())("a personal best", () => {
  const { goal } = createHistory({ level: 1 }).game.setup;
  const board = goal.map((row, index) => (index === 3 ? ".....###." : row));
  const linkAfter = (...moves: string[]) => {
    const save = JSON.stringify(toSave(createHistory({ level: 1, board }, moves)));
    return `#/cogito?save=${Buffer.from(save).toString("base64url")}`;
  };
  const bestOf = async (page: Page) =>
    JSON.parse((await storedText(page, "puzzles.progress")) ?? "{}").bests?.[1];
  const best = (moves: number) => ({ moves, elapsedMs: expect.any(Number) });

  test("is not set by undo and redo on someone else's win, but by one's own", async () => {
    const page = await visit(linkAfter("L4", "L4"));
    await page.keyboard.press("Control+z");
    await page.reload();
    await element(page).evaluate((game: Game) => game.redo());
    expect([await movesOf(page), await bestOf(page)]).toEqual([["L4", "L4"], undefined]);
    await element(page).evaluate((game: Game) => game.restart());
    await play(page, "R1", "L4", "L4");
    expect(await bestOf(page)).toEqual(best(3));
  });

  test("in someone else's link is helped, also after a reload, and an unhelped one outranks it", async () => {
    const page = await visit(linkAfter("L4"));
    await page.reload();
    await play(page, "L4");
    expect(await bestOf(page)).toEqual({ ...best(2), helped: true });
    await go(page, linkAfter());
    await play(page, "R1", "L4", "L4");
    expect(await bestOf(page)).toEqual(best(3));
  });

  test("stays helped by a hint over a reload, and does not beat one that an earlier release stored", async () => {
    const progress = { version: 1, bests: { 1: { moves: 9, elapsedMs: 5000 } } };
    const page = await visit(linkAfter(), {}, { "puzzles.progress": JSON.stringify(progress) });
    await element(page).evaluate((game: Game) => game.hint());
    await page.reload();
    await play(page, "L4", "L4");
    expect(await bestOf(page)).toEqual(progress.bests[1]);
  });

  test("is set by making one's own stored win shorter, after a reload", async () => {
    const page = await visit(linkAfter());
    await play(page, "L4", "R1", "R1", "L4");
    await page.reload();
    await element(page).evaluate((game: Game) => [game.undo(), game.undo(), game.undo()]);
    await play(page, "L4");
    expect(await bestOf(page)).toEqual(best(2));
  });
});
