import { expect, test } from "vitest";
import { PIECES } from "../../test/puzzles.js";
import { createGame } from "../index.js";
import { Prover } from "./exact/provers.js";
import { heuristics, methods, solve, solveAsync } from "./index.js";
import { Incumbent, taskOf } from "./model/task.js";
import { wordOf } from "./model/words.js";

const goal = Array.from({ length: 16 }, (_, row) => PIECES.slice(row, row + 16));
const largest = createGame({ rule: 12, goal, shuffles: 500, seed: 1 });

test.each(methods.slice(1))(
  "on the largest board %s does no work that it was not granted",
  async (method) => {
    const { estimate } = heuristics.misplaced.create(largest);
    let estimates = 0;
    const heuristic = (state) => ++estimates && estimate(state);
    // The start, and for bidirectional the goal.
    await solveAsync(largest, { method, heuristic, signal: AbortSignal.abort() });
    expect(estimates).toBeLessThanOrEqual(2);
    estimates = 0;
    solve(largest, { method, heuristic, maxExpanded: 3 });
    expect(estimates).toBeLessThanOrEqual(2 + 3 * 65);
  },
);

test.each([
  ["from both ends, on the largest board", largest, 6],
  ["by patterns, with their table", createGame({ level: 8, seed: 1 }), 13],
])("the exact search pauses after a little work: %s", (_, game, bound) => {
  const incumbent = new Incumbent(taskOf(game));
  incumbent.offerSolution(wordOf(incumbent.task.moveSet, solve(game, { effort: "quick" }).moves));
  const sum = () => incumbent.expanded + incumbent.generated;
  let [most, before] = [0, 0];
  for (const _pause of new Prover(incumbent).prove(bound, Infinity))
    [most, before] = [Math.max(most, sum() - before), sum()];
  expect(sum()).toBeGreaterThan(100_000);
  expect(most).toBeLessThan(10_000);
});
