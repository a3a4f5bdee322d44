import fc from "fast-check";
import { createGame, legalMoves, play } from "../src/index.js";

/** Small setups of every shape, with any start and any jokers. */
export const setups = fc
  .record({
    height: fc.integer({ min: 1, max: 7 }),
    width: fc.integer({ min: 1, max: 7 }),
    count: fc.integer({ min: 2, max: 5 }),
  })
  .chain(({ height, width, count }) => {
    const colors = "YBGR7".slice(0, count);
    const cell = fc.tuple(fc.nat(height - 1), fc.nat(width - 1));
    const row = fc.string({ unit: fc.constantFrom(...colors), minLength: width, maxLength: width });
    return fc.record({
      board: fc.array(row, { minLength: height, maxLength: height }),
      colors: fc.constant(colors),
      start: cell,
      jokers: fc.uniqueArray(cell, { selector: String }),
    });
  });

/** A setup, legal moves in both modes, and the game before each move and after the last. */
export const playthroughs = fc.tuple(setups, fc.array(fc.nat(), { maxLength: 12 })).map(([setup, picks]) => {
  const games = [createGame(setup)];
  const moves = [];
  for (const pick of picks) {
    const legal = legalMoves(games.at(-1));
    if (legal.length === 0) break;
    moves.push(legal[pick % legal.length]);
    games.push(play(games.at(-1), moves.at(-1)));
  }
  return { setup, moves, games };
});
