import fc from "fast-check";
import { expect, test } from "vitest";
import { shapes } from "../shapes.js";
import { createSession, readSettings, settingsLike, withLeaps } from "./index.js";

const saveOf = (given: object) => createSession(readSettings(given)).toSave({ elapsedMs: undefined });

test("with the same seed, the settings like a game's deal that very game", () => {
  const side = fc.integer({ min: 4, max: 20 });
  const board = fc.oneof(
    fc.record({ size: fc.tuple(side, side), start: fc.constantFrom("0,0", "2,3") }),
    fc.record({ shape: fc.constantFrom(...Object.keys(shapes), "###./####/####/####") }),
  );
  const limit = fc.constantFrom(
    {},
    { allowance: "9" },
    { allowance: "none" },
    { difficulty: "easy" },
    { winRate: 0 },
  );
  const rest = fc.record(
    {
      colors: fc.constantFrom(3, "OPR", "012"),
      jokers: fc.nat(4),
      allowedModes: fc.constantFrom("orthogonal", "both", "any"),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(board, limit, rest, fc.nat(), (board, limit, rest, seed) => {
      const given = { ...board, ...limit, ...rest, seed };
      expect(saveOf({ ...settingsLike(saveOf(given), given), seed })).toEqual(saveOf(given));
    }),
  );
});

test("nothing that was only a default becomes a setting", () => {
  const like = (given: Record<string, unknown>) => settingsLike(saveOf(given), given);
  const usual = { colors: "YBGR", jokers: 0 };
  expect(like({ size: "20x20" })).toEqual({ ...usual, size: [20, 20] });
  expect(like({ shape: "heart", difficulty: "easy" })).toEqual({
    ...usual,
    shape: "heart",
    difficulty: "easy",
  });
});

test("a brought board is followed by one with no limit, in colours that can be dealt", () => {
  expect(settingsLike(saveOf({ board: "RΓ/ЖΔ" }))).toEqual({
    size: [2, 2],
    colors: 4,
    jokers: 0,
    allowance: "none",
  });
});

test("asking for leaps keeps the toggle beside a difficulty, unless the modes are named", () => {
  expect(withLeaps({ difficulty: "easy" })).toEqual({ difficulty: "easy", allowedModes: "any" });
  for (const options of [{}, { targetPar: 3, allowedModes: "orthogonal" }])
    expect(withLeaps(options)).toBe(options);
});
