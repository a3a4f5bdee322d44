import type { Game } from "@puzzles/cogito-core";
import type { Seat } from "../../play/table.js";
import { sourceOf } from "../dealing.js";

/** What follows a game: the next level or, in free play, board `index` of a series with its rule and objective. */
export function nextSource({ puzzle, flags }: Seat<Game>, { setup }: Game, index: number): Promise<object> {
  const { seed, targetPar, shuffles } = flags;
  const { level, rule, goal } = setup;
  if (level !== undefined) return sourceOf(puzzle, { seed, targetPar, level: level + 1 });
  return sourceOf(puzzle, { seed, targetPar, shuffles }, index, { rule, goal });
}
