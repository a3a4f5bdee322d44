import fc from "fast-check";
import { expect, it } from "vitest";
import { games } from "../../../test/solving.js";
import { legalMoves, play } from "../../index.js";
import { follow } from "./follow.js";

it("follows moves as the engine plays them, as far as they are legal", () => {
  const check = (start, mode, picks) => {
    const prefix = (pick) => ((mode ?? (pick & 1 ? "knight" : "")) === "knight" ? "k:" : "");
    const { colors } = start.setup;
    const moves = [];
    let game = start;
    for (const pick of picks) {
      const legal = legalMoves(game, mode);
      if (legal.length === 0) break;
      moves.push(legal[pick % legal.length]);
      game = play(game, moves.at(-1));
    }
    expect(follow(start, moves)).toEqual(game);
    const own = game.board[start.setup.start[0]][start.setup.start[1]];
    expect(follow(start, [...moves, prefix(picks.length) + own, prefix(0) + colors[0]])).toEqual(game);
  };
  const mode = fc.constantFrom("orthogonal", "knight", undefined);
  const picks = fc.array(fc.nat(), { maxLength: 20, size: "max" });
  fc.assert(fc.property(games({ cells: 64, jokers: 16 }), mode, picks, check), { numRuns: 500 });
});
