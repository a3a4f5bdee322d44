import {
  checkField,
  checkObject,
  checkSeed,
  createRandom,
  PuzzleError,
  refuseBeside,
  type Seed,
  toRows,
  wholeNumber,
} from "@puzzles/kit";
import { shufflesOf } from "./levels.js";
import { limits } from "./limits.js";
import type { Move } from "./move.js";
import { type Rule, tableOf } from "./rule-table.js";
import { checkSetup, checkTask, type Setup } from "./setup.js";
import { applyShifts } from "./shift.js";
import { type Size, sizeOf } from "./size.js";

/** A board shuffled from its objective by the rule's own arrows. It can be solved, and never starts solved. */
export interface DealingOptions {
  /** Default: `1`, unless a `rule`, `size`, `goal` or `shuffles` is given; then the game is not a level. */
  readonly level?: number;
  /** Default: the level's, or `1`. */
  readonly rule?: Rule;
  /** `[height, width]`, each from 2 to 16. Default: the `goal`'s, or `[9, 9]`, which every level has. */
  readonly size?: Size;
  /** The objective's rows. Default: the level's, or a centred block, a third of each side. */
  readonly goal?: readonly string[];
  /** How many presses shuffle a game that is not a level. Default: `30`. */
  readonly shuffles?: number;
  /** With the other options, it fixes the board. Default: a random one. */
  readonly seed?: Seed;
}

// Only a custom rule, a tiny board or a nearly blank objective can keep shuffling back to the start this often.
const MAX_SPARE_PRESSES: number = 100_000;

/**
 * The presses that turn the objective into the board that `createGame` deals from the same options,
 * for animating the shuffle. Give both the same `seed`.
 */
export function shuffleMoves(options: DealingOptions & { readonly seed: Seed }): Move[] {
  return shuffle(checkObject("options", options)).moves;
}

export function dealSetup(options: Readonly<Record<string, unknown>>): Setup {
  return shuffle(options).setup;
}

// The order of the draws is part of what a seed means, so it must never change.
function shuffle(options: Readonly<Record<string, unknown>>): { setup: Setup; moves: Move[] } {
  const isOwnGame = (options.rule ?? options.size ?? options.goal ?? options.shuffles) != null;
  const task = checkTask(isOwnGame ? options : { level: options.level ?? 1 });
  const count = countShuffles(options, task.level);
  const random = createRandom(`${checkSeed(options.seed)} level ${task.level ?? 0}`);
  const size = sizeOf(task.goal);
  const table = tableOf(task.rule, size);
  const arrows = Object.keys(table);
  const solved = task.goal.join("");
  for (let wasted = 0; wasted <= MAX_SPARE_PRESSES; wasted += count) {
    const moves = Array.from({ length: count }, (): Move => arrows[random.below(arrows.length)]!);
    const cells = [...solved];
    for (const move of moves) applyShifts(cells, table[move]!, size);
    const board = cells.join("");
    if (board !== solved) return { setup: checkSetup({ ...task, board: toRows(board, size[1]) }), moves };
  }
  const message = `the objective cannot be shuffled: ${count} presses of this rule leave it as it is`;
  throw new PuzzleError("cannot-shuffle", { shuffles: count }, message);
}

function countShuffles(options: Readonly<Record<string, unknown>>, level: number | undefined): number {
  if (level !== undefined) refuseBeside("level", options, ["shuffles"]);
  if (options.shuffles == null) return shufflesOf(level ?? 1);
  return checkField(
    "shuffles",
    options.shuffles,
    wholeNumber(1, limits.moves),
    "a whole number from 1 to 100,000",
  );
}
