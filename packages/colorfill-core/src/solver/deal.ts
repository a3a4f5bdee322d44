import { checkObject } from "@puzzles/kit";
import {
  type Abortable,
  checkChoice,
  type Effort,
  type Job,
  runJob,
  runJobAsync,
  type SolverLimits,
} from "@puzzles/kit/solving";
import type { Solved } from "@puzzles/search";
import { createGame, type Game, type GameOptions } from "../game.js";
import type { Move } from "../move.js";
import { checkOptions } from "./options.js";
import { findMoves } from "./solve.js";

/** How far the allowance lies above par: by half, by a quarter, or not at all. */
export type Difficulty = "easy" | "normal" | "perfect";

/** The difficulties, easiest first. */
export const difficulties: readonly Difficulty[] = ["easy", "normal", "perfect"];

/** Any options of `createGame`, and how to find the par and the allowance. */
export type DealOptions = GameOptions &
  SolverLimits & {
    /**
     * Sets the allowance. Default: `"normal"`, unless an `allowance` is given: that is kept, and raised to par
     * if it is lower.
     */
    readonly difficulty?: Difficulty | undefined;
    /** Default: `"thorough"`. */
    readonly effort?: Effort | undefined;
  };

const SPARE_MOVES: Readonly<Record<Difficulty, (par: number) => number>> = {
  easy: (par: number): number => Math.max(Math.ceil(par / 2), 2),
  normal: (par: number): number => Math.ceil(par / 4),
  perfect: (): number => 0,
};

/**
 * Starts a game that side moves can surely win, with `setup.par`. The board is the one that `createGame` gives.
 * @throws PuzzleError for a bad option.
 */
export function deal(options: DealOptions = {}): Game {
  return runJob(dealJob(options));
}

/** As {@link deal}, but in slices that leave the event loop free. */
export function dealAsync(options: DealOptions & Abortable = {}): Promise<Game> {
  return runJobAsync(dealJob(options), options);
}

function* dealJob(options: DealOptions): Job<Game> {
  checkObject("options", options);
  const settings = checkOptions({ ...options, method: "auto", modes: "orthogonal" }, "thorough");
  const difficulty = checkChoice("difficulty", options.difficulty ?? "normal", difficulties);
  const game = createGame(options);
  // With side moves `auto` always has a solution, whatever stops it.
  const { cost: par } = (yield* findMoves(game, settings)) as Solved<unknown, Move>;
  const keepsAllowance = options.difficulty === undefined && options.allowance !== undefined;
  const wanted = keepsAllowance ? game.setup.allowance : par + SPARE_MOVES[difficulty](par);
  return {
    ...game,
    setup: { ...game.setup, allowance: wanted === null ? null : Math.max(wanted, par, 1), par },
  };
}
