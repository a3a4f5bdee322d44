import { createGame, flood, type Game, legalMoves, play } from "@puzzles/colorfill-core";
import type { Lock, Look, Pin } from "./lock.js";

const METALS: Readonly<Record<string, string>> = { G: "#e0b64f", S: "#c9d2dc", C: "#d0764b", J: "#52b394" };

/** Color Fill from the centre: turn every pin to one metal. */
export function floodLock(seed: string): Lock {
  const side = 7;
  const colors = Object.keys(METALS).join("");
  let game: Game = createGame({ size: [side, side], colors, start: [3, 3], allowance: null, seed });
  return {
    side,
    isOpen: (): boolean => game.status === "won",
    instructions: (): string =>
      "First lock: tap a pin to give its metal to the ringed ones, until all match.",
    look([row, column]: Pin): Look {
      const label = game.board[row]![column]!;
      return { fill: METALS[label]!, label, ringed: flood(game).some(([r, c]) => r === row && c === column) };
    },
    drag(_: Pin, [row, column]: Pin): void {
      const metal = game.board[row]![column]!;
      if (legalMoves(game).includes(metal)) game = play(game, metal);
    },
    async pick(): Promise<void> {
      // A lock this small is solved at once, so it needs no worker.
      const { hint } = await import("@puzzles/colorfill-core/solver");
      const { move } = hint(game);
      if (move) game = play(game, move);
    },
  };
}
