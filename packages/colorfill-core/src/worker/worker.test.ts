import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { createGame, isPuzzleError } from "../index.js";
import { deal, hint, rate, review, solve } from "../solver/index.js";

// A thread needs a real file, so these tests use the built package.
const builds = {
  ESM: await import("../../dist/worker.js"),
  CommonJS: createRequire(import.meta.url)("../../dist/worker.cjs"),
};
const easy = createGame({ size: [8, 8], jokers: 2, seed: 1 });
const hard = createGame({ size: [40, 40], colors: 8, seed: 1 });
const options = { effort: "quick" };

describe.each(Object.entries(builds))("from %s", (_, { createSolver }) => {
  test("a worker answers as the blocking functions do", async () => {
    const solver = createSolver();
    expect(await solver.solve(easy, options)).toMatchObject({ ...solve(easy, options), stats: {} });
    expect(await solver.hint(easy)).toEqual(hint(easy));
    expect(await solver.deal({ ...options, seed: 1 })).toEqual(deal({ ...options, seed: 1 }));
    expect(await solver.review(easy.setup, solve(easy).moves)).toEqual(review(easy.setup, solve(easy).moves));
    expect(await solver.rate(easy, { games: 20 })).toEqual(rate(easy, { games: 20 }));
    solver.close();
  });

  test("it really is another thread, and its errors keep their kind", async () => {
    const solver = createSolver();
    await expect(solver.solve(easy, { heuristic: () => 0 })).rejects.toMatchObject({ code: "not-cloneable" });
    await expect(solver.solve(easy, { method: "guess" })).rejects.toSatisfy(isPuzzleError);
    solver.close();
  });

  test.each([undefined, () => null])(
    "an abort gives the best so far, with or without a worker",
    async (worker) => {
      const solver = createSolver({ worker });
      const controller = new AbortController();
      const onProgress = ({ bestCost }) => bestCost !== null && controller.abort();
      const result = await solver.solve(hard, { effort: "optimal", signal: controller.signal, onProgress });
      expect(result).toMatchObject({ status: "solved", optimal: false, reason: { code: "aborted" } });
      solver.close();
    },
  );
});
