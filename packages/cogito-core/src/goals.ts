import { checkField, PuzzleError, toRows } from "@puzzles/kit/internal";
import * as v from "valibot";
import { EMPTY } from "./board.js";
import { checkSize, type Size } from "./size.js";

const KINDS: string = `ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789#${EMPTY}`;

/** The default objective: a third of each side, rounded up, centred or half a cell toward the top left. */
export function blockGoal([height, width]: Size): string[] {
  const line = (length: number): string => {
    const block = Math.ceil(length / 3);
    return (EMPTY.repeat((length - block) >> 1) + "#".repeat(block)).padEnd(length, EMPTY);
  };
  return [...line(height)].map((cell: string): string =>
    cell === EMPTY ? EMPTY.repeat(width) : line(width),
  );
}

/**
 * The objective in which every piece is different: A to Z, then 1 to 9 and `#`. With rule 1 it makes Loopover.
 * @throws PuzzleError for a bad size, or one with more cells than there are kinds: 6×6 is the largest square.
 */
export function loopoverGoal(size: Size): string[] {
  const [height, width] = checkSize(size);
  if (height * width <= KINDS.length) return toRows(KINDS.slice(0, height * width), width);
  const message = `${height}×${width} has ${height * width} cells, but only ${KINDS.length} can all be different`;
  throw new PuzzleError("too-many-cells", { height, width, limit: KINDS.length }, message);
}

/** Whether an objective is the one that {@link loopoverGoal} gives for its size. */
export function isLoopover(goal: readonly string[]): boolean {
  return KINDS.startsWith(checkField("goal", goal, v.array(v.string()), "a list of rows").join(""));
}
