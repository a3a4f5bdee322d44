import { createRandom } from "@puzzles/kit/internal";
import fc from "fast-check";
import { createGame, flood } from "../src/index.js";
import { games } from "./solving.js";

/**
 * Games with holes, which may cut cells off. Half of them have one colour on all that `modes` cannot reach, since
 * few could be won otherwise.
 */
export function shapedGames(modes, options) {
  const parts = [games(options), fc.nat(), fc.constantFrom(3, 4, 8), fc.boolean()];
  return fc
    .noBias(fc.tuple(...parts))
    .map(([{ setup }, seed, rarity, isFair]) => {
      const random = createRandom(seed);
      const repaint = (rows, paint) =>
        rows.map((row, r) => row.replace(/\w/g, (color, c) => paint(color, `${r},${c}`)));
      const shaped = repaint(setup.board, (color, cell) =>
        cell !== `${setup.start}` && random.below(rarity) === 0 ? "." : color,
      );
      const blank = createGame({ board: repaint(shaped, () => "0"), start: setup.start });
      const each = modes === "both" ? ["orthogonal", "knight"] : [modes];
      const reach = new Set(each.flatMap((mode) => flood(blank, mode)).map(String));
      const board = repaint(shaped, (color, cell) => (isFair && !reach.has(cell) ? "Y" : color));
      return createGame({ ...setup, board, jokers: setup.jokers.filter(([r, c]) => board[r][c] !== ".") });
    })
    .filter(({ status }) => status === "playing");
}
