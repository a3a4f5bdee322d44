import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as cogito from "@puzzles/cogito-core";
import * as colorfill from "@puzzles/colorfill-core";
import { describe, expect, it } from "vitest";
import { file, folder, run, start } from "./command.js";

const SMALL = file("small.txt", "RGB\nGGB\n");
const saved = (name: string) => readFileSync(join(folder, name), "utf8");

/** Types each hint back as a move, and returns the moves. */
async function followHints(command: ReturnType<typeof start>): Promise<string[]> {
  const moves: string[] = [];
  for (let promised = Infinity; promised > 1; ) {
    command.type("hint\n");
    const [, move, left] = await command.until(/Hint: (\S+) \((?:at most )?(\d+) move/);
    expect(Number(left)).toBeLessThan(promised);
    promised = Number(left);
    moves.push(move);
    command.type(`${move}\n`);
  }
  return moves;
}

describe("through a pipe", () => {
  it.each([
    ["-g false", ""],
    ["--gui NO -j 5", "knight\n"],
  ])("Color Fill is won by its hints, with %s", async (flags, opening) => {
    const command = start(`colorfill --seed 4 ${flags}`);
    command.type(opening);
    const moves = await followHints(command);
    const { status, stdout } = await command.ended;
    expect(colorfill.replay({ seed: 4, jokers: opening ? 5 : 0 }, moves).status).toBe("won");
    expect(moves.every((move) => move.startsWith("k:") === (opening !== ""))).toBe(true);
    expect(stdout).toContain(`You won in ${moves.length} moves`);
    expect(stdout).not.toContain("\x1b");
    expect(status).toBe(0);
  });

  it("Color Fill refuses bad moves at no cost, is lost, and is then undone and won on the last move", async () => {
    const name = file("two.json", '{"board":["RGB","GGB"],"allowance":2}');
    const { stdout } = await run(
      `colorfill -g 0 --resume ${name}`,
      "r\nzap\nundo\nb\r\ng\ng\nundo\nundo\nredo\nrestart\nG\nB\n",
    );
    expect(stdout).toMatch(
      /already R[\s\S]*not a move[\s\S]*no move to undo[\s\S]*You lost[\s\S]*game is lost[\s\S]*Played B again[\s\S]*You won in 2 moves/,
    );
  });

  it("takes any line ending, an action's key for its word, and a last line that has no end", async () => {
    const { stdout } = await run(`colorfill -g false --resume ${SMALL}`, "h\r\n# a comment\rb\nz\n\ng\nb");
    expect(stdout).toMatch(/Hint: G[\s\S]*Took back B[\s\S]*You won in 2 moves/);
  });

  it("a letter that is a colour is a move, not a word", async () => {
    const { stdout } = await run(`colorfill -g false --resume ${file("keys.txt", "R Q H")}`, "q\nh\n");
    expect(stdout).toContain("You won in 2 moves");
  });

  it("Cogito starts with its menu, is won by its hints, and goes on to level 2", async () => {
    const command = start("cogito -g False --seed 4");
    await command.until(/1 {2}Play[\s\S]*A\*/);
    command.type("1\n");
    await command.until(/Time: 0:0\d {3}Level: 1 {3}Moves: 0 {3}\?: 30[\s\S]*Objective/);
    const moves = await followHints(command);
    expect(cogito.replay({ level: 1, seed: 4 }, moves).status).toBe("won");
    await command.until(/You won level 1/);
    command.type("next\nquit\n");
    await command.until(/Level: 2 {3}Moves: 0 {3}\?: 35/);
    expect((await command.ended).status).toBe(0);
  });

  it("Cogito's menu lets an algorithm solve level after level", async () => {
    const { status, stdout } = await run(
      "cogito -g false --seed 4 --level 2 --time-limit 60",
      "beam\nenergy\n1\nq\n",
    );
    expect(stdout).toMatch(
      /which heuristic[\s\S]*Level 2\n[\s\S]*Board 1: \d+ moves[\s\S]*Level 3\n[\s\S]*Board 1: \d+ moves/,
    );
    expect(status).toBe(0);
  });

  it("Cogito draws only the arrows that its rule has", async () => {
    const { stdout } = await run("cogito -g false --level 4", "R3\n");
    expect(stdout).toMatch(/^1 > .*<.*\n2 {3}[^<\n]*\n[\s\S]*has no arrow R3/m);
  });
});

describe("saves", () => {
  it("are resumed where they were left, and never replace an earlier game or a board", async () => {
    for (const name of readdirSync(folder)) if (name.startsWith("colorfill")) rmSync(join(folder, name));
    await run(`colorfill -g false --resume ${SMALL}`, "b\ng\nundo\nsave\n");
    await run(`colorfill -g false --resume ${SMALL}`, "save\n");
    expect(colorfill.fromSave(saved("colorfill.json")).history).toMatchObject({
      moves: ["B"],
      undone: ["G"],
    });
    expect(colorfill.fromSave(saved("colorfill-2.json")).history.moves).toEqual([]);
    const { stdout } = await run("colorfill -g false --resume colorfill.json", "redo\nsave\n");
    expect(stdout).toMatch(/Moves: 1[\s\S]*Moves: 2[\s\S]*Saved to colorfill.json/);
    expect(saved(SMALL)).toBe("RGB\nGGB\n");
    expect(readdirSync(folder).filter((name) => name.endsWith(".tmp"))).toEqual([]);
  });

  it("keep Cogito's clock and the caller's own data", async () => {
    const save = cogito.toSave(cogito.createHistory({ level: 3, seed: 1 }), {
      elapsedMs: 3_600_000,
      meta: "mine",
    });
    const { stdout } = await run(
      `cogito -g false --resume ${file("c.json", JSON.stringify(save))} --save d.json`,
      "R1\n",
    );
    expect(stdout).toMatch(/Time: 1:0\d:\d\d {3}Level: 3/);
    expect(cogito.fromSave(saved("d.json"))).toMatchObject({ history: { moves: ["R1"] }, meta: "mine" });
  });

  it("that cannot be read or written are reported, and play goes on", async () => {
    const damaged = await run(`colorfill -g false --resume ${file("bad.json", '{"version":1,"board":["R')}`);
    expect([damaged.status, damaged.stderr]).toEqual([
      2,
      expect.stringMatching(/bad.json: the save is damaged/),
    ]);
    const { stdout } = await run(`colorfill -g false --resume ${SMALL}`, "save no/such.json\ng\nb\n");
    expect(stdout).toMatch(/Cannot write no\/such.json[\s\S]*You won/);
  });
});

describe("on a terminal", () => {
  const RESTORED = "\x1b[?7h\x1b[?25h\x1b[?1049l";

  it("Color Fill takes single keys, in colour", async () => {
    const command = start(`colorfill -g false --resume ${SMALL}`, { terminal: true });
    await command.until(/48;5;\d+mR@/);
    for (const [keys, shown] of [
      ["k", /Knight Mode: on/],
      ["g", /Moves: 1/],
      ["uk", /Knight Mode: off/],
      ["\x19", /Played k:G again/],
      ["u", /Took back/],
      ["h", /Hint: G/],
      ["\r1", /You won in 2/],
    ] as const) {
      command.type(keys);
      await command.until(shown);
    }
    command.type("q");
    expect((await command.ended).status).toBe(0);
  });

  it("Cogito takes a way and a line", async () => {
    const command = start("cogito -g false --seed 1 --save keys.json", { terminal: true });
    await command.until(/Quit/);
    command.type("1");
    await command.until(/Objective/);
    command.type("u3\x1b[D45zq");
    await command.ended;
    expect(JSON.parse(saved("keys.json"))).toMatchObject({ moves: ["U3", "L4"], undone: ["L5"] });
  });

  it.each([
    ["q", 0],
    ["\x03", 130],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ])("is restored, and the game saved, after %j", async (exit, expected) => {
    const command = start(`colorfill -g false --resume ${SMALL} --save left-${expected}.json`, {
      terminal: true,
    });
    command.type("b");
    await command.until(/Moves: 1/);
    if (exit.startsWith("SIG")) command.child.kill(exit as NodeJS.Signals);
    else command.type(exit);
    const { status, stdout, stderr } = await command.ended;
    expect([status, stdout.split(RESTORED).length - 1]).toEqual([expected, 1]);
    expect(stderr).toMatch(/^<raw true><raw false>Saved/);
    expect(JSON.parse(saved(`left-${expected}.json`)).moves).toEqual(["B"]);
  });

  it("NO_COLOR gives plain text", async () => {
    const command = start(`colorfill -g false --resume ${SMALL}`, { terminal: true, env: { NO_COLOR: "1" } });
    command.type("g\nb\n");
    const { stdout, stderr } = await command.ended;
    expect(stdout).toContain("You won");
    expect(stdout + stderr).not.toMatch(/<raw|[^\P{Cc}\n]/u);
  });
});
