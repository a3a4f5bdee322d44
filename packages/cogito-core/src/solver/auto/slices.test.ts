import { Session } from "node:inspector/promises";
import { afterAll, expect, test } from "vitest";

// The engine counts each block of code that it runs, but only in modules that are loaded afterwards.
const session = new Session();
session.connect();
await session.post("Profiler.enable");
await session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
afterAll(() => session.disconnect());
const { createGame } = await import("../../index.js");
const { taskOf } = await import("../model/task.js");
const { threeCyclesOf } = await import("../finish/three-cycles.js");
const { AutoSearch } = await import("./auto-search.js");

/** Reading the counts is slow, so slices are counted in runs. */
const RUN = 40;
/** A tenth of a second or so, for a whole run. */
const MOST_BLOCKS = 40e6;

async function blocksSinceLast() {
  const { result } = await session.post("Profiler.takePreciseCoverage");
  const own = result.filter(({ url }) => url.includes("/src/solver/"));
  const ranges = own.flatMap(({ functions }) => functions.flatMap((each) => each.ranges));
  return ranges.reduce((sum, { count }) => sum + count, 0);
}

/** The most blocks that a run of slices takes. `run` says whether there is more to do. */
async function longestRun(run) {
  let longest = 0;
  for (let goesOn = true; goesOn; ) {
    goesOn = run();
    longest = Math.max(longest, await blocksSinceLast());
  }
  expect(longest).toBeGreaterThan(MOST_BLOCKS / 1000);
  return longest;
}

const goal = Array.from({ length: 16 }, (_, row) => "AB.".repeat(11).slice(row, row + 16));
const largest = (rule) => taskOf(createGame({ rule, goal, shuffles: 999, seed: 1 }));

test("on the largest board, auto works in short slices from its first table to its last pass", async () => {
  const settings = { effort: "quick", memoryLimitMb: 2048 };
  const search = new AutoSearch(largest(12), settings);
  const run = (left = RUN) => !search.advance({ spend: () => left-- > 0 });
  const longest = await longestRun(run);
  expect(longest).toBeLessThan(MOST_BLOCKS);
  expect(search.bestCost).toBeLessThan(Infinity);
});

test("so does the table for three-cycles", async () => {
  const work = threeCyclesOf(largest(1).moveSet).prepare();
  const run = () => Array.from({ length: RUN }, () => work.next()).every(({ done }) => !done);
  const longest = await longestRun(run);
  expect(longest).toBeLessThan(MOST_BLOCKS);
});
