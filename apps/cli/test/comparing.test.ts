import { createGame } from "@puzzles/colorfill-core";
import { compare } from "@puzzles/colorfill-core/solver";
import { describe, expect, it } from "vitest";
import { summaryTable } from "../src/compare/table.js";
import { loadHeuristic } from "../src/modules.js";
import { file, folder, jsonLines, run, start } from "./command.js";

const SMALL = { board: ["RGB", "GGB"] };
const ZERO = `./${file("zero.mjs", "export default () => 0;")}`;
const cellsOf = (table: string) =>
  table.match(/^\|.*/gm)!.map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );

describe.concurrent("compare", () => {
  it.each([
    ["colorfill", "--jobs 2"],
    ["cogito", "--goal loopover --shuffles 2"],
  ])("multiplies %s's flags, and a zero module expands what none does", async (game, more) => {
    const methods = `--search_method a* --search_method greedy --heuristic none --heuristic ${ZERO}`;
    const { status, records } = await run(
      `${game} compare ${methods} --size 2x3 -s 3 3 --count 2 --json ${more}`,
    );
    const by = (name: string) =>
      records
        .filter(({ heuristic }) => heuristic === name)
        .map(({ method, height, index, expanded }) => [method, height, index, expanded]);
    expect([status, records.length, by("none").length]).toEqual([0, 16, 8]);
    expect(by(ZERO)).toEqual(by("none"));
  });

  it("gives the library's figures, for each width", async () => {
    const { records } = await run(
      "colorfill -s 6 6 compare --search_method beam --width 1 --width 9 --count 2 --seed 3 --json",
    );
    const methods = [1, 9].map((width) => ({
      name: `beam width=${width}`,
      use: "beam" as const,
      options: { width },
    }));
    const { rows } = await compare({ sizes: [[6, 6]], methods, count: 2, seed: "3" });
    expect(records).toEqual(rows.map((row) => ({ ...row, ms: expect.any(Number) })));
  });

  it("tabulates algorithm, heuristic and shuffles", async () => {
    const methods = "--search_method astar --search_method greedy --heuristic misplaced --heuristic none";
    const { status, stdout } = await run(
      `cogito compare -s 3x3 --shuffles 1 --shuffles 3 --count 2 ${methods}`,
    );
    const [header, , ...lines] = cellsOf(stdout);
    expect([status, header.slice(0, 4)]).toEqual([0, ["Size", "Shuffles", "Method", "Heuristic"]]);
    expect(lines.map((line) => line.slice(1, 5).join())).toEqual(
      [1, 3].flatMap((n) =>
        ["astar", "greedy"].flatMap((m) => [`${n},${m},misplaced,2/2`, `${n},${m},none,2/2`]),
      ),
    );
  });

  it("names a repeated setting as its option is named, in JSON and in CSV", async () => {
    const command = "colorfill compare -s 3x3 -s 3x4 --target-par 3 --target-par 4 -j 0 -j 1 --count 1";
    const { records } = await run(`${command} --json`);
    expect(records).toHaveLength(8);
    expect(records.at(-1)).toMatchObject({ size: [3, 4], targetPar: 4, jokers: 1, length: 4 });
    const [header, first] = (await run(`${command} --csv`)).stdout.split("\n").map((line) => line.split(","));
    expect(["size", "targetPar", "jokers"].map((key) => first[header.indexOf(key)])).toEqual([
      "3x3",
      "3",
      "0",
    ]);
  });

  it("deals named shapes and objectives as the library does", async () => {
    const { records } = await run("colorfill compare --shape heart --shape ring --count 1 --json");
    const { rows } = await compare({ vary: { shape: ["heart", "ring"] }, count: 1 });
    expect(records).toEqual(rows.map((row) => ({ ...row, ms: expect.any(Number) })));
    expect(records.map(({ height }) => height)).toEqual([12, 13]);
  });

  it("lets a run leap on a board that is dealt to a par", async () => {
    const { records } = await run(
      "colorfill compare -s 4x4 --target-par 4 --count 1 --modes orthogonal --modes both --json",
    );
    expect(records).toMatchObject([
      { modes: "orthogonal", length: 4 },
      { modes: "both", status: "solved" },
    ]);
  });

  it("keeps each file apart", async () => {
    const files = ["RGG", "RGB"].map((row) => file(`${row}.jsonl`, jsonLines({ board: [row] })));
    const lines = cellsOf((await run(`colorfill compare ${files.join(" ")}`)).stdout).slice(2);
    expect(lines.map((line) => [line[1], line[6]])).toEqual([
      ["RGG.jsonl", "1.0"],
      ["RGB.jsonl", "2.0"],
    ]);
  });

  it("multiplies only the methods that have a weight or a width", async () => {
    const methods = "--search_method astar --search_method beam --search_method bfs";
    const { records } = await run(
      `colorfill compare -s 3x3 --count 1 --json ${methods} --weight 1 --weight 2 --width 1 --width 10`,
    );
    expect(records.map(({ method }) => method).join()).toBe(
      "astar weight=1,astar weight=2,beam width=1,beam width=10,bfs",
    );
  });

  it("names the board and the heuristic of a false proof, and exits with 1", async () => {
    const source = `const cellsLeft = ({ board }) => board.join("").replaceAll(board[0][0], "").length;
      export default { admissible: true, estimate: (game) => cellsLeft(game) % 5 };`;
    const liar = `./${file("liar.mjs", source)}`;
    const { status, stderr } = await run(`colorfill compare -s 5x5 --heuristic none --heuristic ${liar}`);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(
        /board \d+ \(seed 1.*astar with .\/liar.mjs claims that \d+ moves.*astar with none/,
      ),
    ]);
  });

  it("gives the reason of a stopped run in the CSV", async () => {
    const { stdout } = await run("colorfill compare --search_method bfs --max-expanded 1 --count 1 --csv");
    expect(stdout).toMatch(/,ms,reason\n.*,stopped,.*,[^,]*limit[^,]*\n$/);
  });

  it("writes CSV in which an id stays text, and a bad board keeps its place", async () => {
    const input = jsonLines({ ...SMALL, id: "=1+1" }, { board: 1 }, { ...SMALL, id: 'a,"b"\x1b' });
    const { status, stdout, stderr } = await run("colorfill compare - --csv", input);
    expect(stdout.split("\n")).toEqual([
      "method,heuristic,modes,height,width,index,id,status,length,optimal,expanded,generated,peakStored,ms",
      expect.stringContaining("auto,,orthogonal,2,3,0,'=1+1,solved,2,true,"),
      expect.stringContaining(',2,"a,""b""\\u001b",solved,'),
      "",
    ]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("line 2")]);
  });

  it("shows progress on a terminal, and the table so far on Ctrl-C", async () => {
    const command = start("colorfill compare -s 3x3 -s 40x40 --colors 6 --count 2", { terminal: true });
    await command.until(/2 of 4 runs done/, "stderr");
    command.child.kill("SIGINT");
    const { status, stdout } = await command.ended;
    expect([status, stdout]).toEqual([
      130,
      expect.stringMatching(/^\| Size.*\n\| -.*\n\| 3×3 .* 2\/2 .*\n\n/),
    ]);
  });

  it("clears its progress before a table that reaches the same terminal through a pipe", async () => {
    const terminal = file(
      "one-terminal.cjs",
      "Object.assign(process.stderr, { isTTY: true, write: (text) => process.stdout.write(text) });",
    );
    const command = start("colorfill compare -s 3x3 -s 40x40 --colors 6 --count 2", {
      env: { NODE_OPTIONS: `--require ./${terminal}` },
    });
    await command.until(/2 of 4 runs done/);
    command.child.kill("SIGINT");
    expect((await command.ended).stdout).toContain("\r\x1b[K| Size");
  });

  it("fits any names into a Markdown table of 80 columns, and marks partial means", async () => {
    const long = `./${"a|long/path".repeat(5)}.mjs`;
    const lines = summaryTable(
      await compare({
        sizes: [[5, 5]],
        count: 2,
        methods: ["astar", { name: "cut", use: "bfs", options: { maxExpanded: 1, modes: "both" } }],
        heuristics: ["none", { name: long, use: () => 0 }],
      }),
      {},
    );
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
    expect(lines.slice(0, 6).map((line) => line.split("|").length)).toEqual(Array(6).fill(12));
    expect(lines.join("\n")).toMatch(
      /cut.*both.*0\/2\*[\s\S]*leaves out some boards[\s\S]*\(1\) \.\/a\\\|long/,
    );
  });
});

describe("a module", () => {
  it.each([
    ["missing", undefined, /no such file/],
    ["broken", "export default (", /cannot be loaded/],
    ["bare", "export const h = () => 0;", /default export/],
    ["throws", "export default () => { throw new Error('oops'); };", /threw Error: oops/],
    ["text", "export default () => '3';", /returned '3'/],
    ["nan", "export default { estimate: () => NaN };", /returned NaN/],
    ["async", "export default async () => { throw 1; };", /returned a promise/],
  ])("that is at fault is named: %s", async (name, source, problem) => {
    if (source) file(`${name}.mjs`, source);
    const used = loadHeuristic(`${folder}/${name}.mjs`).then((own) => Object(own).estimate(""));
    await expect(used).rejects.toThrow(new RegExp(`${name}.mjs .*${problem.source}`));
  });
});

describe.concurrent("solve", () => {
  it("says what ran, and that auto takes no heuristic", async () => {
    const { records, stderr } = await run("colorfill solve --json --heuristic none", jsonLines(SMALL));
    expect(records).toMatchObject([{ method: "auto", heuristic: null, peakStored: expect.any(Number) }]);
    expect(stderr).toMatch(/^note: .*--heuristic.*--search_method/);
  });

  it.each([
    ["colorfill", createGame({ size: [5, 5], seed: 1 }).setup],
    ["cogito", { rule: 1, board: ["FBD", "CEA"], goal: ["ABC", "DEF"] }],
  ])("traces each expansion of %s", async (game, record) => {
    const { records } = await run(
      `${game} solve --trace --search_method ucs --max-expanded 3 --jobs 2`,
      jsonLines(record),
    );
    expect(records).toMatchObject([
      { index: 0, expansion: 0, move: null, cost: 0, board: record.board },
      { expansion: 1, move: expect.any(String), cost: 1, parent: record.board },
      { expansion: 2 },
      { status: "stopped", method: "ucs", expanded: 3 },
    ]);
  });

  it("loses only the line of a board whose worker runs out of memory, or whose heuristic throws", async () => {
    const source = `export default ({ board }) => {
      if (board.length === 3) throw new Error("three rows");
      for (const hoard = []; board.length === 1; ) hoard.push(Array(1e4).fill(0.5));
      return 0;
    };`;
    const args = `colorfill solve --json --jobs 2 --search_method astar --heuristic ./${file("hoard.mjs", source)}`;
    const { child, ended } = start(args, { env: { NODE_OPTIONS: "--max-old-space-size=64" } });
    child.stdin.end(
      jsonLines({ board: ["RGB"] }, { board: ["RGB"] }, SMALL, { board: ["R", "G", "B"] }, SMALL),
    );
    const { records, stderr } = await ended;
    const died = { status: "failed", code: "worker-died", error: expect.stringContaining("memory") };
    const solved = { status: "solved", heuristic: "custom" };
    expect(records).toMatchObject([
      died,
      died,
      solved,
      { status: "invalid", error: expect.stringContaining("hoard.mjs") },
      solved,
    ]);
    expect(stderr).toMatch(/^5 boards: 2 solved.* 1 invalid, 2 failed;.*\n$/);
  });
});
