import { checkCallbacks, keyOf, missingMember } from "../internal/checks.js";
import { badOption, checkOptions, DEFAULT_MAX_STORED, numberOption } from "../internal/options.js";
import type { DeclaredHeuristic, Key } from "../problem.js";
import { DenseCosts, SparseCosts } from "./cost-table.js";
import { type BackwardSpace, fillCostsToGoal } from "./costs-to-goal.js";
import { badBytes, type Contents, fromBytes, toBytes } from "./database-bytes.js";

/**
 * A smaller space with states `A`, which mirrors the problem: every goal projects to one of `goals`, and
 * every move projects to an abstract move that costs no more, or to no change.
 */
export interface Abstraction<S, A> extends BackwardSpace<A> {
  /** The abstract state: what is left of `state` when the rest is forgotten. */
  project(state: S): A;
  /**
   * A promise that the keys are integers from 0 to `size` − 1. They then index a flat array, with a byte for each
   * while costs are whole and below 255, and else eight.
   */
  size?: number | undefined;
  /**
   * The pieces whose moves cost something here. It promises that every other move costs 0, and that each move belongs
   * to one piece. It lets `sumOf` stay admissible.
   */
  pattern?: readonly Key[] | undefined;
}

/** An admissible heuristic that looks up the cost of a state's projection. */
export interface PatternDatabase<S> extends DeclaredHeuristic<S> {
  /** The abstract states in it. */
  readonly stored: number;
  /** `false` if `maxStored` cut it short. It is then weaker, but still admissible. */
  readonly complete: boolean;
  /** A copy to save in a file or send to a worker, where `patternDatabase(abstraction, { bytes })` opens it. */
  toBytes(): Uint8Array;
}

/**
 * Builds a pattern database, by searching the whole abstraction backward from its goals. It blocks until it is done.
 *
 * @example
 * ```ts
 * import { patternDatabase } from "@puzzles/search";
 *
 * // A lock has two dials, and a move turns one of them forward. This abstraction forgets the second dial.
 * const firstDial = {
 *   project: (dials: number[]) => dials[0] ?? 0,
 *   size: 10,
 *   goals: [0],
 *   predecessors: (digit: number) => [{ state: (digit + 9) % 10 }],
 * };
 * const bytes = patternDatabase(firstDial).toBytes();
 * console.log(patternDatabase(firstDial, { bytes }).estimate([7, 4])); // => 3
 * ```
 */
export function patternDatabase<S, A>(
  abstraction: Abstraction<S, A>,
  options: {
    /** The most abstract states. Defaults to 2,000,000, or to no limit for an abstraction with a `size`. */
    maxStored?: number | undefined;
    /**
     * What `toBytes` gave for the same abstraction, so that no search is needed. Bytes that are damaged, or are for
     * another size, pattern or goal, are refused with the code `bad-bytes`. If you change the moves, build it again.
     */
    bytes?: Uint8Array | undefined;
  } = {},
): PatternDatabase<S> {
  checkOptions(options, ["maxStored", "bytes"]);
  checkCallbacks(abstraction, ["project", "predecessors"]);
  const { size, pattern, goals } = abstraction;
  if (!goals?.[Symbol.iterator]) throw missingMember("goals", "an array of its abstract goals");
  if (size !== undefined && !(Number.isInteger(size) && size >= 1 && size <= 2 ** 32))
    throw badOption("size", size, "a whole number from 1 to 2^32");
  const maxStored = numberOption("maxStored", options.maxStored, size ? Infinity : DEFAULT_MAX_STORED);
  const contents =
    options.bytes === undefined ? build(abstraction, maxStored) : open(abstraction, options.bytes);
  const { table, stored, radius } = contents;
  return {
    estimate: (state) => Math.min(table.get(keyOf(abstraction, abstraction.project(state))), radius),
    admissible: true,
    pattern,
    stored,
    complete: radius === Infinity,
    toBytes: () => toBytes(contents, { size, pattern }),
  };
}

function build<S, A>(abstraction: Abstraction<S, A>, maxStored: number): Contents {
  const table = abstraction.size ? new DenseCosts(abstraction.size) : new SparseCosts();
  return { table, ...fillCostsToGoal(abstraction, table, maxStored) };
}

function open<S, A>(abstraction: Abstraction<S, A>, bytes: Uint8Array): Contents {
  const contents = fromBytes(bytes, abstraction);
  for (const goal of abstraction.goals) {
    if (contents.table.get(keyOf(abstraction, goal)) !== 0)
      throw badBytes("are for an abstraction with other goals");
  }
  return contents;
}
