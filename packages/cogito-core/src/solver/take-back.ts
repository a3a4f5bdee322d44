import { follow, type Game } from "../game.js";
import { limits } from "../limits.js";
import type { Move } from "../move.js";
import { joinWords } from "./model/words.js";
import { mechanismFor } from "./problem.js";

/**
 * The presses that win by undoing `moves`, which led from the objective to the game's position: its shuffle, and
 * then whatever was played. Gives nothing if a game cannot hold that many.
 */
export function takeBack(game: Game, moves: readonly Move[]): Move[] | undefined {
  const mechanism = mechanismFor(game);
  const { presses, pressOf } = mechanism;
  const made = moves.flatMap((arrow) => pressOf.get(arrow) ?? []);
  const undos = made.reverse().map((press) => presses[press]!.undo ?? []);
  if (undos.reduce((sum, { length }) => sum + length, 0) > limits.moves) return undefined;
  const plan = joinWords(mechanism, undos.flat()).map((press) => presses[press]!.arrow);
  const end = follow(game, plan);
  return end.status === "won" ? plan.slice(0, end.moveCount - game.moveCount) : undefined;
}
