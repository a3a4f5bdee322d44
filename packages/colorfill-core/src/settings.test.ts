import { formatSetting } from "@puzzles/kit/settings";
import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import { createGame, legalMoves, replay } from "./index.js";
import { createSession, readSettings } from "./session/index.js";
import { settings } from "./settings.js";
import { deal, rate, review, solve } from "./solver/index.js";

const SMALL = { size: [8, 8], colors: 5, seed: 1 };
const hasLeaps = (game) => legalMoves(game, "knight").length > 0;

test("no game that was dealt to a difficulty can be won under its par", () => {
  const asked = fc.constantFrom({}, { difficulty: "easy" }, { winRate: 0.5 }, { targetPar: 6 });
  fc.assert(
    fc.property(asked, fc.nat(), (difficulty, seed) => {
      const dealing = { size: [5, 5], colors: 4, seed };
      const { setup } = deal({ ...dealing, ...difficulty });
      expect(setup.allowedModes).toBe("orthogonal");
      const { moves } = solve(createGame({ board: setup.board }), { modes: "both" });
      if (moves.length < setup.par) expect(refusal(() => replay(setup, moves)).code).toBe("mode-not-allowed");
    }),
    { numRuns: 20 },
  );
});

test("leaps stay where no difficulty is asked for, or any mode is named", () => {
  const opened = (options) => createSession(options).getSnapshot().game;
  expect(hasLeaps(createGame(SMALL))).toBe(true);
  expect(hasLeaps(opened(SMALL))).toBe(true);
  expect(hasLeaps(opened({ ...SMALL, difficulty: "easy" }))).toBe(false);
  const original = deal({ ...SMALL, allowedModes: "any" });
  expect([hasLeaps(original), original.setup.par]).toEqual([true, 10]);
  expect(hasLeaps(deal(original.setup))).toBe(true);
});

test("the allowance of a whole setup gives way to a difficulty, and any other conflicts with it", () => {
  const game = createGame({ ...SMALL, allowance: 30 });
  expect(deal({ ...game.setup, difficulty: "perfect" }).setup.allowance).toBe(10);
  expect(deal({ ...game, difficulty: "perfect" }).setup.allowance).toBe(10);
  expect(refusal(() => deal({ board: game.board, allowance: 30, difficulty: "perfect" })).code).toBe(
    "conflicting-options",
  );
});

test.each([
  [() => deal({ width: 8, height: 6 }), "size"],
  [() => deal({ colours: 6 }), "colors"],
  [() => deal({ timeLimit: 5 }), "timeLimitMs"],
  [() => solve(createGame(SMALL), { mode: "both" }), "modes"],
  [() => rate(createGame(SMALL), { game: 5 }), "games"],
  [() => review(createGame(SMALL).setup, [], { efort: "quick" }), "effort"],
  [() => readSettings({ joker: "2" }), "jokers"],
  [() => createSession(SMALL, { solvers: [] }), "solver"],
])("unknown option %# is refused, and the likely one is named", (call, suggestion) => {
  expect(refusal(call)).toMatchObject({
    code: "unknown-option",
    params: { suggestion },
    message: expect.stringContaining(suggestion),
  });
});

test("every setting reads back from its text", () => {
  const side = fc.integer({ min: 1, max: 256 });
  const options = fc.record(
    {
      size: fc.tuple(side, side),
      start: fc.tuple(fc.nat(), fc.nat()),
      colors: fc.oneof(fc.integer({ min: 2, max: 36 }), fc.constantFrom("YBGR", "0123")),
      jokers: fc.oneof(side, fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1 })),
      allowance: fc.option(side),
      winRate: fc.nat(100).map((percent) => percent / 100),
      shape: fc.constant(["#.", "##"]),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(options, (values) => {
      const texts = Object.entries(values).map(([name, value]) => [
        name,
        formatSetting(settings[name], value),
      ]);
      expect(readSettings(Object.fromEntries(texts))).toEqual(values);
    }),
  );
});
