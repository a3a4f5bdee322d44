import { expect, test } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { dealToPar, inSlices, runJob, runJobAsync } from "./index.js";

const stats = { expanded: 10, generated: 10, ms: 0 };
const between = (lowerBound, cost, code) => ({
  status: cost === Infinity ? "stopped" : "solved",
  lowerBound,
  cost,
  stats,
  reason: code && { code, params: {}, message: `Met ${code}.` },
});
const proved = (par) => between(par, par);

/** Deals the trials themselves, with `resultOf` as their solver. */
const hunt = (options, resultOf) =>
  runJob(
    dealToPar({ seed: 7, ...options }, function* (trial) {
      yield* inSlices([].values());
      return { game: trial, result: resultOf(trial) };
    }),
  );

test("the first board of that proved par is dealt, from seeds that repeat", () => {
  expect(hunt({ targetPar: 3 }, () => proved(3))).toMatchObject({ index: 0, seed: 7 });
  const [one, other] = [7, "7"].map((seed) => hunt({ targetPar: 999, seed }, ({ index }) => proved(index)));
  expect(one).toMatchObject({ index: 999, seed: other.seed });
});

test("a miss names what was seen", () => {
  const results = [proved(12), proved(4), between(6, 9), { status: "unsolvable", stats }];
  const { code, params, message } = refusal(() => hunt({ targetPar: 5 }, ({ index }) => results[index % 4]));
  expect([code, params]).toEqual([
    "target-par-missed",
    { targetPar: 5, tried: 1000, pars: [4, 12], unproved: { count: 250, least: 6, most: 9 } },
  ]);
  expect(message).toContain("were 4, 12; 250 had an unproved par of 6 to 9; 250 could not be won");
});

test("a solution of that length is not enough, and an undecided board is never passed over", () => {
  const resultOf = ({ index }) =>
    [between(6, 9, "memory-limit"), between(4, 5, "memory-limit"), proved(5)][index];
  expect(refusal(() => hunt({ targetPar: 5 }, resultOf)).params).toMatchObject({
    tried: 2,
    reason: "memory-limit",
  });
});

test("the limits are for all the boards together", () => {
  const resultOf = ({ limits }) =>
    limits.maxExpanded > 0 ? proved(9) : between(6, Infinity, "expansion-limit");
  const { params } = refusal(() => hunt({ targetPar: 5, maxExpanded: 30 }, resultOf));
  expect(params).toMatchObject({ tried: 4, pars: [9], reason: "expansion-limit" });
});

test("a limit and an abort end the hunt also among boards that are proved at once", async () => {
  const { params } = refusal(() => hunt({ targetPar: 5, timeLimitMs: 0 }, () => proved(9)));
  expect(params).toMatchObject({ tried: 1, reason: "time-limit" });
  const job = dealToPar({ targetPar: 5 }, function* () {
    yield* inSlices([].values());
    return { game: {}, result: proved(9) };
  });
  await expect(runJobAsync(job, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    params: { tried: 1, reason: "aborted" },
  });
});
