import {
  checkOptions,
  checkSeed,
  createRandom,
  type Options,
  PuzzleError,
  type Random,
  type Seed,
  toRows,
} from "@puzzles/kit/internal";
import { EMPTY } from "./board.js";
import { chainsOf, pressAll } from "./chains.js";
import { shufflesOf } from "./levels.js";
import type { Move } from "./move.js";
import { type Rule, tableOf } from "./rule-table.js";
import { settings } from "./settings.js";
import { checkSetup, checkTask, type Setup } from "./setup.js";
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
  /**
   * How many presses shuffle a game that is not a level. `"full"` presses until the board is as good as random.
   * Default: `"full"` for a Loopover with no `seed` and no `targetPar`, and otherwise `30`.
   */
  readonly shuffles?: number | "full";
  /** With the other options, it fixes the board. Default: a random one. */
  readonly seed?: Seed;
}

// Only a custom rule, a tiny board or a nearly blank objective can keep shuffling back to the start this often.
const MAX_SPARE_PRESSES: number = 100_000;
const PRESSES_PER_SLICE: number = 50_000;
const FULL_SHUFFLE_MARGIN: number = 256;

/**
 * The presses that turn the objective into the board that `createGame` deals from the same options,
 * for animating the shuffle. Give both the same `seed`.
 */
export function shuffleMoves(options: DealingOptions & { readonly seed: Seed }): Move[] {
  const { board: _board, targetPar: _targetPar, ...dealing } = settings;
  return movesOf(shuffleAtOnce(checkOptions(options, dealing)));
}

/** Gives options that have no seed a random one, for {@link shuffleMoves}. They shuffle as much as they did without. */
export function withSeed(options: DealingOptions): DealingOptions & { readonly seed: Seed } {
  const given = checkOptions(options, settings);
  const task = taskOf(given);
  const shuffles = task.level === undefined && shufflesFor(given, task);
  return { ...options, ...(shuffles && { shuffles }), seed: options.seed ?? checkSeed(undefined) };
}

export function dealSetup(options: Options): Setup {
  return shuffleAtOnce(options).setup;
}

/** A dealt setup, and the presses that made its board, by their place in the rule's table. */
export interface Shuffled {
  readonly setup: Setup;
  readonly presses: Uint8Array;
}

export function movesOf({ setup, presses }: Shuffled): Move[] {
  const arrows = Object.keys(tableOf(setup.rule, sizeOf(setup.goal)));
  return Array.from(presses, (press: number): Move => arrows[press]!);
}

export function shuffleAtOnce(options: Options): Shuffled {
  const work = shuffle(options);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/**
 * Deals, and pauses every few milliseconds, since the last level takes five million presses.
 * The order of the draws is part of what a seed means, so it must never change.
 */
export function* shuffle(options: Options): Generator<void, Shuffled, void> {
  const task = taskOf(options);
  const shuffles = shufflesFor(options, task);
  const random = createRandom(`${checkSeed(options.seed)} level ${task.level ?? 0}`);
  const size = sizeOf(task.goal);
  const chains = chainsOf(tableOf(task.rule, size), size);
  const solved = task.goal.join("");
  let untilPause = PRESSES_PER_SLICE;
  for (let wasted = 0; wasted <= MAX_SPARE_PRESSES; ) {
    const presses = new Uint8Array(shuffles === "full" ? countFullShuffle(size, random) : shuffles);
    const cells = Int32Array.from(solved + EMPTY, (piece: string): number => piece.charCodeAt(0));
    for (let done = 0; done < presses.length; done += PRESSES_PER_SLICE) {
      const slice = presses.subarray(done, done + PRESSES_PER_SLICE);
      draw(random, chains.length, slice);
      pressAll(cells, chains, slice);
      untilPause -= slice.length + cells.length;
      if (untilPause > 0) continue;
      untilPause = PRESSES_PER_SLICE;
      yield;
    }
    const board = String.fromCharCode(...cells.subarray(0, -1));
    if (board !== solved) return { setup: checkSetup({ ...task, board: toRows(board, size[1]) }), presses };
    wasted += presses.length;
  }
  const count = shuffles === "full" ? "the" : shuffles;
  const message = `the objective cannot be shuffled: ${count} presses of this rule leave it as it is`;
  throw new PuzzleError("cannot-shuffle", { shuffles }, message);
}

function taskOf(options: Options): ReturnType<typeof checkTask> {
  const isOwnGame = (options.rule ?? options.size ?? options.goal ?? options.shuffles) != null;
  return checkTask(isOwnGame ? options : { level: options.level ?? settings.level.default });
}

function draw(random: Random, arrows: number, presses: Uint8Array): void {
  for (let index = 0; index < presses.length; index++) presses[index] = random.below(arrows);
}

/**
 * Under rule 1 a piece forgets its place in about (height + width) × side² / 20 presses, and this is twenty times
 * as many. The count is drawn, since a fixed one would fix the board's parity.
 */
function countFullShuffle([height, width]: Size, random: Random): number {
  const side = Math.max(height, width);
  return (height + width) * side ** 2 + FULL_SHUFFLE_MARGIN + random.below(FULL_SHUFFLE_MARGIN);
}

function shufflesFor(
  options: Options,
  { rule, goal, level }: Pick<Setup, "rule" | "goal" | "level">,
): number | "full" {
  if (level !== undefined) return shufflesOf(level);
  if (options.shuffles != null) return options.shuffles as number | "full";
  const pieces = goal.join("");
  const isLoopover = rule === 1 && new Set(pieces).size === pieces.length;
  // Stored seeds keep their boards, which were dealt with the first level's count.
  return isLoopover && (options.seed ?? options.targetPar) == null ? "full" : shufflesOf(1);
}
