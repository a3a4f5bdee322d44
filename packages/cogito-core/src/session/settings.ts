import { readEach, readNumber, readPair, readRows, type SettingReader } from "@puzzles/kit/session";
import { loopoverGoal } from "../goals.js";
import type { Size } from "../size.js";
import type { DealOptions } from "../solver/index.js";

const LOOPOVER: string = "loopover";

export const READERS: Readonly<Record<string, SettingReader>> = {
  board: readRows,
  level: readNumber,
  rule: readNumber,
  size: readPair,
  goal: (text: string) => (text.toLowerCase() === LOOPOVER ? LOOPOVER : readRows(text)),
  shuffles: readNumber,
  targetPar: readNumber,
  seed: String,
};

/**
 * Turns settings, given as text or as values, into the options of `deal` or of a session. The `goal`
 * `"loopover"` has every piece different, by default at 5×5. A `board` wins over the settings that would deal
 * one, and is played under rule 1 unless a `rule` or a `level` is given.
 * @throws PuzzleError for a size that Loopover cannot have. Any other bad value is left for dealing to refuse.
 */
export function readSettings(given: object): DealOptions {
  const options = readEach(READERS, given);
  const { board } = options;
  if (Array.isArray(board)) {
    for (const name of ["size", "seed", "targetPar"]) delete options[name];
    if (options.level === undefined) options.rule ??= 1;
  }
  if (options.goal === LOOPOVER) {
    const size = Array.isArray(board) ? [board.length, board[0]?.length] : (options.size ?? [5, 5]);
    options.goal = loopoverGoal(size as Size);
  }
  return options as DealOptions;
}
