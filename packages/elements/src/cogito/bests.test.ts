import fc from "fast-check";
import { expect, test } from "vitest";
import type { PersonalBests } from "./api.js";
import { recordWin } from "./bests.js";

test("the best is the win with the fewest moves, and then the least time", () => {
  fc.assert(
    fc.property(fc.array(fc.record({ moves: fc.nat(3), elapsedMs: fc.nat(3) }), { minLength: 1 }), (wins) => {
      const other = { moves: 9, elapsedMs: 9 };
      const bests = wins.reduce<PersonalBests>((old, win) => recordWin(old, 7, win.moves, win.elapsedMs), {
        2: other,
      });
      const [best] = [...wins].sort((a, b) => a.moves - b.moves || a.elapsedMs - b.elapsedMs);
      expect(bests).toEqual({ 2: other, 7: best });
      expect(recordWin(bests, 7, best!.moves, best!.elapsedMs)).toBe(bests);
    }),
  );
});
