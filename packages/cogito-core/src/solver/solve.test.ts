import { expect, test } from "vitest";
import { createGame, replay } from "../index.js";
import { solve } from "./index.js";

test.each([1, 4, 7, 8, 9, 10, 11, 12])("solves a dense level of rule %i", (rule) => {
  const game = createGame({ level: 132 + rule, seed: 1 });
  expect(replay(game.setup, solve(game, { effort: "quick" }).moves).status).toBe("won");
});
