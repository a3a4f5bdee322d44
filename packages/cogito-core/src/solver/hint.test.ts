import fc from "fast-check";
import { expect, test } from "vitest";
import { gameOf, shuffled } from "../../test/puzzles.js";
import { createGame, play } from "../index.js";
import { deal, dealAsync, hint, hintAsync, solve } from "./index.js";

const game = createGame({ level: 21, seed: 1 });

test("following hints wins, each with fewer presses left than the last", () => {
  fc.assert(
    fc.property(shuffled(3, 12), (start) => {
      let now = start;
      let last = { plan: [], remaining: Infinity };
      while (now.status === "playing") {
        // After the first, a hint gets too little work to find a plan of its own every time.
        const next = hint(now, { plan: last.plan.slice(1), maxExpanded: now === start ? undefined : 30 });
        expect(next).toMatchObject({ move: next.plan[0], remaining: next.plan.length, winnable: "yes" });
        expect(next.remaining).toBeLessThan(last.remaining);
        [now, last] = [play(now, next.move), next];
      }
    }),
    { numRuns: 8 },
  );
});

test.each(["auto", "greedy"])("%s keeps a plan that it has no time to beat", async (method) => {
  const { plan } = hint(game);
  const options = { method, plan: [...plan, "R1"].map((arrow) => arrow.toLowerCase()), timeLimitMs: 0 };
  expect(await hintAsync(game, options)).toMatchObject({
    plan,
    optimal: false,
    winnable: "yes",
    reason: { code: "time-limit" },
  });
});

test("a wasteful plan is improved, and one that does not win is ignored", () => {
  const fresh = hint(game);
  expect(hint(game, { plan: ["R1", "L1", ...fresh.plan] }).remaining).toBeLessThanOrEqual(fresh.remaining);
  expect(hint(game, { plan: fresh.plan.slice(0, -1) })).toEqual(fresh);
});

test("a plan may use an arrow that repeats another, or does nothing", () => {
  const near = createGame({ rule: 7, shuffles: 3, seed: 5 });
  const mirrored = hint(near).plan.map(
    ([way, line]) => `${{ R: "L", L: "R", D: "U", U: "D" }[way]}${10 - line}`,
  );
  expect(hint(near, { plan: ["R5", ...mirrored], maxExpanded: 0 }).plan).toEqual(hint(near).plan);
});

test("there is no move in a won game, or in an impossible one", () => {
  const won = hint(game).plan.reduce(play, game);
  expect(hint(won)).toMatchObject({ move: null, plan: [], remaining: 0, optimal: true, winnable: "yes" });
  const stuck = gameOf(7, "#".padEnd(81, "."), "#".padStart(41, ".").padEnd(81, "."));
  expect(hint(stuck)).toMatchObject({
    move: null,
    remaining: null,
    optimal: false,
    winnable: "no",
    reason: { code: "fixed-cell" },
  });
});

test("a deal is the engine's game with the solver's par", async () => {
  const options = { level: 21, seed: 1, effort: "quick" };
  const expected = { ...game, setup: { ...game.setup, par: solve(game, { effort: "quick" }).cost } };
  expect(deal(options)).toEqual(expected);
  expect(await dealAsync(options)).toEqual(expected);
});

test("a deal that is cut short has no par", () => {
  expect(deal({ level: 21, seed: 1, timeLimitMs: 0 })).toEqual(game);
});
