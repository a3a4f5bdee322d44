import { type Options, omit } from "@puzzles/kit/internal";
import { loopoverGoal } from "./goals.js";
import type { Size } from "./size.js";

const LOOPOVER_SIZE: Size = [5, 5];

/** A `board` wins over the settings that would deal one, and the goal `"loopover"` becomes its rows. */
export function resolveSettings(given: Options): Options {
  const { board } = given;
  const hasBoard = Array.isArray(board);
  const options = omit(given, hasBoard ? ["size", "seed", "targetPar"] : []);
  if (hasBoard && options.level === undefined) options.rule ??= 1;
  if (options.goal === "loopover") {
    const size = hasBoard ? [board.length, board[0]?.length] : (options.size ?? LOOPOVER_SIZE);
    options.goal = loopoverGoal(size as Size);
  }
  return options;
}
