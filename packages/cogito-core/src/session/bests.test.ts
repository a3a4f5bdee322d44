import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { describeLevel, isLevel, isLoopover } from "../index.js";
import { recordWin, settingsLike } from "./index.js";

function won(level, moveCount, elapsedMs) {
  const game = { setup: { ...describeLevel(level), level }, moveCount };
  return { elapsedMs, getSnapshot: () => ({ game, earned: true }) };
}

test("a level's best has the fewest moves, and then the least time", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { minLength: 1 }), (wins) => {
      const other = { moves: 9, elapsedMs: 9 };
      const bests = wins.reduce((sofar, win) => recordWin(sofar, won(1, ...win)), { 2: other });
      const [moves, elapsedMs] = wins.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])[0];
      expect(bests).toEqual({ 1: { moves, elapsedMs }, 2: other });
      expect(recordWin(bests, won(1, moves, elapsedMs))).toBe(bests);
    }),
  );
});

test.each([[null], [() => {}], [Promise.resolve()]])("the helpers refuse %s with a code", (value) => {
  expect(refusal(() => recordWin(value, won(1, 1, 1))).code).toBe("invalid-bests");
  expect(refusal(() => recordWin({}, value)).code).toBe("invalid-session");
  expect(refusal(() => isLoopover(value)).code).toBe("invalid-goal");
  for (const call of [isLevel, settingsLike]) expect(refusal(() => call(value)).code).toBe("invalid-setup");
});
