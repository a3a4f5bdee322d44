import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { ALL_RULES, expectWin, gameOf, shift, shuffled } from "../../test/puzzles.js";
import { shortest } from "../../test/shortest.js";
import { createGame, play, ruleTable } from "../index.js";
import { heuristics, methods, solve, solveAsync } from "./index.js";

const QUICK = { effort: "quick" };
const dense = createGame({ level: 143, seed: 1 });
const timeless = (result) => ({ ...result, stats: { ...result.stats, ms: 0 } });

describe("auto", () => {
  test("repeats exactly, in slices too, whether or not its tables are built yet", async () => {
    const cold = timeless(await solveAsync(dense, QUICK));
    solve(createGame({ level: 131, seed: 1 }), QUICK);
    expect(timeless(solve(structuredClone(dense), QUICK))).toEqual(cold);
  });

  test.each(ALL_RULES)("solves shuffles of random objectives under rule %i", (rule) => {
    const property = fc.property(shuffled(10, 300, fc.constant(rule)), (game) =>
      expectWin(game, solve(game, QUICK)),
    );
    fc.assert(property, { numRuns: 2 });
  });

  test("solves them with no room for a beam", () => {
    const property = fc.property(shuffled(10, 300), (game) =>
      expectWin(game, solve(game, { ...QUICK, maxStored: 0 })),
    );
    fc.assert(property, { numRuns: 6 });
  });

  test("takes null for no limit on the boards stored", () => {
    expect(timeless(solve(dense, { ...QUICK, maxStored: null }))).toEqual(timeless(solve(dense, QUICK)));
  });

  test("proves the shortest length near the objective", () => {
    fc.assert(
      fc.property(shuffled(1, 4), (game) => {
        const result = solve(game, QUICK);
        expectWin(game, result);
        expect(result).toMatchObject({ cost: shortest(game), optimal: true });
      }),
      { numRuns: 25 },
    );
  });

  test("keeps its solutions short, and more effort makes them shorter", () => {
    const games = [16, 20, 43].map((level) => createGame({ level, seed: 1 }));
    const total = (effort) => games.reduce((sum, game) => sum + solve(game, { effort }).cost, 0);
    expect(total("quick")).toBeLessThanOrEqual(72);
    expect(total("thorough")).toBeLessThanOrEqual(57);
  });

  test("starts from the position, and a won game takes no moves", () => {
    const start = createGame({ rule: 8, shuffles: 3, seed: 2 });
    const game = play(start, "R5");
    const result = solve(game);
    expectWin(game, result);
    for (const method of methods)
      expect(solve(result.state, { method })).toMatchObject({ moves: [], optimal: true });
  });

  test("solves a board of one kind, which is always won", () => {
    expect(solve(gameOf(7, ".".repeat(81), ".".repeat(81)))).toMatchObject({ moves: [], optimal: true });
  });

  test("at the effort optimal, goes on to a proof or names the limit that it met", () => {
    const far = createGame({ level: 7, seed: 3 });
    expect(solve(far, { effort: "optimal" })).toMatchObject({ optimal: true });
    const game = createGame({ level: 19, seed: 1 });
    for (const [limit, code] of [
      [{ memoryLimitMb: 0.125 }, "memory-limit"],
      [{ maxStored: 2000 }, "storage-limit"],
    ]) {
      const result = solve(game, { effort: "optimal", ...limit });
      expectWin(game, result);
      expect(result).toMatchObject({ optimal: false, reason: { code } });
      expect(result.stats.peakStored).toBeLessThanOrEqual(limit.maxStored ?? 2 ** 17 / 24);
    }
  });

  test("has a solution early, and gives it at a limit or an abort", async () => {
    const game = createGame({ level: 133, seed: 1 });
    const limited = solve(game, { maxExpanded: 1000 });
    expectWin(game, limited);
    expect(limited.reason.code).toBe("expansion-limit");
    const controller = new AbortController();
    const onProgress = ({ bestCost }) => bestCost && controller.abort();
    const aborted = await solveAsync(game, { effort: "optimal", signal: controller.signal, onProgress });
    expectWin(game, aborted);
    expect(aborted.reason.code).toBe("aborted");
  });

  test("stopped before any solution, gives its best partial way", () => {
    const result = solve(dense, { maxExpanded: 50 });
    expect(result).toMatchObject({ status: "stopped", winnable: "unknown" });
    expect(result.partial.moves.length).toBeGreaterThan(0);
    expect(result.partial.state).toEqual(result.partial.moves.reduce(play, dense));
  });
});

describe("custom rules", () => {
  test("one whose arrows all point right or down is solved", () => {
    const rule = Object.fromEntries(Object.entries(ruleTable(1)).filter(([arrow]) => /[RD]/.test(arrow)));
    const game = createGame({ rule, goal: dense.setup.goal, shuffles: 300, seed: 1 });
    expectWin(game, solve(game, QUICK));
  });

  test("any table gets a winning solution or says stopped, and never unsolvable", () => {
    const shifts = fc.record({
      axis: fc.constantFrom("row", "column"),
      line: fc.integer({ min: 1, max: 9 }),
      by: fc.integer({ min: -8, max: 8 }),
    });
    const tables = fc.dictionary(
      fc.constantFrom("R2", "L3", "D4", "U5", "R6"),
      fc.array(shifts, { maxLength: 3 }),
    );
    fc.assert(
      fc.property(tables, fc.nat(), (table, seed) => {
        const game = createGame({ rule: { ...table, R1: [shift("row", 4, 1)] }, shuffles: 41, seed });
        const result = solve(game, QUICK);
        if (result.status === "solved") expectWin(game, result);
        else expect(result).toMatchObject({ status: "stopped", reason: { code: "no-finish" } });
      }),
      { numRuns: 6 },
    );
  });

  test("a few reachable boards are all tried, and many are not", () => {
    const goal = "AB.......".padEnd(81, ".");
    const board = "BA.......".padEnd(81, ".");
    expect(solve(gameOf({ R1: [shift("row", 1, 1)] }, board, goal), QUICK)).toMatchObject({
      status: "unsolvable",
      reason: { code: "exhausted" },
    });
    const rowsOnly = Object.fromEntries(Object.entries(ruleTable(1)).filter(([arrow]) => /[RL]/.test(arrow)));
    const game = gameOf(rowsOnly, board.slice(0, 9).repeat(9), goal.slice(0, 9).repeat(9));
    expect(solve(game, QUICK)).toMatchObject({ status: "stopped", reason: { code: "no-finish" } });
  });
});

describe("textbook methods", () => {
  const textbook = methods.slice(1);

  test.each(["astar", "idastar", "bfs", "iddfs", "ucs", "anytime", "bidirectional"])(
    "%s proves the shortest length",
    (method) => {
      fc.assert(
        fc.property(shuffled(1, 3), (game) => {
          const result = solve(game, { method });
          expectWin(game, result);
          expect(result).toMatchObject({ cost: shortest(game), optimal: true });
        }),
        { numRuns: 5 },
      );
    },
  );

  test.each(textbook)("%s stops on a dense level with a partial way, by any heuristic", (method) => {
    for (const heuristic of Object.keys(heuristics)) {
      const result = solve(dense, { method, heuristic, maxExpanded: 40 });
      expect(result).toMatchObject({
        status: "stopped",
        winnable: "unknown",
        reason: { code: "expansion-limit" },
      });
      expect(result.partial.state).toEqual(result.partial.moves.reduce(play, dense));
      expect(Number.isInteger(result.lowerBound)).toBe(true);
    }
  });

  test("they end by themselves, within the memory limit", () => {
    expect(solve(dense, { method: "astar", memoryLimitMb: 1 }).reason.code).toMatch(/memory|storage/);
    const rule = { R1: [shift("row", 1, 1), shift("column", 2, 1)], R2: [shift("row", 2, 1)] };
    const game = createGame({ rule, goal: dense.setup.goal, shuffles: 99, seed: 1 });
    expect(solve(game, { method: "iddfs" }).reason.code).toBe("expansion-limit");
  });

  test("a heuristic of one's own sees the board as 81 characters, and proves nothing unless it is declared admissible", () => {
    const game = createGame({ rule: 1, shuffles: 8, seed: 4 });
    const { estimate } = heuristics["rule-distance"].create(game);
    const seen = [];
    const bare = solve(game, { method: "astar", heuristic: (state) => seen.push(state) && estimate(state) });
    expect(seen[0]).toBe(game.board.join(""));
    expect(bare).toMatchObject({ status: "solved", optimal: false });
    expect(solve(game, { method: "astar", heuristic: { estimate, admissible: true } }).optimal).toBe(true);
  });
});

test.each([
  [{ method: "best" }, "invalid-method"],
  [{ heuristic: "toString" }, "invalid-heuristic"],
  [{ heuristic: null }, "invalid-heuristic"],
  [{ effort: "max" }, "invalid-effort"],
  [{ timeLimitMs: -1 }, "invalid-time-limit-ms"],
  [null, "invalid-options"],
])("the options %j are refused", async (options, code) => {
  expect(refusal(() => solve(dense, options)).code).toBe(code);
  await expect(solveAsync(dense, options)).rejects.toMatchObject({ code });
});
