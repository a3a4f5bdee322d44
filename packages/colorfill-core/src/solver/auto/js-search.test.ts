import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { ALL_MODES, expectShortest, expectWin, games } from "../../../test/solving.js";
import { createGame } from "../../index.js";
import { solve, solveAsync } from "../index.js";

// Bytes that do not compile have the same effect.
vi.mock("../kernel/generated/binary.js", () => ({ KERNEL_BASE64: "" }));

describe("where a page's policy forbids WebAssembly", () => {
  it("a large board is flooded toward its corners", () => {
    const game = createGame({ size: [100, 100], colors: 20, seed: "large-1", allowance: null });
    const result = solve(game, { effort: "quick" });
    expectWin(game, result);
    expect(result.cost).toBeLessThan(360);
  });

  it.each(ALL_MODES)("a large board with holes and jokers is won if it can be, %s", (modes) => {
    const shape = Array.from({ length: 36 }, (_, row) => (row % 6 === 3 ? "###.#." : "######").repeat(6));
    const check = (seed, colors, jokers) => {
      const game = createGame({ shape, seed, colors, jokers, allowance: null });
      expectWin(game, solve(game, { modes, timeLimitMs: 0 }), modes);
    };
    fc.assert(fc.property(fc.nat(), fc.integer({ min: 2, max: 36 }), fc.nat(200), check), { numRuns: 10 });
  });

  it("an abort is heard within an expansion", async () => {
    const game = createGame({ size: [64, 64], colors: 36, seed: 1, allowance: null });
    const controller = new AbortController();
    let ms = 0;
    // The clock is read for each move, so a slice holds only a few of the 70.
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (ms += 2));
    const onProgress = ({ generated }) => generated > 1 && queueMicrotask(() => controller.abort());
    const result = await solveAsync(game, { modes: "both", signal: controller.signal, onProgress });
    clock.mockRestore();
    expect(result).toMatchObject({ status: "solved", engine: "js", reason: { code: "aborted" } });
    expect(result.stats.generated).toBeLessThan(65);
  });

  it("auto is still exact, and says which engine ran", () => {
    const check = (game, modes) => {
      const result = solve(game, { modes });
      expect(result.engine).toBe("js");
      expectShortest(game, result, modes);
    };
    const any = fc.oneof(games({ cells: 16 }), games({ cells: 16, jokers: 4 }));
    fc.assert(fc.property(any, fc.constantFrom(...ALL_MODES), check), { numRuns: 200 });
  });

  it("the proof goes on where the beam falls short", () => {
    let shortened = 0;
    for (let seed = 0; seed < 15; seed++) {
      const game = createGame({ size: [9, 9], colors: 6, seed, allowance: null });
      const costs = new Set();
      const result = solve(game, { onProgress: ({ bestCost }) => costs.add(bestCost) });
      expectShortest(game, result, "orthogonal", solve(game, { method: "astar" }).cost);
      if (costs.size > 2) shortened++;
    }
    expect(shortened).toBeGreaterThan(0);
  });

  it.each([
    [{ effort: "quick" }, "effort-limit"],
    [{ memoryLimitMb: 0.1 }, "memory-limit"],
    [{ timeLimitMs: 0 }, "time-limit"],
  ])("a limit gives the best so far: %j", (options, code) => {
    const game = createGame({ size: [30, 30], colors: 6, seed: 1, allowance: null });
    const result = solve(game, options);
    expectWin(game, result);
    expect(result).toMatchObject({ optimal: false, reason: { code } });
  });
});
