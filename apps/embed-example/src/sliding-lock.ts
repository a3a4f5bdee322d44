import { createGame, type Game, play } from "@puzzles/cogito-core";
import type { Lock, Look, Pin } from "./lock.js";

const KEYHOLE: readonly string[] = [
  ".........",
  "...###...",
  "..#####..",
  "..#####..",
  "...###...",
  "....#....",
  "...###...",
  "...###...",
  ".........",
];

/** Cogito with an objective of its own: slide the gold pins into the keyhole. */
export function slidingLock(seed: string): Lock {
  let game: Game = createGame({ rule: 1, goal: KEYHOLE, shuffles: 5, seed });
  let plan: readonly string[] = [];
  return {
    side: KEYHOLE.length,
    isOpen: (): boolean => game.status === "won",
    instructions: (): string => "Second lock: swipe rows and columns to bring the gold into the rings.",
    look: ([row, column]: Pin): Look => ({
      fill: game.board[row]![column] === "#" ? "#e0b64f" : "#39424f",
      ringed: KEYHOLE[row]![column] === "#",
    }),
    drag([row, column]: Pin, to: Pin): void {
      const down = to[0] - row;
      const right = to[1] - column;
      if (Math.abs(right) > Math.abs(down)) game = play(game, `${right > 0 ? "R" : "L"}${row + 1}`);
      else if (down !== 0) game = play(game, `${down > 0 ? "D" : "U"}${column + 1}`);
    },
    async pick(): Promise<void> {
      const { hint } = await import("@puzzles/cogito-core/solver");
      // Passing the plan back makes sure that picking finishes. A plan that no longer wins is ignored.
      const next = hint(game, { plan });
      plan = next.plan.slice(1);
      if (next.move) game = play(game, next.move);
    },
  };
}
