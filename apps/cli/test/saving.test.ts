import { spawnSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import * as colorfill from "@puzzles/colorfill-core";
import { createSession, puzzle } from "@puzzles/colorfill-core/session";
import { describe, expect, it } from "vitest";
import { SaveFile } from "../src/play/save-file.js";
import { BIN, file, folder, run, start } from "./command.js";

const BOARD = ["RGBY", "GGBR"];
const saveOf = (moves: string[], extras = {}) =>
  colorfill.toSave(colorfill.createHistory({ board: BOARD }, moves), extras);
const write = (named: string, save: object) =>
  new SaveFile(puzzle, createSession(save, { now: () => 0 }), { save: named }).write();
const text = (name: string) => readFileSync(join(folder, name), "utf8");
const movesIn = (name: string) => JSON.parse(text(name)).moves;

describe("a save file", () => {
  /** Saves over `held` in a folder of its own. */
  function saveOver(name: string, held: string, ...saves: object[]) {
    mkdirSync(join(folder, name));
    const path = join(folder, file(`${name}/game.json`, held));
    chmodSync(path, 0o660);
    const said = saves.map((save) => write(path, save));
    expect(JSON.parse(text(`${name}/game.json`))).toMatchObject(saves.at(-1));
    return { path, said, names: readdirSync(join(folder, name)).sort() };
  }

  it.each([
    ["text", "my notes"],
    ["null", "null"],
    ["board", JSON.stringify({ ...saveOf([]), board: ["RGBY", "GGBB"] })],
    ["longer", JSON.stringify(saveOf(["G", "B"]))],
    ["undone", JSON.stringify({ ...saveOf(["G"]), undone: ["B"] })],
    ["branch", JSON.stringify(saveOf(["B"]))],
    ["meta", JSON.stringify(saveOf([], { meta: 1 }))],
  ])("keeps what it held (%s), and its mode", (name, held) => {
    const { path, said, names } = saveOver(name, held, saveOf(["G"]));
    expect([names, text(`${name}/game.old.json`)]).toEqual([["game.json", "game.old.json"], held]);
    expect(said[0]).toMatch(/kept as .*game\.old\.json/);
    if (process.platform !== "win32") expect(statSync(path).mode & 0o777).toBe(0o660);
  });

  it("needs no copy of a game that goes on, and never replaces a copy", () => {
    const saves = [["G"], ["G", "B"], ["B"], ["Y"]].map((moves, elapsedMs) => saveOf(moves, { elapsedMs }));
    expect(saveOver("on", "", ...saves).names).toEqual(["game.json", "game.old-2.json", "game.old.json"]);
    expect([movesIn("on/game.old.json"), movesIn("on/game.old-2.json")]).toEqual([["G", "B"], ["B"]]);
  });

  it.runIf(process.platform !== "win32")("is written through a link", () => {
    const link = join(folder, "link.json");
    symlinkSync(file("target.json", "old"), link);
    write(link, saveOf(["G"]));
    expect([lstatSync(link).isSymbolicLink(), movesIn("target.json"), text("link.old.json")]).toEqual([
      true,
      ["G"],
      "old",
    ]);
  });
});

describe.concurrent("the command", () => {
  it("takes a new game back, and with --save loses neither game nor the file's text", async () => {
    const { stdout, stderr } = await run(
      `colorfill -g false --seed 4 --save ${file("both.json", "mine")}`,
      "k:R\nk:G\nnew\nundo\nback\n",
    );
    expect(stdout).toMatch(
      /kept as both.old.json[\s\S]*Moves: 0[\s\S]*previous game[\s\S]*Moves: [12] [\s\S]*Moves: 0/,
    );
    expect(stderr).toMatch(/kept as both.old-2.json/);
    expect([text("both.old.json"), movesIn("both.old-2.json").at(-1), movesIn("both.json")]).toEqual([
      "mine",
      "k:G",
      [],
    ]);
  });

  it("resumes the longest save, and one in UTF-16, and leaves the limit to the library", async () => {
    const short = JSON.stringify({ ...saveOf(["G"]), undone: ["B"], meta: "" });
    const withMeta = (more: number) => short.replace('""', `"${"€".repeat(2 ** 20 - short.length + more)}"`);
    const [longest, wide, over] = await Promise.all(
      [`\ufeff${withMeta(0)}\r\n`, Buffer.from(`\ufeff${short}`, "utf16le"), withMeta(1)].map((content, at) =>
        run(`colorfill -g false --resume ${file(`size-${at}.json`, content)}`, "redo\n"),
      ),
    );
    for (const { stdout } of [longest, wide]) expect(stdout).toContain("Played B again");
    expect([over.status, over.stderr]).toEqual([2, expect.stringContaining("the save is over the limit")]);
  });

  it("refuses an endless line at once, and still saves", async () => {
    const command = start(
      `colorfill -g false --resume ${file("line.txt", BOARD.join("\n"))} --save line.json`,
    );
    command.type(`${"x".repeat(5000)}\nG\n${"x".repeat(2 ** 21)}`);
    const { status, stderr } = await command.ended;
    expect([status, stderr, movesIn("line.json")]).toEqual([
      2,
      expect.stringContaining("over the limit"),
      ["G"],
    ]);
  });

  it("keeps a restarted game, on screen and on disk", async () => {
    const name = file("restart.txt", "RGBYR");
    const { stdout } = await run(
      `colorfill -g false --resume ${name} --save re.json`,
      "G\nB\nrestart\nY\nback\n",
    );
    expect(stdout).toMatch(/moves are kept[\s\S]*Moves: 1[\s\S]*previous game.*\n\nMoves: 2/);
    expect([movesIn("re.json"), movesIn("re.old-2.json")]).toEqual([["G", "B"], ["Y"]]);
  });

  it("refuses to resume a save whose text would change", async () => {
    const name = file("latin.json", Buffer.from(JSON.stringify(saveOf([], { meta: "é" })), "latin1"));
    expect((await run(`colorfill -g false --resume ${name}`)).stderr).toMatch(
      /latin.json: line 1 .*as UTF-8/,
    );
  });

  it("shows a hint's advice to undo, and follows it", async () => {
    const name = file("tight.json", '{"board":["RGB","GGB"],"allowance":2}');
    const { stdout } = await run(`colorfill -g false --resume ${name}`, "hint\nB\nhint\nfollow\n");
    expect(stdout).toMatch(/Hint: undo 1 move\..*\nTook back 1 move\.\n\nMoves: 0/);
  });
});

describe.runIf(process.platform !== "win32")("nothing is lost", () => {
  const large = colorfill.createGame({ size: [40, 40], seed: 1, allowance: null });
  const move = [..."YBGR"].find((color) => color !== large.board[0][0]);
  const limited = (args: string, input = "") =>
    spawnSync("sh", ["-c", `ulimit -f 1; exec "${process.execPath}" "${BIN}" ${args}`], {
      cwd: folder,
      input,
      encoding: "utf8",
    });

  it("when the disk takes only part of a save", () => {
    const held = JSON.stringify(colorfill.toSave(colorfill.createHistory(large)));
    const { status, stdout, stderr } = limited(
      `colorfill -g false --resume ${file("short.json", held)}`,
      `${move}\nsave\n`,
    );
    expect([status, text("short.json")]).toEqual([2, held]);
    expect(stdout).toContain("Cannot write short.json");
    expect(stderr).toMatch(new RegExp(`cannot write short.json.*The moves were: ${move}\n`));
    expect(readdirSync(folder).filter((name) => name.includes("short"))).toEqual(["short.json"]);
  });

  it("in silence when the disk takes only part of the output", () => {
    const { status, stderr } = limited("colorfill new -s 40 40 -m none > cut.jsonl");
    expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write the output")]);
  });

  it("from a read-only file, nor from the game that was resumed from it", async () => {
    const held = JSON.stringify(saveOf([]));
    chmodSync(join(folder, file("locked.json", held)), 0o444);
    const named = await run("colorfill -g false --save locked.json");
    expect([named.status, named.stderr]).toEqual([2, expect.stringContaining("read-only")]);
    const { stderr } = await run("colorfill -g false --resume locked.json", "G\nquit\n");
    const [, other] = /read-only\. Saved to (\S+);/.exec(stderr)!;
    expect([text("locked.json"), movesIn(other)]).toEqual([held, ["G"]]);
  });

  it("when games on one file end together, each signalled twice", async () => {
    mkdirSync(join(folder, "together"));
    const board = file("together.txt", BOARD.join("\n"));
    const games = [..."GBY"].map((color) => {
      const command = start(`colorfill -g false --resume ${board} --save together/game.json`);
      command.type(`${color}\n`);
      return command;
    });
    await Promise.all(games.map((game) => game.until(/Moves: 1/)));
    for (const { child } of [...games, ...games]) child.kill("SIGHUP");
    await Promise.all(games.map(({ ended }) => ended));
    const moves = readdirSync(join(folder, "together")).flatMap((name) => movesIn(`together/${name}`));
    expect(moves.sort()).toEqual(["B", "G", "Y"]);
  });

  it("to the lock of a process that died", () => {
    utimesSync(join(folder, file(".stale.json.saving", "{")), 0, 0);
    write(join(folder, "stale.json"), saveOf(["G"]));
    expect(movesIn("stale.json")).toEqual(["G"]);
  });

  it("on leaving a resumed game, and a game that was only looked at is not written", async () => {
    const held = JSON.stringify({ version: 1, game: "colorfill", board: BOARD, moves: [] }, null, 2);
    await run(`colorfill -g false --resume ${file("resumed.json", held)}`, "quit\n");
    expect(text("resumed.json")).toBe(held);
    const { stderr } = await run("colorfill -g false --resume resumed.json", "G\nquit\n");
    expect([stderr, movesIn("resumed.json")]).toEqual([
      "Saved to resumed.json; go on with --resume.\n",
      ["G"],
    ]);
  });
});
