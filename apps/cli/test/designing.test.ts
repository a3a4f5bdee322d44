import * as cogito from "@puzzles/cogito-core";
import { solve as solveCogito } from "@puzzles/cogito-core/solver";
import * as colorfill from "@puzzles/colorfill-core";
import { readSettings } from "@puzzles/colorfill-core/session";
import { deal } from "@puzzles/colorfill-core/solver";
import { describe, expect, it } from "vitest";
import { rowsOf } from "../src/files.js";
import { colorsOf } from "../src/terminal/style.js";
import { file, folder, jsonLines, run, start } from "./command.js";

const dealt = async (args: string) => (await run(args)).records[0];

describe("rows", () => {
  const read = (content: string | Uint8Array) => rowsOf(`${folder}/${file("shape.txt", content)}`, []);

  it("come from a file as people save it", async () => {
    const utf16 = Buffer.from("\ufeff##.\r\n.##\r\n", "utf16le");
    for (const content of ["##.\n.##\n\n", "# # . \r. # #", "#,#,\n,#,#\n", "#\t#\t\n\t#\t#\n", utf16])
      expect(await read(content)).toBe("##./.##");
    await expect(read("###\n## #\n")).rejects.toThrow(/shape.txt: line 2/);
  });

  it("are told from the name of a missing file", async () => {
    expect(await rowsOf("ABCD/E.FG", [])).toBe("ABCD/E.FG");
    for (const name of ["none.txt", "shapes/none.txt"])
      await expect(rowsOf(name, [])).rejects.toThrow(/no such file/);
  });
});

it("has a shade for each of 64 colours", () => {
  const palette = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789ΓΔΘΛΞΠΣΦΨΩБДЖЗИЛЦЧШЩЪЫЭЮЯЄЂЉ";
  const shades = new Set(colorsOf([...palette]).values());
  expect([shades.size, shades.has(undefined)]).toEqual([64, false]);
});

describe.concurrent("new", () => {
  it("raises the default allowance to par, in any four colours", async () => {
    const [rare, recolored] = await Promise.all(
      ["--seed 59726", "--seed 1 --colors RGBY"].map((flags) => dealt(`colorfill new ${flags}`)),
    );
    expect([rare.allowance, recolored.allowance]).toEqual([22, 21]);
  });

  it("deals a shape, in its modes, to a difficulty", async () => {
    const options = {
      ...colorfill.shapes.ring,
      allowedModes: "knight",
      difficulty: "easy",
      seed: "1",
    } as const;
    expect(
      await dealt("colorfill new --shape ring --allowed_modes knight --difficulty easy --seed 1"),
    ).toEqual(deal(options).setup);
  });

  it("deals to a target par", async () => {
    const [flood, shifted] = await Promise.all([
      dealt("colorfill new --target-par 13 --seed 1"),
      dealt("cogito new --goal loopover -s 3 4 --shuffles 3 --target-par 3 --seed 1"),
    ]);
    expect(flood).toMatchObject({ par: 13, allowance: 21 });
    expect(shifted.goal).toEqual(cogito.loopoverGoal([3, 4]));
    expect(solveCogito(cogito.createGame(shifted), { method: "bfs" })).toMatchObject({ cost: 3 });
  });
});

describe.concurrent("play", () => {
  it("links to the same board in the browser", async () => {
    const flags = `--shape ${file("own.txt", "##.\n###\n")} --allowed-modes both --difficulty easy --target-par 2 --seed 1`;
    const [, query] = await start(`colorfill ${flags} --port 0`).until(/\?(\S+)\n/);
    expect(readSettings({ ...Object.fromEntries(new URLSearchParams(query)), v: undefined })).toEqual({
      shape: ["##.", "###"],
      allowedModes: "both",
      difficulty: "easy",
      targetPar: 2,
      seed: "1",
    });
  });

  it("draws holes, and keeps to the allowed mode", async () => {
    const name = file("leap.json", jsonLines({ board: ["R..", "..G"], allowedModes: "knight" }));
    const { stdout } = await run(`colorfill -g false --resume ${name}`, "knight\nhint\nG\n");
    expect(stdout).toMatch(/Knight Mode: on.*\nR@\. \.\n[\s\S]*only knight moves\.\nHint: k:G[\s\S]*You won/);
  });

  it("picks a colour that has no key", async () => {
    const name = file("greek.json", jsonLines({ board: ["AΓΔ"], colors: "AΓΔ" }));
    const command = start(`colorfill -g false --resume ${name}`, { terminal: true });
    command.type("] δq");
    expect((await command.ended).stdout).toContain("You won in 2");
  });

  it("takes lines past 9 by keys, and fits 16×16 on the screen", async () => {
    const command = start("cogito -g false -s 16 16 --seed 1", { terminal: true });
    await command.until(/Quit/);
    command.type("1");
    await command.until(/16\S* \S*>[\s\S]*quit/);
    command.type("r16d1\r2");
    await command.until(/Played R16[\s\S]*Played D1\.[\s\S]*Played D2/);
    command.type("q");
    expect((await command.ended).status).toBe(0);
  });

  it("offers every algorithm in Cogito's menu, and goes on in free play", async () => {
    const { stdout } = await run("cogito -g false -s 2 3 --goal loopover --seed 1", "bidirectional\n1\nq\n");
    expect(stdout).toMatch(/Let anytime[\s\S]*Let bidirectional(?:[\s\S]*D E F[\s\S]*by bidirectional){2}/);
  });
});
