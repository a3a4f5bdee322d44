import { follow, type Game } from "../game.js";
import type { Move } from "../move.js";
import { undoShuffle } from "./finish/undo.js";
import { taskOf } from "./model/task.js";

/**
 * The presses that win by undoing `moves`, which led from the objective to the game's position: its shuffle, and
 * then whatever was played. Gives nothing if a game cannot hold that many.
 */
export function takeBack(game: Game, moves: readonly Move[]): Move[] | undefined {
  const task = taskOf(game);
  const { presses, pressOf } = task.moveSet;
  const made = moves.flatMap((arrow) => pressOf.get(arrow) ?? []);
  const plan = undoShuffle(task, made)?.map((press) => presses[press]!.arrow) ?? [];
  const end = follow(game, plan);
  return end.status === "won" ? plan.slice(0, end.moveCount - game.moveCount) : undefined;
}
