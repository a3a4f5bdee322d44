import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { element, type Game, gameOf, go, saveOf, storedText, visit } from "./app.js";
import links from "./fixtures/links-v1.json" with { type: "json" };
import linksV2 from "./fixtures/links-v2.json" with { type: "json" };
import linksV3 from "./fixtures/links-v3.json" with { type: "json" };
import settingsLinks from "./fixtures/settings-links-v2.json" with { type: "json" };
import storage from "./fixtures/storage-v1.json" with { type: "json" };
import storageV2 from "./fixtures/storage-v2.json" with { type: "json" };
import storageV3 from "./fixtures/storage-v3.json" with { type: "json" };

const STORED = Object.fromEntries(
  Object.entries(storage).map(([key, value]) => [key, JSON.stringify(value)]),
);
const MARKUP = "<img src=x>";
const encode = (text: string) => Buffer.from(text).toString("base64url");
const propertiesOf = (game: Game, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, game[name as keyof Game]]));

const fittedSetupOf = (page) =>
  element(page).evaluate(async (game) => {
    await game.updateComplete;
    await game.session.ready;
    return game.game.setup;
  });

describe.skipIf(skipWithoutChromium())("links", () => {
  test.each([
    [1, links],
    [2, linksV2],
    [3, linksV3],
  ])("every link of version %i opens, and is written as version 3", async (_, all) => {
    const page = await visit("");
    for (const { link, game, element: properties } of all) {
      await go(page, link);
      await eventually(() => gameOf(page)).toMatchObject(game);
      expect(await element(page).evaluate(propertiesOf, Object.keys(properties))).toMatchObject(properties);
      if (!link.includes("solution=")) await eventually(() => page.url()).toContain("?v=3&");
    }
  });

  // The fixture holds what the last release to write version 2 dealt, once its solver had set the move limit.
  test("every old link that holds only settings deals the same board, move limit and allowed moves", async () => {
    const page = await visit("");
    for (const { link, setup } of settingsLinks) {
      await go(page, link);
      const { par, allowedModes, ...dealt } = await fittedSetupOf(page);
      expect({ ...dealt, allowedModes: allowedModes ?? "any" }, link).toEqual({
        allowedModes: "any",
        ...setup,
      });
    }
  });

  test("an old link to Watch with an empty solution starts no search", async () => {
    const page = await visit("#/colorfill/watch?v=2&size=4x4&seed=1&solution=");
    expect(await textOf(page, ".report h2")).toBe("The moves from the link");
  });

  test("an old link to Cogito may name modes, which it has not", async () => {
    const page = await visit("#/cogito/watch?level=3&modes=both&solution=");
    expect((await saveOf(page)).level).toBe(3);
  });

  test("in a link of version 3, a difficulty names the modes, and two ways to a limit are refused", async () => {
    const page = await visit("#/colorfill?v=3&size=8x8&colors=5&seed=1&difficulty=perfect");
    expect(await fittedSetupOf(page)).toMatchObject({ allowedModes: "orthogonal", allowance: 10 });
    await go(page, "#/colorfill?v=3&allowance=30&difficulty=perfect");
    expect(await textOf(page, "[role=alert] .error")).toMatch(/difficulty.*allowance/i);
  });

  test("a shared link holds the position and every setting, also for the next deal", async () => {
    const page = await visit("#/colorfill?size=7x9&colors=OPRB&start=3,4&jokers=3&difficulty=perfect&seed=5");
    await eventually(() => textOf(page, "[part=moves]")).toMatch(/^0 \/ \d+$/);
    await page.keyboard.type("k1234u");
    await button(page, "Share").click();
    const friend = await visit(new URL(await page.getByRole("textbox").inputValue()).hash);
    const names = ["save", "knight", "settings"];
    const own = await element(page).evaluate(propertiesOf, names);
    expect(await element(friend).evaluate(propertiesOf, names)).toEqual({
      ...own,
      save: { ...own.save, shared: true },
    });
    expect(await element(friend).evaluate((game: Game) => game.settings.difficulty)).toBe("perfect");
  });

  test("a damaged link names its cause, as text, and costs no game", async () => {
    const page = await visit("", {}, STORED);
    const save = storage["puzzles.colorfill"].save;
    for (const [hash, cause] of [
      [`#/colorfill?save=${encode(JSON.stringify(save)).slice(0, 80)}`, "not complete JSON"],
      [`#/colorfill?save=${encode(JSON.stringify({ ...save, moves: ["O", MARKUP] }))}`, MARKUP],
      [`#/cogito?save=${encode(JSON.stringify(save))}`, "not of cogito"],
      [`#/colorfill?size=${MARKUP}`, MARKUP],
      [`#/cogito?${encodeURIComponent(MARKUP)}`, MARKUP],
      ["#/cogito?level=0", "Level must be"],
      ["#/cogito/watch?level=4&solution=R1,R3", "no arrow R3"],
    ]) {
      await go(page, hash!);
      expect(await textOf(page, "[role=alert] .error")).toContain(cause);
      expect(await page.locator("main img").count()).toBe(0);
    }
    expect(await storedText(page, "puzzles.colorfill")).toBe(STORED["puzzles.colorfill"]);
  });
});

describe.skipIf(skipWithoutChromium())("storage", () => {
  test("all that version 1 stored opens", async () => {
    const page = await visit("#/colorfill", {}, STORED);
    const choices = { knight: true, hideSymbols: true, togglingHints: true, difficulty: "easy" };
    expect(await element(page).evaluate(propertiesOf, Object.keys(choices))).toEqual(choices);
    expect(await saveOf(page)).toEqual({ ...storage["puzzles.colorfill"].save, version: 3 });
    await go(page, "#/cogito");
    expect(await element(page).evaluate(propertiesOf, ["bests", "muted"])).toEqual({
      bests: storage["puzzles.progress"].bests,
      muted: true,
    });
    expect([(await saveOf(page)).moves, await textOf(page, "[part=time]")]).toEqual([
      ["R5", "D2"],
      expect.stringMatching(/^1:0/),
    ]);
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("dark");
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("saves of version 2 open from storage, and so do those that were put aside", async () => {
    const texts = Object.entries(storageV2).map(([key, value]) => [key, JSON.stringify(value)]);
    const page = await visit("#/cogito", {}, Object.fromEntries(texts));
    expect(await saveOf(page)).toMatchObject({
      ...storageV2["puzzles.cogito"].save,
      version: 3,
      elapsedMs: expect.any(Number),
    });
    await go(page, "#/colorfill");
    expect(await saveOf(page)).toEqual({ ...storageV2["puzzles.colorfill"].save, version: 3 });
    expect(await element(page).evaluate((game: Game) => game.winRate)).toBe("0.5");
    await button(page, "Bring it back").click();
    await eventually(() => saveOf(page)).toEqual({
      ...storageV2["puzzles.colorfill.aside"].games[0]!.save,
      version: 3,
    });
  });

  test("all that version 3 stores opens, and is written back as version 3", async () => {
    const texts = Object.entries(storageV3).map(([key, value]) => [key, JSON.stringify(value)]);
    const page = await visit("#/colorfill", {}, Object.fromEntries(texts));
    expect(await saveOf(page)).toEqual(storageV3["puzzles.colorfill"].save);
    await go(page, "#/cogito");
    expect(await element(page).evaluate(propertiesOf, ["save", "bests", "muted"])).toEqual({
      save: { ...storageV3["puzzles.cogito"].save, elapsedMs: expect.any(Number) },
      bests: storageV3["puzzles.progress"].bests,
      muted: true,
    });
    await button(page, "Bring it back").click();
    await eventually(async () => (await saveOf(page)).moves).toEqual(["R1", "D2"]);
    expect(JSON.parse((await storedText(page, "puzzles.cogito"))!).version).toBe(3);
  });

  test("a reload changes no setting: the usual board still gets its 21 moves after a larger one", async () => {
    const page = await visit("#/colorfill?seed=1");
    const deal = async (columns: string) => {
      await button(page, "Settings").click();
      await page.getByRole("spinbutton", { name: "Columns" }).fill(columns);
      await page.keyboard.press("Enter");
      await eventually(async () => (await gameOf(page)).board[0]).toHaveLength(Number(columns));
    };
    await deal("20");
    await fittedSetupOf(page);
    await page.reload();
    await deal("10");
    expect([(await gameOf(page)).setup.allowance, page.url()]).toEqual([
      21,
      expect.not.stringContaining("difficulty"),
    ]);
  });

  test.each([
    ["colorfill", "?seed=1&jokers=5", "123u"],
    ["cogito", "?level=20", "r5d5"],
  ])(
    "a game of %s survives a reload, a link that is only looked at, and the menu",
    async (name, query, keys) => {
      const page = await visit(`#/${name}${query}`);
      // The solver may give the par at any moment.
      const position = async () => ({ ...(await saveOf(page)), elapsedMs: 0, par: 0, pending: 0 });
      await page.keyboard.type(keys);
      const before = await position();
      expect(before.moves).toHaveLength(2);
      await page.reload();
      expect(await position()).toEqual(before);
      for (const hash of [`#/${name}?seed=other`, "#/", `#/${name}`]) await go(page, hash);
      expect(await position()).toEqual(before);
    },
  );

  test("Cogito's time survives a reload, though the address has that of the last move", async () => {
    const page = await visit("");
    await page.clock.install();
    await go(page, "#/cogito");
    await page.clock.fastForward("02:00:00");
    await page.reload();
    expect(await textOf(page, "[part=time]")).toMatch(/^2:0/);
  });

  test("a damaged game is reported and kept, and play goes on", async () => {
    const damaged = STORED["puzzles.colorfill"]!.replace('"k:B"', '"k:Z"');
    const page = await visit("#/colorfill", {}, { "puzzles.colorfill": damaged });
    expect(await textOf(page, "[role=alert]")).toMatch(
      /Color Fill game cannot be read: .*Z is not among the colors/,
    );
    await page.keyboard.type("12");
    const { moves } = await saveOf(page);
    expect([moves.length > 0, await storedText(page, "puzzles.colorfill")]).toEqual([true, damaged]);
    await button(page, "Set it aside and save again").click();
    expect(JSON.parse((await storedText(page, "puzzles.colorfill"))!).save.moves).toEqual(moves);
  });

  test.each(["puzzles.cogito", "puzzles.cogito.aside"])(
    "Open reports a damaged %s, and works",
    async (key) => {
      const page = await visit("#/cogito/open", {}, { [key]: "{" });
      expect(await textOf(page, ".notice")).toContain("no longer JSON");
      await button(page, "Deal and play").click();
      expect((await saveOf(page)).moves).toEqual([]);
    },
  );

  test("full storage is reported, its game is kept, and play goes on", async () => {
    const page = await visit("", {}, STORED);
    await page.evaluate(() => {
      for (let size = 2 ** 23, filler = ""; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {}
      }
    });
    await go(page, "#/colorfill?seed=1");
    await page.keyboard.type("12");
    expect(await textOf(page, "[role=alert]")).toContain("storage is full");
    expect(await storedText(page, "puzzles.colorfill")).toBe(STORED["puzzles.colorfill"]);
    const { board } = await gameOf(page);
    await page.reload();
    expect((await gameOf(page)).board).toEqual(board);
  });
});
