import { appendFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { file, folder, jsonLines, run, start } from "./command.js";

const KIT = pathToFileURL(createRequire(import.meta.url).resolve("@puzzles/kit"));
const define = (name: string, body: string) =>
  `./${file(name, `import kit from "${KIT}";\nexport default kit.definePuzzle({\n${body}\n});`)}`;

/** Walk down to 0. At 13 no move is left. */
const STAIRS = define(
  "stairs.mjs",
  `name: "stairs",
  settings: {
    width: { type: "integer", min: 2, max: 50, default: 9, label: "The highest step" },
    noJumps: { type: "boolean", default: false },
  },
  deal: ({ width }, random) => ({ at: 1 + random(width) }),
  moves: ({ at }, { noJumps }) => (at === 13 ? [] : ["back", "go down", ...(at > 1 && !noJumps ? ["2,down"] : [])]),
  play: ({ at }, move) => ({ at: at + { back: 1, "go down": -1, "2,down": -2 }[move] }),
  isWon: ({ at }) => at === 0,
  heuristics: { halfWay: { admissible: true, estimate: ({ at }) => at / 2 } },
  draw: ({ at }) => ["Step " + at],`,
);
const at = (step: unknown, more = {}) => ({ state: { at: step }, ...more });

describe.concurrent("a puzzle of one's own", () => {
  it.each([1, 2])("is dealt with its flags, and solved with %i jobs", async (jobs) => {
    const dealt = await run(`${STAIRS} --no-jumps new --width 12 --count 4 --seed 1`);
    expect(dealt.records).toMatchObject(Array(4).fill({ width: 12, noJumps: true }));
    const { status, records } = await run(`${STAIRS} solve --json --jobs ${jobs}`, dealt.stdout);
    expect(records).toMatchObject(dealt.records.map(({ state }) => ({ length: state.at, optimal: true })));
    expect(status).toBe(0);
  });

  it("is dealt to a par", async () => {
    const [{ state, par }] = (await run(`${STAIRS} new --target-par 3 --seed 2`)).records;
    expect([Math.ceil(state.at / 2), par]).toEqual([3, 3]);
  });

  it("is solved by a method, with its own heuristic or one that is made for the game", async () => {
    const made = file(
      "made.mjs",
      "export default { create: (game) => (state) => state.at / game.state.at };",
    );
    for (const heuristic of ["halfWay", made]) {
      const flags = `--search_method beam --run-width 5 --heuristic ${heuristic} --steps --json`;
      const { records } = await run(`${STAIRS} solve ${flags}`, jsonLines(at(4, { id: "a" })));
      expect(records).toMatchObject([{ id: "a", method: "beam", steps: [{ at: 2 }, { at: 0 }] }]);
    }
  });

  it("is solved by A* where only a heuristic is named", async () => {
    const { records } = await run(`${STAIRS} solve --heuristic halfWay --json`, jsonLines(at(4)));
    expect(records).toMatchObject([{ method: "astar", heuristic: "halfWay" }]);
  });

  it("is replayed, with moves that hold commas and spaces, and a bad record costs no other", async () => {
    const input = jsonLines(at(4, { moves: ["go down"] }), { state: null }, { at: 1 }, at(1));
    const { status, records } = await run([STAIRS, "replay", "--json", "--moves", "2,down, go down"], input);
    expect(records).toMatchObject([
      { status: "won", state: { at: 0 }, moveCount: 3 },
      { status: "invalid", line: 2 },
      { status: "invalid", error: expect.stringContaining('no "state"') },
      { status: "invalid", code: "invalid-move" },
    ]);
    expect(status).toBe(2);
  });

  it("is compared along a setting", async () => {
    const flags = "--width 3 --width 9 --search_method astar --search_method bfs --count 2 --json --jobs 2";
    const { status, records } = await run(`${STAIRS} compare ${flags}`);
    expect([status, records.length, records.every(({ optimal }) => optimal)]).toEqual([0, 8, true]);
  });

  it("is played, with advice at a dead end, and saved", async () => {
    const board = file("step.json", jsonLines(at(12)));
    const { stdout } = await run(
      `${STAIRS} --resume ${board} --save s.json`,
      "back\nhint\nfollow\n/back\nfollow\n",
    );
    expect(stdout).toMatch(
      /Step 12\nLegal moves: back, go down[\s\S]*No move is legal[\s\S]*Hint: undo 1 move[\s\S]*no previous game[\s\S]*Step 10/,
    );
    expect(JSON.parse(readFileSync(join(folder, "s.json"), "utf8"))).toMatchObject({ moves: ["2,down"] });
    const resumed = start(`${STAIRS} --resume s.json`, { terminal: true });
    resumed.type("2,down\n".repeat(5));
    expect((await resumed.ended).stdout).toContain("You won in 6 moves");
  });

  it("may have a state that is null or a text, and a setting with the name of a flag", async () => {
    const words = define(
      "words.mjs",
      `name: "words", settings: { format: { type: "text", default: "a" }, count: { type: "integer", default: 1 } },
      deal: () => null, moves: () => ["a b"], play: (text) => (text ?? "") + "x",
      isWon: (text, { count }) => text?.length === count`,
    );
    const dealt = await run(`${words} --format b new --count 2 --run-count 3`);
    expect(dealt.records).toMatchObject(Array(3).fill({ format: "b", count: 2, state: null }));
    const solved = await run(`${words} solve --json --run-format json`, dealt.stdout);
    expect(solved.records).toMatchObject(Array(3).fill({ moves: ["a b", "a b"] }));
    expect((await run(`${words} compare - --run-count 2`)).stderr).toContain("--run-count is for dealing");
    expect((await run(`${words} new --format=`)).stderr).toMatch(/--format.*must not be empty/);
  });

  it("may have a setting whose flag differs from one of the command's only in its dashes", async () => {
    const near = define(
      "near.mjs",
      `name: "near", settings: { searchMethod: { type: "text" } },
      deal: () => 1, moves: () => ["down"], play: (n) => n - 1, isWon: (n) => n === 0`,
    );
    const { records } = await run(`${near} --search-method mine --run-search-method bfs --seed 1 --json`);
    expect(records).toMatchObject([{ method: "bfs", moves: ["down"] }]);
  });

  describe.runIf(process.platform !== "win32")("with an endless loop is ended by SIGTERM", () => {
    const endless = define(
      "endless.mjs",
      `name: "endless", deal: () => 1, play: (n) => n - 1,
      moves: (n) => { if (n === 5) hang(); return ["down"]; },
      isWon: (n) => (n === 9 ? hang() : n === 0),`,
    );
    const hang = 'function hang() { writeSync(2, "hanging\\n"); for (;;); }';
    appendFileSync(join(folder, endless), `\nimport { writeSync } from "node:fs";\n${hang}`);
    const stop = async (args: string, input: string) => {
      const command = start(`${endless} ${args}`);
      command.child.stdin.end(input);
      await command.until(/hanging/, "stderr");
      command.child.kill("SIGTERM");
      const ended = await command.ended;
      expect(command.child.signalCode === "SIGTERM" || ended.status === 143).toBe(true);
      return ended;
    };

    it.each([
      ["solve", 9],
      ["solve --trace --search_method bfs", 6],
      ["compare -", 6],
    ])("in %s, before there is a result", (args, state) => stop(args, jsonLines({ state })));

    it.each(["solve", "compare -"])("in %s, which keeps the finished results", async (args) => {
      const { records } = await stop(`${args} --json`, jsonLines({ state: 2 }, { state: 6 }));
      expect(records[0]).toMatchObject({ length: 2 });
    });

    it("in a hint, and the game is saved", async () => {
      await stop(`--resume ${file("seven.json", '{"state":7}')} --save hung.json`, "down\nhint\n");
      expect(JSON.parse(readFileSync(join(folder, "hung.json"), "utf8")).moves).toEqual(["down"]);
    });
  });

  it("has its settings in the help, and checks them", async () => {
    const [help, bad] = await Promise.all([run(`${STAIRS} --help`), run(`${STAIRS} new --width 1`)]);
    expect(help.stdout).toMatch(/--width <number> +The highest step \(2 to 50; default: 9\)[\s\S]*halfWay/);
    expect([bad.status, bad.stderr]).toEqual([2, expect.stringMatching(/--width.*from 2 to 50/)]);
  });

  it.each([
    ["./missing.mjs", /missing.mjs .*no such file/],
    [file("throws.mjs", 'throw new Error("oops")'), /throws.mjs .*oops/],
    [file("plain.mjs", "export default { name: 'x' }"), /plain.mjs exports no puzzle/],
    [define("slip.mjs", 'name: "slip"'), /slip.mjs .*deal must be/],
    [
      define(
        "late.mjs",
        'name: "late", deal: () => null.x, moves: () => [], play: () => 0, isWon: () => false',
      ),
      /late.mjs threw TypeError.*\(line 3\)/,
    ],
  ])("at fault is named: %s", async (path, message) => {
    const { status, stderr } = await run(`${path} new`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
