import fc from "fast-check";
import { expect } from "vitest";
import { createGame, legalMoves, play, replay } from "../src/index.js";

export const ALL_MODES = ["orthogonal", "knight", "both"];

/** The fewest moves that win, or `null`, by plain breadth-first search on the engine. */
export function shortest(game, modes) {
  const seen = new Set();
  for (let layer = [game], depth = 0; layer.length > 0; depth++) {
    if (layer.some(({ status }) => status === "won")) return depth;
    layer = layer
      .flatMap((each) =>
        legalMoves(each, modes === "both" ? undefined : modes).map((move) => play(each, move)),
      )
      .filter(({ board, jokers }) => seen.size < seen.add(`${board}|${jokers}`).size);
  }
  return null;
}

/** Dealt games of every shape, whose palette may have colours that the board lacks. */
export function games({ cells = 24, colors = 4, jokers = 0, side = 12 } = {}) {
  const size = fc
    .integer({ min: 1, max: Math.floor(Math.sqrt(cells)) })
    .chain((short) =>
      fc.tuple(
        fc.constant(short),
        fc.integer({ min: Math.max(short, 2), max: Math.min(side, cells / short) | 0 }),
      ),
    )
    .chain(([short, long]) => fc.constantFrom([short, long], [long, short]));
  const parts = {
    size,
    count: fc.integer({ min: 2, max: colors }),
    spare: fc.constantFrom("", "", "8", "89"),
  };
  return fc
    .noBias(fc.record({ ...parts, seed: fc.nat(), place: fc.nat(), jokerCount: fc.nat(jokers) }))
    .map(({ size: [height, width], count, spare, seed, place, jokerCount }) => {
      const start = [place % height, Math.floor(place / height) % width];
      const dealing = { size: [height, width], colors: count, start, seed, allowance: null };
      const { setup } = createGame({ ...dealing, jokers: Math.min(jokerCount, height * width) });
      return createGame({ ...setup, colors: spare + setup.colors });
    });
}

/** Checks by the engine that a result's moves win a fresh game in these modes, and end in its state. */
export function expectWin(game, result, modes = "orthogonal") {
  expect(result.status).toBe("solved");
  expect(result.state).toEqual(replay({ ...game.setup, allowance: null }, result.moves));
  expect(result.state.status).toBe("won");
  expect(result.cost).toBe(result.moves.length);
  const leaps = result.moves.filter((move) => move.startsWith("k:")).length;
  if (modes !== "both") expect(leaps).toBe(modes === "knight" ? result.cost : 0);
}

/** Checks that a result is the proved best, where `length` is `null` for a game that cannot be won. */
export function expectShortest(game, result, modes, length = shortest(game, modes)) {
  if (length === null) {
    expect(result).toMatchObject({ status: "unsolvable", winnable: "no" });
    return;
  }
  expect(result).toMatchObject({ cost: length, optimal: true, lowerBound: length });
  expectWin(game, result, modes);
}
