import { readFileSync } from "node:fs";
import * as cogito from "@puzzles/cogito-core";
import * as colorfill from "@puzzles/colorfill-core";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { element, gameOf, go, saveOf, visit } from "./app.js";

const MARKUP = "<img src=x>";
const COGITO = "Rule 4\n0xx\n000\n\nObjective\n110\n000";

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
    const page = await visit("");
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
    await page.getByLabel("Allowed modes").first().selectOption("knight");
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
