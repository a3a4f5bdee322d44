import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { deepFreeze, refusal } from "../../../../scripts/test-helpers.js";
import { ALL_MODES, expectShortest, expectWin, games, shortest } from "../../test/solving.js";
import { createGame, play, replay } from "../index.js";
import { methods, solve, solveAsync } from "./index.js";

const hard = createGame({ size: [30, 30], colors: 14, seed: 1, allowance: null });
const medium = createGame({ size: [14, 14], colors: 8, seed: 1, allowance: null });
const withoutTime = ({ stats: { ms: _, ...counts }, ...rest }) => ({ ...rest, counts });

describe("solve", () => {
  it("gives plain data, runs the kernel, and leaves its game alone", () => {
    const game = deepFreeze(createGame({ board: ["RRB", "GRR", "BBR"] }));
    const result = solve(game);
    expect(result).toMatchObject({ cost: 2, optimal: true, winnable: "yes", engine: "wasm" });
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  it("needs no moves for a game that is won", () => {
    expect(solve(createGame({ board: ["R"] }))).toMatchObject({ moves: [], optimal: true, winnable: "yes" });
  });

  it("ignores the allowance, and says whether it can be met", () => {
    const board = ["RGBY"];
    expect(solve(createGame({ board, allowance: 3 }))).toMatchObject({ cost: 3, winnable: "yes" });
    expect(solve(createGame({ board, allowance: 2 }))).toMatchObject({ cost: 3, winnable: "no" });
    expect(solve(replay({ board, allowance: 3 }, ["Y"]))).toMatchObject({ cost: 3, winnable: "no" });
    const lost = play(createGame({ board, allowance: 1 }), "G");
    for (const method of ["auto", "bfs"]) {
      const state = { status: "won", moveCount: 3 };
      expect(solve(lost, { method })).toMatchObject({ moves: ["B", "Y"], winnable: "no", state });
    }
    const { cost, lowerBound } = solve(hard, { effort: "quick" });
    const winnable = (allowance) =>
      solve(createGame({ ...hard.setup, allowance }), { effort: "quick" }).winnable;
    expect([lowerBound - 1, lowerBound, cost].map(winnable)).toEqual(["no", "unknown", "yes"]);
  });

  it.each([
    [{ method: "fastest" }, "invalid-method"],
    [{ heuristic: "toString" }, "invalid-heuristic"],
    [{ heuristic: null }, "invalid-heuristic"],
    [{ modes: "bishop" }, "invalid-modes"],
    [{ effort: "hint" }, "invalid-effort"],
    [{ timeLimitMs: -1 }, "invalid-time-limit-ms"],
    [null, "invalid-options"],
  ])("refuses %j", (options, code) => {
    expect(refusal(() => solve(medium, options)).code).toBe(code);
  });
});

describe("limits", () => {
  it.each([
    [{ timeLimitMs: 0 }, "time-limit"],
    [{ maxExpanded: 500 }, "expansion-limit"],
    [{ maxStored: 500 }, "storage-limit"],
    [{ memoryLimitMb: 0 }, "memory-limit"],
    [{ memoryLimitMb: 4 }, "memory-limit"],
    [{ effort: "quick" }, "effort-limit"],
  ])("end with the best so far: %j", (options, code) => {
    for (const modes of ["orthogonal", "both"]) {
      const result = solve(hard, { ...options, modes });
      expectWin(hard, result, modes);
      expect(result).toMatchObject({ optimal: false, reason: { code } });
      expect(result.lowerBound).toBeLessThan(result.cost);
    }
  });

  it("never claim too much, wherever they fall", () => {
    const check = (game, modes, maxExpanded) => {
      // Toggling on a long board of two rows takes millions of states to prove.
      fc.pre(modes !== "both" || Math.min(game.board.length, game.board[0].length) !== 2);
      const best = solve(game, { modes });
      const result = solve(game, { modes, maxExpanded });
      if (best.status === "unsolvable") return result.status !== "solved";
      expect(result.lowerBound).toBeLessThanOrEqual(best.cost);
      if (result.status === "solved") expectWin(game, result, modes);
    };
    const any = fc.oneof(games({ cells: 100, colors: 5 }), games({ cells: 64, jokers: 6 }));
    fc.assert(fc.property(any, fc.constantFrom(...ALL_MODES), fc.nat(300), check), { numRuns: 300 });
  });

  it("never give half a solution, wherever the memory ends", () => {
    for (const board of [["RGRG"], ["RGB", "GRG", "BGR"], ["RGRB", "GBGR", "RGBG"]]) {
      const game = createGame({ board });
      for (let bytes = 0; bytes < 2 ** 14; bytes += 16)
        expectWin(game, solve(game, { memoryLimitMb: bytes / 2 ** 20 }), "orthogonal");
    }
  });

  it("give the start's lower bound where memory holds no layer", () => {
    const game = createGame({ size: [256, 256], seed: 1, allowance: null });
    const result = solve(game, { memoryLimitMb: 8 });
    expect(result.reason.code).toBe("memory-limit");
    expect(result.lowerBound).toBeGreaterThan(100);
  });

  it("leave the kernel fit for the next board", () => {
    const before = withoutTime(solve(medium));
    solve(hard, { memoryLimitMb: 2 });
    solve(hard, { modes: "both", maxExpanded: 100 });
    expect(withoutTime(solve(medium))).toEqual(before);
  });

  it.each([
    { colors: 6, jokers: 0, modes: "orthogonal" },
    { colors: 12, jokers: 0, modes: "knight" },
    { colors: 6, jokers: 500, modes: "both" },
    { colors: 6, jokers: 65536, modes: "orthogonal" },
  ])(
    "give the largest board a solution: $colors colours, $jokers jokers, $modes",
    ({ modes, ...dealing }) => {
      const game = createGame({ ...dealing, size: [256, 256], seed: 1, allowance: null });
      expectWin(game, solve(game, { modes, effort: "quick" }), modes);
    },
  );

  it("let jokers on a large board do no worse than none", () => {
    const dealing = { size: [100, 100], colors: 5, seed: 1, allowance: null };
    const game = createGame({ ...dealing, jokers: 20 });
    const result = solve(game, { effort: "quick" });
    expectWin(game, result);
    expect(result.cost).toBeLessThanOrEqual(solve(createGame(dealing), { effort: "quick" }).cost);
  });

  it("take no bound from the simpler game that is solved first", () => {
    const game = createGame({ size: [40, 40], colors: 6, seed: 1, jokers: 400 });
    const { cost } = solve(game, { effort: "quick" });
    const early = solve(game, { maxExpanded: 10 });
    expect(early.optimal).toBe(false);
    expect(early.lowerBound).toBeLessThanOrEqual(cost);
  });

  it("let toggling on a narrow board do no worse than side moves", () => {
    for (let seed = 0; seed < 10; seed++) {
      const game = createGame({ size: [2, 60], colors: 5, seed });
      const cost = (modes) => solve(game, { modes, effort: "quick" }).cost;
      expect(cost("both")).toBeLessThanOrEqual(cost("orthogonal"));
    }
  });

  it("report ever better solutions and a rising bound", () => {
    const reports = [];
    const result = solve(hard, { effort: "thorough", onProgress: (progress) => reports.push(progress) });
    const costs = reports.map(({ bestCost }) => bestCost ?? Infinity);
    const bounds = reports.map(({ lowerBound }) => lowerBound);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
    expect(new Set(costs).size).toBeGreaterThan(1);
    expect(costs.at(-1)).toBe(result.cost);
  });
});

describe("solveAsync", () => {
  it("matches solve, also for searches that run side by side", async () => {
    const calls = [
      [medium, {}],
      [hard, { effort: "thorough" }],
      [hard, { effort: "quick", modes: "both" }],
    ];
    const results = await Promise.all(calls.map((call) => solveAsync(...call)));
    expect(results.map(withoutTime)).toEqual(calls.map((call) => withoutTime(solve(...call))));
  });

  it("resolves with the best so far when it is aborted", async () => {
    const controller = new AbortController();
    const result = await solveAsync(hard, {
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    expectWin(hard, result);
    expect(result.reason.code).toBe("aborted");
  });
});

describe("textbook methods", () => {
  it.each(methods.slice(1))("%s wins, and says optimal only if it is", (method) => {
    const check = (game, modes) => {
      const length = shortest(game, modes);
      const result = solve(game, { method, modes });
      if (!["greedy", "dfs", "beam"].includes(method)) return expectShortest(game, result, modes, length);
      if (length === null) return result.status !== "solved";
      expectWin(game, result, modes);
      expect(result.lowerBound).toBeLessThanOrEqual(length);
    };
    const any = fc.oneof(games({ cells: 12, colors: 3 }), games({ cells: 9, colors: 3, jokers: 3, side: 4 }));
    fc.assert(fc.property(any, fc.constantFrom(...ALL_MODES), check), { numRuns: 60 });
  });

  it("take the user's own heuristic, and trust it only if it is declared", () => {
    const game = createGame({ size: [4, 4], seed: 1, allowance: null });
    const estimate = ({ board }) => new Set(board.join("")).size - 1;
    expectShortest(
      game,
      solve(game, { method: "astar", heuristic: { estimate, admissible: true } }),
      "orthogonal",
    );
    expect(solve(game, { method: "greedy", heuristic: estimate })).toMatchObject({
      status: "solved",
      optimal: false,
    });
  });

  it("stop at the memory limit, with a partial way", () => {
    const result = solve(hard, { method: "astar", memoryLimitMb: 1 });
    expect(result).toMatchObject({
      status: "stopped",
      reason: { code: "memory-limit" },
      winnable: "unknown",
    });
    expect(result.partial.state).toEqual(replay(hard.setup, result.partial.moves));
  });
});
