import {
  type Abortable,
  type Effort,
  type Job,
  runJob,
  runJobAsync,
  type SolverLimits,
} from "@puzzles/kit/solving";
import { createGame, type Game, type GameOptions } from "../game.js";
import { solveJob } from "./solve.js";

/** The game to start, as for `createGame`, and how hard to look for its par. */
export type DealOptions = GameOptions &
  SolverLimits & {
    /** Default: `"thorough"`. */
    readonly effort?: Effort | undefined;
  };

/**
 * Starts a game as `createGame` does, with the length of the solver's solution as its `setup.par`.
 * If the solver finds none, the game comes without one.
 * @throws PuzzleError for a bad option.
 */
export function deal(options: DealOptions = {}): Game {
  return runJob(dealJob(options));
}

/** As {@link deal}, in slices that leave the thread free. */
export async function dealAsync(options: DealOptions & Abortable = {}): Promise<Game> {
  return runJobAsync(dealJob(options), options);
}

function* dealJob(options: DealOptions): Job<Game> {
  const game = createGame(options);
  const result = yield* solveJob(game, options);
  return result.status === "solved" ? createGame({ ...game.setup, par: result.cost }) : game;
}
