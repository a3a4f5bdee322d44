import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, loopoverGoal, withSeed } from "../index.js";
import { readSettings, settingsLike } from "./index.js";

const setupOf = (given: object) => createGame(readSettings(given)).setup;

test.each([
  [{ level: "14" }, { level: 14 }],
  [
    { size: "4x6", shuffles: 5 },
    { rule: 1, size: [4, 6], shuffles: 5 },
  ],
  [
    { goal: "loopover", rule: 5 },
    { rule: 5, size: [5, 5], goal: "loopover" },
  ],
  [{ goal: "BA/.." }, { rule: 1, goal: ["BA", ".."] }],
])("the settings like %j deal the same game from the same seed", (given, like) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const setup = setupOf({ ...given, seed });
      expect(settingsLike(setup, given)).toEqual(like);
      expect(setupOf({ ...like, seed })).toEqual(setup);
    }),
  );
});

test("a seed that is drawn leaves a Loopover its full shuffle, and a given one its board", () => {
  const goal = loopoverGoal([4, 4]);
  expect(withSeed({ goal })).toEqual({ goal, shuffles: "full", seed: expect.anything() });
  for (const options of [{ goal, seed: 1 }, { seed: 1 }, { level: 30, seed: 1 }])
    expect(createGame(withSeed(options))).toEqual(createGame(options));
});
