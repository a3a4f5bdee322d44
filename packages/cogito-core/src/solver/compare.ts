import * as kit from "@puzzles/kit/solving";
import { createGame, type Game } from "../game.js";
import { type DealOptions, dealAsync } from "./deal.js";
import type { SolveOptions } from "./options.js";
import { solveAsync } from "./solve.js";

/** The boards, methods and heuristics of an experiment. The rest, such as the limits, is for each run. */
export type CompareOptions = Omit<SolveOptions, "method" | "heuristic" | "onProgress"> &
  kit.Experiment<
    Game,
    DealOptions,
    NonNullable<SolveOptions["method"]>,
    NonNullable<SolveOptions["heuristic"]>
  >;

/**
 * Solves every board by every method with every heuristic, and gives a row for each run and a summary for each
 * combination. Aborting resolves with the runs that are done.
 * @throws PuzzleError for a bad option.
 */
export function compare(options: CompareOptions = {}): Promise<kit.Comparison> {
  const subject: kit.Subject<Game> = { createGame, deal: dealAsync, solve: solveAsync };
  return kit.compare(subject, options);
}
