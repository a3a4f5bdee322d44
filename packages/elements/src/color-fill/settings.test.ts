import { createGame } from "@puzzles/colorfill-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dealFrom, settingsLike } from "./settings.js";

test("attributes deal the board that the core deals from the same settings", () => {
  const side = fc.integer({ min: 2, max: 15 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.integer({ min: 2, max: 36 }),
      fc.nat(4),
      fc.nat(),
      (height, width, colors, jokers, seed) => {
        const text = {
          size: `${height}x${width}`,
          colors: `${colors}`,
          jokers: `${jokers}`,
          seed: `${seed}`,
        };
        const expected = createGame({
          size: [height, width],
          colors,
          jokers,
          seed,
          start: [1, 0],
          allowance: 9,
        });
        expect(dealFrom({ ...text, start: "1,0", allowance: "9" })).toEqual({ setup: expected.setup });
      },
    ),
  );
});

test.each([
  [{}, 21, undefined],
  [{ size: "20x10", colors: "4", jokers: "3" }, 21, undefined],
  [{ size: "20x11" }, null, "normal"],
  [{ size: "21x10" }, null, "normal"],
  [{ colors: 5 }, null, "normal"],
  [{ difficulty: "easy" as const }, null, "easy"],
  [{ difficulty: "easy" as const, allowance: 30 }, 30, undefined],
  [{ size: "8x8", allowance: "none" }, null, undefined],
  [{ board: "RG/GB" }, null, undefined],
])("%j allows %s moves, or asks the solver for %s", (given, allowance, difficulty) => {
  const dealt = dealFrom(given);
  expect([dealt.setup.allowance, dealt.difficulty]).toEqual([allowance, difficulty]);
});

test("reads a board, digit colours and joker cells from text", () => {
  expect(dealFrom({ board: " 01/21 ", colors: "012", jokers: "0,1;1,1" }).setup).toMatchObject({
    board: ["01", "21"],
    colors: "012",
    jokers: [
      [0, 1],
      [1, 1],
    ],
  });
});

test.each([
  [{ size: "big" }, /size.*big/],
  [{ allowance: "0" }, /allowance/],
  [{ jokers: "-1" }, /jokers/],
  [{ difficulty: "brutal" as never }, /difficulty.*brutal/],
])("refuses %j", (given, cause) => {
  expect(() => dealFrom(given)).toThrow(cause);
});

test("the next game keeps the settings of this one, and its lack of a limit", () => {
  const { setup } = createGame({ size: [5, 7], colors: "OPR", start: [2, 3], jokers: 2, allowance: null });
  const next = dealFrom(settingsLike({}, setup, false));
  expect(next).toEqual({
    setup: { ...setup, board: expect.any(Array), jokers: [expect.any(Array), expect.any(Array)] },
  });
  expect(dealFrom(settingsLike({}, setup, true)).difficulty).toBe("normal");
});
