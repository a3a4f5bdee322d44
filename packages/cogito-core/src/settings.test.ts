import { expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import {
  createGame,
  describeMove,
  legalMoves,
  play,
  replay,
  scoreboard,
  shuffleMoves,
  undo,
} from "./index.js";
import { deal, hint, solve } from "./solver/index.js";

const SMALL = { size: [3, 3], shuffles: 3, seed: 1 };
const colorFillGame = {
  setup: { board: ["RG"], colors: "RG" },
  board: ["RG"],
  moveCount: 0,
  status: "playing",
};

test.each([
  [() => createGame({ shufles: 3 }), "unknown-option"],
  [() => shuffleMoves({ seed: 1, levle: 3 }), "unknown-option"],
  [() => deal({ ...SMALL, timeLimit: 5 }), "unknown-option"],
  [() => hint(createGame(SMALL), { plans: [] }), "unknown-option"],
  [() => solve(createGame(SMALL), () => {}), "invalid-options"],
  [() => replay({ seed: 1, targetPar: 3 }, []), "needs-deal"],
  [() => deal({ targetPar: 0 }), "invalid-target-par"],
  [() => deal({ rule: 1, board: ["#.", ".."], targetPar: 5 }), "conflicting-options"],
  [() => replay({ level: 3 }, []), "missing-setup"],
  [() => play(colorFillGame, "R1"), "invalid-game"],
  [() => legalMoves(colorFillGame), "invalid-game"],
  [() => describeMove(colorFillGame, "R1"), "invalid-game"],
  [() => scoreboard(colorFillGame, 0), "invalid-game"],
  [() => createGame(colorFillGame), "invalid-game"],
  [() => undo(createGame(SMALL)), "invalid-history"],
  [() => createGame({ rule: 1, board: ["Aa", "BC"], goal: ["aA", "BC"] }), "mixed-case"],
])("mistake %# is refused as %s", (call, code) => {
  expect(refusal(call).code).toBe(code);
});

test("a heuristic can be made for the game, and so read its objective", () => {
  const game = createGame({ goal: ["AB", "CD"], shuffles: 3, seed: 1 });
  const create =
    ({ setup }) =>
    (cells) =>
      cells === setup.goal.join("") ? 0 : 1;
  expect(solve(game, { method: "astar", heuristic: { create } })).toMatchObject({
    status: "solved",
    heuristic: "custom",
  });
  expect(refusal(() => solve(game, { method: "astar", heuristic: { create: () => 5 } })).code).toBe(
    "invalid-heuristic",
  );
});

test("an algorithm of one's own gets further options, but none of solve's own", async () => {
  const { algorithms } = await import("@puzzles/search");
  const method = (problem, { greed, ...options }) => {
    expect(Object.keys(options).filter((name) => options[name] !== undefined)).toEqual(["heuristic"]);
    return algorithms.astar(problem, { ...options, weight: greed });
  };
  const options = { method, greed: 2, effort: "quick", timeLimitMs: 60_000, memoryLimitMb: 64 };
  expect(solve(createGame(SMALL), options).status).toBe("solved");
  expect(hint(createGame(SMALL), { ...options, plan: [] }).move).not.toBeNull();
});
