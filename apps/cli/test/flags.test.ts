import { createGame, limits, replay } from "@puzzles/colorfill-core";
import { solve } from "@puzzles/colorfill-core/solver";
import { describe, expect, it } from "vitest";
import { run } from "./command.js";

const deal = async (flags: string) => (await run(`colorfill new --seed 5 ${flags}`)).records[0];

describe.concurrent("dealing", () => {
  it.each([
    "-s 4 6 -p 3 5 -m 9 -j 2 --colors abc",
    "--size 4 6 --starting_point 3 5 --move_allowance 9 --num_jokers 2 --colors ABC",
    "--size=4x6 --starting-point 3,5 --move-allowance=9 --num-jokers 2 --colors ABC",
  ])("takes %s", async (flags) => {
    expect(await deal(flags)).toEqual(
      createGame({ size: [4, 6], start: [3, 5], allowance: 9, jokers: 2, colors: "ABC", seed: 5 }).setup,
    );
  });

  it("keeps 21 moves for the default board, and asks the solver for any other", async () => {
    const [usual, none, wide, colorful, easy, perfect] = await Promise.all(
      [
        "-s 20 10 --colors 4",
        "-m none",
        "-s 24 24",
        "--colors 9",
        "--difficulty easy",
        "--difficulty perfect",
      ].map(deal),
    );
    expect([usual.allowance, none.allowance]).toEqual([21, null]);
    // A quick solution wins it within 21 moves, so no time goes into its par.
    expect(usual).toEqual(createGame({ seed: 5 }).setup);
    for (const setup of [wide, colorful, perfect]) {
      expect(setup.allowance).toBeGreaterThanOrEqual(setup.par);
      expect(setup.par).toBeGreaterThan(10);
    }
    expect(solve(createGame(perfect))).toMatchObject({ winnable: "yes" });
    expect(easy.allowance).toBeGreaterThan(perfect.allowance);
  });
});

describe.concurrent("--search_method solves the dealt board", () => {
  const { setup } = createGame({ size: [4, 4], seed: 5, allowance: null });
  it.each([
    ["--search_method a* --heuristic true", true],
    ["--search-method IDA* --heuristic null -g false", true],
    ["--search_method bfs", true],
    ["--search_method astar --heuristic colors_left", true],
    ["--search_method astar --heuristic cells-left", false],
  ])("with %s", async (flags, optimal) => {
    const { status, records } = await run(`colorfill -s 4 4 --seed 5 --json ${flags}`);
    expect([status, records[0].optimal]).toEqual([0, optimal]);
    expect(replay(setup, records[0].moves).status).toBe("won");
  });

  it("and null is no heuristic at all", async () => {
    const results = await Promise.all(
      ["null", "none", "true"].map((name) =>
        run(`colorfill -s 5 5 --seed 5 --json --search_method astar --heuristic ${name}`),
      ),
    );
    const [viaNull, viaNone, viaTrue] = results.map(({ records }) => records[0].expanded);
    expect(viaNull).toBe(viaNone);
    expect(viaTrue).toBeLessThan(viaNone);
  });

  it("and its seed deals a fully shuffled Loopover again", async () => {
    const args = "cogito --goal loopover -s 2 3 --search_method bfs";
    const [, seed, board] = /^Seed (.* full)\n([^:]*):/.exec((await run(args)).stdout)!;
    expect((await run(`${args} --seed ${seed}`)).stdout).toContain(board);
  });

  it("and a difficulty leaves the leaps that --modes asks for", async () => {
    const args = "colorfill -s 5 5 --seed 1 --difficulty easy --modes both --search_method auto --json";
    expect((await run(args)).records).toMatchObject([{ status: "solved" }]);
  });

  it("and shows it with its seed", async () => {
    const { stdout } = await run("cogito --level 2 --search_method auto --effort quick");
    expect(stdout).toMatch(/^Seed \d+\n(?:(?:[.#] ?){9}\n){9}\nBoard 1: \d+ moves/);
  });
});

describe.concurrent("bad usage exits with 2 and names the cause", () => {
  it.each([
    ["colorfil", /Did you mean colorfill\?/],
    ["cogito slove", /Did you mean solve\?/],
    ["colorfill --sead 1", /Did you mean --seed\?/],
    ["colorfill -s 5", /rows and columns/],
    ["colorfill -s 257 5", new RegExp(`1 to ${limits.side}`)],
    ["colorfill -s 1 1", /1 by 1/],
    ["colorfill -p -1 0", /off the board/],
    ["colorfill -p 20 0", /off the board/],
    ["colorfill -m 0", /whole number from 1/],
    ["colorfill -j 2.5", /not 2.5/],
    ["colorfill -j 201", /0 to 200/],
    ["colorfill -g maybe", /true or false/],
    ["colorfill --colors 37", /2 to 36/],
    ["colorfill --colors RGR", /R twice/],
    ["colorfill --difficulty esy", /Did you mean easy\?/],
    ["colorfill --difficulty easy -m 5", /cannot be used with/],
    ["colorfill --search_method asatr", /Did you mean astar\?/],
    ["colorfill --heuristic pucert", /Did you mean puchert\?/],
    ["colorfill --steps", /needs --search_method/],
    ["colorfill --save a.json", /-g false/],
    ["colorfill --resume a.json --seed 1", /--seed is for dealing/],
    ["colorfill --resume nothing.json", /no such file/],
    ["colorfill -m 5 solve", /unknown option '--move_allowance'/],
    ["colorfill solve --effort quik", /Did you mean quick\?/],
    ["colorfill solve --modes nite", /orthogonal, knight, both/],
    ["colorfill solve --time-limit 0", /above 0/],
    ["colorfill solve --memory-limit lots", /above 0/],
    ["colorfill solve --jobs 0", /from 1/],
    ["colorfill solve .", /is a folder/],
    ["colorfill new --count x", /whole number/],
    ["colorfill new -j 1 --format grid", /jokers/],
    ["cogito --level 0", /from 1/],
    ["cogito solve --rule 13", /1 to 12/],
    ["cogito new --format tatham", /json, grid or lines/],
  ])("%s", async (args, cause) => {
    const { status, stdout, stderr } = await run(args);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe.concurrent("help", () => {
  it.each(["", "colorfill", "cogito solve", "colorfill replay", "cogito new"])(
    "of `puzzles %s` has examples",
    async (command) => {
      const { status, stdout } = await run(`${command} --help`);
      expect(stdout).toMatch(new RegExp(`Examples:\\n {2}puzzles ${command}`));
      expect(status).toBe(0);
    },
  );

  it("lists the solver's names, and the formats of the cores", async () => {
    expect((await run("help colorfill")).stdout).toMatch(/idastar[\s\S]*puchert/);
    expect((await run("colorfill new --help")).stdout).toMatch(/--win-rate[\s\S]*json, grid, lines, tatham/);
  });
});
