import fc from "fast-check";
import { createGame, legalMoves, play } from "../src/index.js";

export const rules = fc.integer({ min: 1, max: 12 });

/** A dealt level, legal presses, and the game before each press and after the last. */
export const playthroughs = fc
  .tuple(fc.integer({ min: 1, max: 180 }), fc.nat(), fc.array(fc.nat(), { maxLength: 12 }))
  .map(([level, seed, picks]) => {
    const games = [createGame({ level, seed })];
    const moves = [];
    for (const pick of picks) {
      const legal = legalMoves(games.at(-1));
      if (legal.length === 0) break;
      moves.push(legal[pick % legal.length]);
      games.push(play(games.at(-1), moves.at(-1)));
    }
    return { setup: games[0].setup, moves, games };
  });

/** A built-in rule, and a size up to `most` that it fits. */
export const rulesAndSizes = (most = 16) => {
  const sides = fc.integer({ min: 2, max: most });
  return fc
    .tuple(rules, sides, sides)
    .map(([rule, height, width]) => ({ rule, size: [height, [3, 8, 10].includes(rule) ? height : width] }));
};

/** Rows of a size, in up to four kinds of cell. */
export const pictures = ([height, width]) =>
  fc.array(fc.string({ unit: fc.constantFrom(..."..AB#"), minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  });
