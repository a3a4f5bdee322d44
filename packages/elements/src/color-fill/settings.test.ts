import { createGame, shapes } from "@puzzles/colorfill-core";
import { createSession } from "@puzzles/colorfill-core/session";
import fc from "fast-check";
import { expect, test } from "vitest";
import { optionsOf, settingsLike } from "./settings.js";

/** The setup that an element starts with, and the difficulty that its session asks the solver for. */
async function dealFrom(given: Record<string, unknown>) {
  let difficulty: unknown;
  const deal = async (options: { difficulty?: string }) => {
    difficulty = options.difficulty;
    return game;
  };
  const session = createSession(optionsOf(given), { solver: { deal } as never });
  const { game } = session.getSnapshot();
  await session.ready;
  return { setup: game.setup, difficulty };
}

test("attributes deal the board that the core deals from the same settings", async () => {
  const side = fc.integer({ min: 2, max: 15 });
  await fc.assert(
    fc.asyncProperty(
      side,
      side,
      fc.integer({ min: 2, max: 36 }),
      fc.nat(4),
      fc.nat(),
      async (height, width, colors, jokers, seed) => {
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
        expect(await dealFrom({ ...text, start: "1,0", allowance: "9" })).toEqual({ setup: expected.setup });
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
])("%j allows %s moves, or asks the solver for %s", async (given, allowance, difficulty) => {
  const dealt = await dealFrom(given);
  expect([dealt.setup.allowance, dealt.difficulty]).toEqual([allowance, difficulty]);
});

test("reads a board, digit colours and joker cells from text", async () => {
  expect((await dealFrom({ board: " 01/21 ", colors: "012", jokers: "0,1;1,1" })).setup).toMatchObject({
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
])("refuses %j", async (given, cause) => {
  await expect(dealFrom(given)).rejects.toThrow(cause);
});

test("the next game keeps the settings of this one, and its lack of a limit", async () => {
  const { setup } = createGame({ size: [5, 7], colors: "OPR", start: [2, 3], jokers: 2, allowance: null });
  const next = await dealFrom(settingsLike({}, setup, false));
  expect(next).toEqual({
    setup: { ...setup, board: expect.any(Array), jokers: [expect.any(Array), expect.any(Array)] },
  });
  expect((await dealFrom(settingsLike({}, setup, true))).difficulty).toBe("normal");
});

test("the next game keeps a shape, by its name if it has one, and the allowed modes", async () => {
  for (const shape of [...Object.keys(shapes), ["##.", "###", "###", "###"]]) {
    const { setup } = await dealFrom({ shape, size: "4x4", allowedModes: "both", allowance: 9 });
    expect(settingsLike({}, setup, false)).toMatchObject({ shape, size: undefined, allowedModes: "both" });
  }
});

test("an allowance wins over a win rate, and that over a difficulty", () => {
  const given = { difficulty: "easy", winRate: "0.5" };
  expect(optionsOf(given)).toEqual({ winRate: 0.5 });
  expect(optionsOf({ ...given, allowance: "none" })).toEqual({ allowance: null });
});

test("a board with colours that are never dealt is followed by one with as many as can be", async () => {
  const { setup } = createGame({ board: ["RΓ", "ЖΔ"] });
  expect((await dealFrom({ ...settingsLike({}, setup, false) })).setup.colors).toBe("YBGR");
});
