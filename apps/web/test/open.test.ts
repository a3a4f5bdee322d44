import { readFileSync } from "node:fs";
import * as cogito from "@puzzles/cogito-core";
import { puzzle as cogitoPuzzle } from "@puzzles/cogito-core/session";
import * as colorfill from "@puzzles/colorfill-core";
import { puzzle as colorfillPuzzle } from "@puzzles/colorfill-core/session";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { element, type Game, gameOf, go, saveOf, visit } from "./app.js";

const MARKUP = "<img src=x>";
const COGITO = "Rule 4\n0xx\n000\n\nObjective\n110\n000";

const setupOf = async (page: Page) => (await gameOf(page)).setup;

async function paste(page: Page, text: string) {
  await page.getByLabel("Board, save or link").fill(text);
  await button(page, "Open").click();
}

function drop(page: Page, text: string) {
  return page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "board.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, text);
}

describe.skipIf(skipWithoutChromium())("a dropped file", () => {
  test("opens in the game that it best fits", async () => {
    const page = await visit("#/cogito/open");
    for (const [hash, text, game] of [
      ["#/", COGITO, "cogito"],
      ["#/", "RRB\nGRR\nBBR", "colorfill"],
      ["#/colorfill/open", COGITO, "cogito"],
      ["#/", "B A C\nD E F", "cogito"],
      ["#/colorfill/open", "B A C\nD E F", "colorfill"],
    ]) {
      await go(page, hash!);
      await drop(page, text!);
      await element(page).waitFor();
      expect((await saveOf(page)).game, `${text} at ${hash}`).toBe(game);
    }
  });

  test("that is damaged gets its own game's error, before what another game makes of it", async () => {
    const page = await visit("");
    await drop(page, COGITO.replace("0xx", "00x"));
    await eventually(() => textOf(page, "[role=alert]")).toMatch(
      /^As Cogito line 2: the board has 1 .* As Color Fill Play/,
    );
    expect(page.url()).toContain("#/cogito/open");
  });
});

describe.skipIf(skipWithoutChromium())("boards and files", () => {
  test("a pasted board is played, and a damaged one is named by its line, as text", async () => {
    const page = await visit("#/colorfill/open");
    await paste(page, "RRB\nGR\nBBR");
    await eventually(() => textOf(page, "[role=alert]")).toMatch(/line 2: .*2 cells/);
    await paste(page, `{"board":["RG"],"moves":["${MARKUP}"]}`);
    await eventually(() => textOf(page, "[role=alert]")).toContain(MARKUP);
    expect(await page.locator("main img").count()).toBe(0);
    await paste(page, "r, r, b\ng, r, r\n\nY, G, G\nG, G, Y");
    await page.getByRole("link", { name: "Play the board at line 4" }).click();
    expect((await gameOf(page)).setup).toMatchObject({ board: ["YGG", "GGY"], allowance: null });
  });

  test("boards are listed only while their text stands", async () => {
    const page = await visit("#/colorfill/open");
    await paste(page, "RRB\nGRR\n\nYGG\nGGY");
    await eventually(() => page.locator(".readings a").count()).toBe(2);
    await page.getByLabel("Board, save or link").fill("BBG\nGGR");
    await page.getByLabel("Kinds of move").first().selectOption("knight");
    expect(await page.locator(".readings a").count()).toBe(0);
  });

  test("a link opens from a message, also where it is wrapped", async () => {
    const page = await visit("#/cogito?seed=1");
    await page.keyboard.type("r5d5");
    const link = page.url();
    for (const message of [`Beat this: ${link}!`, `Hello,\n${link.replace(/.{60}/g, "$&\n> ")}\nAda`]) {
      await go(page, "#/colorfill/open");
      await paste(page, message);
      expect((await saveOf(page)).moves).toEqual(["R5", "D5"]);
    }
  });

  test("a save file of the core opens in its own game, and comes back whole, marked as shared", async () => {
    const history = colorfill.undo(
      colorfill.createHistory({ board: ["RGB", "YYB"], allowance: 9, par: 3 }, ["G", "k:Y"]),
    );
    const save = colorfill.toSave(history, { meta: { from: "a terminal" } });
    const page = await visit("#/cogito/open");
    const upload = (value: object) =>
      page.getByLabel("Choose a file").setInputFiles({
        name: "save.json",
        mimeType: "application/json",
        buffer: Buffer.from(JSON.stringify(value, null, 2)),
      });
    await upload({ ...cogito.toSave(cogito.createHistory({ level: 3 })), version: 9 });
    await eventually(() => textOf(page, "[role=alert]")).toContain("newer release");
    await upload(save);
    await element(page).waitFor();
    await button(page, "Share").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download the save").click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual({ ...save, shared: true });
  });
});

describe.skipIf(skipWithoutChromium())("Open", () => {
  test("gives a listed board the rule last chosen, and keeps the list over Back", async () => {
    const page = await visit("#/cogito/open");
    const text = `${"#".repeat(9).padEnd(81, ".")}\n${"#".repeat(9).padStart(81, ".")}`;
    await paste(page, text);
    const second = page.getByRole("link", { name: "Play the board at line 2" });
    const before = await second.getAttribute("href");
    await page.getByLabel("Rule").first().fill("5");
    await eventually(() => second.getAttribute("href")).not.toBe(before);
    await second.click();
    expect((await setupOf(page)).rule).toBe(5);
    await page.goBack();
    await second.waitFor();
    expect(await page.getByRole("textbox").inputValue()).toBe(text);
  });

  test("follows a pasted link, and names what is wrong with a damaged one", async () => {
    const page = await visit("#/colorfill/open");
    await paste(page, "https://example.com/#/cogito?save=eyJ2Z");
    await eventually(() => textOf(page, "[role=alert]")).toContain("cut short");
    await paste(page, "Try this: <https://example.com/games/#/cogito?level=7&seed=1>.");
    expect((await setupOf(page)).level).toBe(7);
  });

  test("takes a file that is dropped anywhere, on any page", async () => {
    const page = await visit("");
    const wasLeftToBrowser = await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["RG\nGB\n\nBB\nRG"], "boards.txt"));
      return ["dragover", "drop"].map((type) =>
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true })),
      );
    });
    expect(wasLeftToBrowser).toEqual([false, false]);
    await page.getByRole("link", { name: "Play the board at line 4" }).waitFor();
  });

  test("opens a save in UTF-16 whole", async () => {
    const save = colorfill.toSave(colorfill.undo(colorfill.createHistory({ board: ["RGB"] }, ["G"])), {
      meta: "Zoë",
    });
    const page = await visit("#/colorfill/open");
    const buffer = Buffer.from(`\ufeff${JSON.stringify(save)}\r\n`, "utf16le");
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "save.json", mimeType: "text/plain", buffer });
    expect(await saveOf(page)).toEqual({ ...save, shared: true });
  });

  test("gives a board the modes and the share of wins that are chosen", async () => {
    const page = await visit("#/colorfill/open");
    await page.getByLabel("Kinds of move").first().selectOption("both");
    await page.getByLabel("Share of wins").first().fill("50");
    await paste(page, "RGB\nG.B\nBYR");
    await eventually(async () => (await setupOf(page)).allowance).toBeGreaterThan(1);
    expect(await setupOf(page)).toMatchObject({ board: ["RGB", "G.B", "BYR"], allowedModes: "both" });

    await page.goBack();
    await paste(page, "3x2:001200,5");
    expect(await saveOf(page)).not.toHaveProperty("pending");
    expect((await setupOf(page)).allowance).toBe(5);
  });

  test("plays a board under its level's rule, or else under rule 1", async () => {
    const page = await visit("");
    const { board } = cogito.createGame({ level: 4, seed: 1 }).setup;
    for (const [heading, rule] of [
      ["Level 4\n", 4],
      ["", 1],
    ]) {
      await go(page, "#/cogito/open");
      await paste(page, heading + board.join("\n"));
      expect((await setupOf(page)).rule).toBe(rule);
    }
  });
});

describe.skipIf(skipWithoutChromium())("Open's form", () => {
  const form = (page: Page) => page.getByRole("region", { name: "Or make your own" });

  test.each([colorfillPuzzle, cogitoPuzzle])(
    "has a field for each setting of $title",
    async ({ name, settings }) => {
      const page = await visit(`#/${name}/open`);
      const names = await form(page)
        .locator("[name]")
        .evaluateAll((fields) => fields.map((field) => field.name));
      expect([...new Set(names), "seed", "board"]).toEqual(Object.keys(settings));
    },
  );

  test("deals a designed board, and names a mistake in place", async () => {
    const page = await visit("#/colorfill/open");
    await form(page).getByLabel("Rows").fill("6");
    await form(page).getByLabel("Columns").fill("6");
    await form(page).getByLabel("Jokers").fill("40");
    await button(page, "Deal and play").click();
    expect(await textOf(page, "form .error")).toContain("from 0 to 36");
    await form(page).getByLabel("Jokers").fill("");
    await form(page).getByLabel("Shortest win").fill("7");
    await button(page, "Deal and play").click();
    await eventually(async () => (await gameOf(page))?.setup.par).toBe(7);
    await eventually(() => page.url()).toMatch(/v=3.*targetPar=7.*save=/);
  });

  test("deals a new game when it is left blank, and keeps the one in progress", async () => {
    const page = await visit("#/colorfill?seed=1");
    await page.keyboard.type("12");
    await go(page, "#/colorfill/open");
    await button(page, "Deal and play").click();
    await button(page, "Bring it back").waitFor();
    expect((await saveOf(page)).moves).toEqual([]);
  });

  // Thirty presses of four cells each are always an even permutation.
  test("gives each new Loopover a full shuffle, also after a reload", async () => {
    const page = await visit("#/cogito/open");
    await form(page).getByLabel("Objective").selectOption("loopover");
    await form(page).getByLabel("Rows").fill("4");
    await form(page).getByLabel("Columns").fill("4");
    await button(page, "Deal and play").click();
    await element(page).waitFor();
    await page.reload();
    const boards = await element(page).evaluate((game: Game) =>
      Array.from({ length: 40 }, () => {
        game.newGame();
        return [...game.game!.board.join("")];
      }),
    );
    const inversions = (cells) =>
      cells.flatMap((cell, at) => cells.slice(at).filter((later) => later < cell));
    expect(new Set(boards.map((cells) => inversions(cells).length % 2)).size).toBe(2);
  });
});
