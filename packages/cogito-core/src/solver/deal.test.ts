import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { allDistances } from "../../test/shortest.js";
import { shuffle } from "../dealing.js";
import { createGame, describeLevel, loopoverGoal } from "../index.js";
import { deal, dealAsync, solve } from "./index.js";

test("every par that a small board can have is dealt, and is the true one", () => {
  const task = { rule: 1, goal: ["AAB.", "....", "...."] };
  const distances = allDistances(task);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: Math.max(...distances.values()) }), fc.nat(), (targetPar, seed) => {
      const { board, setup } = deal({ ...task, targetPar, seed });
      expect([setup.par, distances.get(board.join(""))]).toEqual([targetPar, targetPar]);
    }),
    { numRuns: 15 },
  );
});

test.each([
  [{ level: 56 }, 5],
  [{ rule: 10 }, 7],
  [{ goal: loopoverGoal([4, 4]) }, 7],
  [{ size: [16, 16] }, 3],
])("%j is dealt at par %i, the same for the same seed", async (options, targetPar) => {
  const game = deal({ ...options, targetPar, seed: 1 });
  expect(game.setup).toMatchObject({
    par: targetPar,
    ...(options.level && { level: 56, goal: describeLevel(56).goal }),
  });
  expect(solve(game, { method: "bidirectional", maxCost: targetPar - 1 }).status).not.toBe("solved");
  expect(await dealAsync({ ...options, targetPar, seed: "1" })).toEqual(game);
});

test("a par that no board has is an error that names those seen", () => {
  const { code, params, message } = refusal(() => deal({ size: [3, 3], targetPar: 9, seed: 1 }));
  expect([code, params]).toEqual(["target-par-missed", { targetPar: 9, tried: 1000, pars: [1, 2] }]);
  expect(message).toContain("1, 2");
  expect(refusal(() => deal({ size: [4, 4], shuffles: 1, targetPar: 2 })).params.pars).toEqual([1]);
});

test("a hunt that is aborted rejects, and says so", async () => {
  await expect(dealAsync({ targetPar: 12, seed: 1, signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: "target-par-missed",
    params: { reason: "aborted" },
  });
});

test("a shuffle that the solver does not finish is taken back", () => {
  const options = { rule: 10, size: [12, 12], seed: 1, shuffles: 40 };
  const { par, ...setup } = deal({ ...options, maxExpanded: 0 }).setup;
  expect(setup).toEqual(createGame(options).setup);
  expect(par).toBeGreaterThanOrEqual(solve(createGame(options), { effort: "quick" }).lowerBound);
  expect(deal({ ...options, rule: 1, shuffles: 1, maxExpanded: 0 }).setup.par).toBe(1);
});

test("an impossible board is not dealt", () => {
  const options = { rule: 1, goal: loopoverGoal([3, 3]), board: ["BAC", "DEF", "GHI"] };
  expect(refusal(() => deal(options))).toMatchObject({
    code: "unsolved-board",
    params: { reason: "wrong-parity" },
  });
});

test("a long shuffle pauses every 50,000 presses, and dealAsync lets events in at each", async () => {
  const options = { level: 100_000, seed: 1 };
  expect([...shuffle(options)]).toHaveLength(10);
  let turns = 0;
  let isDealing = true;
  const count = () => isDealing && ++turns && setImmediate(count);
  setImmediate(count);
  const game = await dealAsync({ ...options, signal: AbortSignal.abort() });
  isDealing = false;
  expect(turns).toBeGreaterThanOrEqual(10);
  expect(game).toEqual(createGame(options));
});

// Links hold a seed and a target, so this fixture is never edited.
const pinned = readFileSync(new URL("../../test/fixtures/target-pars-v2.jsonl", import.meta.url), "utf8");
test.each(
  pinned
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
)("seed %# deals the same board at its target par", ({ options, setup }) => {
  expect(deal(options).setup).toEqual(setup);
});

test("the board for a target par depends on the boards' true pars alone", () => {
  const task = { rule: 1, goal: ["ABC", "DEF"] };
  const distances = allDistances(task);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), fc.nat(), (targetPar, first) => {
      for (let index = 0, extra = 0; ; index++) {
        const seed = index === 0 ? first : `${first} board ${index}`;
        const { board } = createGame({ ...task, seed, shuffles: targetPar + extra });
        const par = distances.get(board.join(""));
        if (par === targetPar)
          return void expect(deal({ ...task, targetPar, seed: first }).board).toEqual(board);
        extra = par > targetPar ? Math.max(0, extra - 1) : extra + 1 + (extra >> 2);
        if (extra > 10 * targetPar) extra = 0;
      }
    }),
    { numRuns: 20 },
  );
});
