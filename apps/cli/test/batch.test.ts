import * as cogito from "@puzzles/cogito-core";
import * as colorfill from "@puzzles/colorfill-core";
import { describe, expect, it } from "vitest";
import { file, jsonLines, run, start } from "./command.js";

const SMALL = { board: ["RGB", "GGB"] };
const HARD = colorfill.createGame({ size: [40, 40], colors: 6, seed: 1, allowance: null }).setup;
const NEAR = cogito.describeLevel(1).goal.with(3, ".###.....");

describe("solve", () => {
  it("gives one line of JSON for each board, and a bad board costs only its own", async () => {
    const input = `${jsonLines({ ...SMALL, id: "a", note: 1 })}{"board":["RG","G"]}\n${jsonLines({ ...SMALL, moves: ["G"], note: 2 }, { board: ["GG"] })}`;
    const { status, records, stderr } = await run("colorfill solve - --json", input);
    expect(records).toMatchObject([
      {
        index: 0,
        id: "a",
        status: "solved",
        moves: ["G", "B"],
        length: 2,
        optimal: true,
        lowerBound: 2,
        expanded: expect.any(Number),
        ms: expect.any(Number),
      },
      { index: 1, status: "invalid", code: "uneven-grid", error: expect.stringMatching(/^line 2: /) },
      { index: 2, moves: ["B"] },
      { index: 3, length: 0, optimal: true },
    ]);
    expect(stderr.match(/unknown key "note"/g)).toHaveLength(1);
    expect(stderr).toMatch(/4 boards: 3 solved \(3 proved shortest\), 1 invalid; 3 moves in total/);
    expect(status).toBe(2);
  });

  it("prints the moves, their count, the proof, the nodes and the time, and draws steps past the allowance", async () => {
    const { status, stdout } = await run("colorfill solve --steps", jsonLines({ ...SMALL, allowance: 1 }));
    expect(stdout).toMatch(
      /^Board 1: 2 moves, proved shortest; \d+ nodes? expanded in [\d.]+ m?s\n {2}G B\n.*move limit of 1 cannot be met/,
    );
    expect(stdout).toContain("Move 1: G\n  G@G B\n  G G B\n");
    expect(stdout).toContain("Move 2: B\n  B@B B\n");
    expect(status).toBe(0);
  });

  it("reads files in order, with -s and -p before them, and goes on past one that is missing", async () => {
    const names = [
      file("a b.txt", "RGBRGB\n"),
      "missing.txt",
      file("empty.txt", ""),
      file("c.txt", Buffer.from("\ufeffR;R;R\r\nR;R;G\r\n", "utf16le")),
    ];
    const { status, records, stderr } = await run([
      "colorfill",
      "solve",
      "--json",
      "-s",
      "2",
      "3",
      "-p",
      "0",
      "1",
      ...names,
    ]);
    expect(records).toMatchObject([
      { index: 0, length: 2 },
      { index: 1, moves: ["G"] },
    ]);
    expect(stderr).toMatch(/cannot read missing.txt: there is no such file[\s\S]*empty.txt: no board/);
    expect(status).toBe(2);
  });

  it("exits with 1 for a board that is unsolvable, stopped, or unproved when a proof was asked for", async () => {
    const [knight, stopped, limited, asked] = await Promise.all([
      run("colorfill solve --json --modes knight", "RG\nBR\n"),
      run("colorfill solve --json --search-method bfs --time-limit 0.05", jsonLines(HARD)),
      run("colorfill solve --json --time_limit 0.3", jsonLines(HARD)),
      run("colorfill solve --json --memory-limit 4 --effort optimal", jsonLines(HARD)),
    ]);
    expect([knight.status, stopped.status, limited.status, asked.status]).toEqual([1, 1, 0, 1]);
    expect(knight.records).toMatchObject([{ status: "unsolvable", reason: { code: expect.any(String) } }]);
    expect(stopped.records).toMatchObject([
      { status: "stopped", reason: { code: "time-limit" }, lowerBound: expect.any(Number) },
    ]);
    expect(asked.records).toMatchObject([{ status: "solved", optimal: false }]);
    expect(colorfill.replay(HARD, limited.records[0].moves).status).toBe("won");
  });

  it("solves Cogito from a grid with --rule, or from a record", async () => {
    const { status, records } = await run(
      "cogito solve --json --rule 1 --effort optimal",
      `${NEAR.join("\n")}\n\n${jsonLines({ rule: 2, board: NEAR })}`,
    );
    expect(records).toMatchObject([{ moves: ["R4", "R4"], optimal: true }, { moves: ["R4"] }]);
    expect(status).toBe(0);
  });

  it.each([
    ["colorfill", "--count 40 -s 9 9 --colors 6 -m none", ""],
    ["cogito", "--count 5 --level 2", "--effort quick"],
  ])("gives the same %s results in the same order with --jobs", async (game, dealing, solving) => {
    const input = (await run(`${game} new --seed 1 ${dealing}`)).stdout.replace("\n", "\n{}\n");
    const results = await Promise.all(
      [1, 3].map((jobs) => run(`${game} solve --json --jobs ${jobs} ${solving}`, input)),
    );
    const [one, three] = results.map(({ records }) =>
      records.map(({ index, status, length }) => [index, status, length]),
    );
    expect(three).toEqual(one);
    expect(one.map(([, status]) => status).slice(0, 3)).toEqual(["solved", "invalid", "solved"]);
  });

  it.each([1, 2])("answers each record before the next arrives, with %i jobs", async (jobs) => {
    const command = start(`colorfill solve --json --jobs ${jobs}`);
    for (const index of [0, 1]) {
      command.type(jsonLines(SMALL));
      await command.until(new RegExp(`"index":${index}`));
    }
    command.child.stdin.end();
    expect((await command.ended).status).toBe(0);
  });

  it.each([1, 2])(
    "shows progress on a terminal, and prints the best so far on Ctrl-C, with %i jobs",
    async (jobs) => {
      const command = start(
        `colorfill solve --json --jobs ${jobs} ${file("long.jsonl", jsonLines(SMALL, SMALL, SMALL, HARD, HARD, HARD))}`,
        { terminal: true },
      );
      await command.until(/3 boards done · about .* left · best \d+, at least \d+/, "stderr");
      command.child.kill("SIGINT");
      const { status, records } = await command.ended;
      expect(records).toHaveLength(3 + jobs);
      expect(records[3]).toMatchObject({ status: "solved", optimal: false, reason: { code: "aborted" } });
      expect(colorfill.replay(HARD, records[3].moves).status).toBe("won");
      expect(status).toBe(130);
    },
  );

  it("lets no control character from a file or an argument reach the terminal", async () => {
    const evil = "\x1b[2J\x9b\x07\u202e";
    const name = file(
      `a${evil}`,
      `Title ${evil}\nR G\nG R\n\n${jsonLines({ ...SMALL, id: evil, [evil]: 1 }, { ...SMALL, moves: [evil] }, { board: [`R${evil}`] })}`,
    );
    const results = await Promise.all(
      [["solve", name], ["solve", name, "--json"], ["replay", name], [`--${evil}`], ["--resume", name]].map(
        (args) => run(["colorfill", ...args]),
      ),
    );
    for (const { stdout, stderr } of results)
      expect((stdout + stderr).replaceAll("\n", "")).toMatch(/^[^\p{Cc}\u202e]+$/u);
    expect(results[1].records[1].id).toBe(evil);
  });
});

describe("replay", () => {
  it("prints the board after each record's moves, and names a bad move", async () => {
    const input = jsonLines(
      { ...SMALL, moves: ["G"] },
      { ...SMALL, moves: ["G", "B"] },
      { ...SMALL, allowance: 1, moves: ["k:B"] },
      { ...SMALL, moves: ["G", "G"] },
    );
    const [json, text] = await Promise.all([
      run("colorfill replay --json --steps", input),
      run("colorfill replay", input),
    ]);
    expect(json.records).toMatchObject([
      { status: "playing", board: ["GGB", "GGB"] },
      {
        status: "won",
        steps: [
          ["GGB", "GGB"],
          ["BBB", "BBB"],
        ],
      },
      { status: "lost", board: ["BGB", "GGB"] },
      { status: "invalid", code: "same-color", error: expect.stringMatching(/^line 4: move 2: /) },
    ]);
    expect(text.stdout).toMatch(
      /^Board 1: playing after 1 move\n {2}G@G B\n[\s\S]*4 boards: 1 won, 1 lost, 1 playing, 1 invalid/,
    );
    expect([json.status, text.status]).toEqual([2, 2]);
  });
});

describe("new", () => {
  it("repeats with a seed, starting with the library's board for it", async () => {
    const [first, again] = await Promise.all([
      run("colorfill new --count 3 --seed 7"),
      run("colorfill --seed 7 new --count 3"),
    ]);
    expect(first.stdout).toBe(again.stdout);
    expect(first.records[0]).toMatchObject(colorfill.createGame({ seed: 7 }).setup);
    expect(new Set(first.records.map(({ board }) => board.join(""))).size).toBe(3);
  });

  it.each([
    ["colorfill", "-s 10 10 --colors 5", "", ["grid", "lines", "tatham"]],
    ["cogito", "--level 4", "--rule 4", ["grid", "lines"]],
  ])("writes %s in every format that it reads", async (game, dealing, reading, formats) => {
    const boards = async (format: string) => {
      const { stdout } = await run(`${game} new --seed 3 --count 3 ${dealing} --format ${format}`);
      const { records } = await run(`${game} replay --json ${reading}`, stdout);
      return records.map(({ board }) => board.join("/").replace(/\d/g, (digit) => "YBGRO"[digit]));
    };
    const [expected, ...others] = await Promise.all(["json", ...formats].map(boards));
    expect(expected).toHaveLength(3);
    for (const found of others) expect(found).toEqual(expected);
  });

  it("ends quietly when its reader closes the pipe", async () => {
    const command = start("colorfill new --count 100000000");
    await command.until(/board/);
    command.child.stdout.destroy();
    expect(await command.ended).toMatchObject({ status: 0, stderr: "" });
  });
});
