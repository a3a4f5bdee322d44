import * as kit from "@puzzles/kit/solving";
import { createGame, type Game } from "../game.js";
import { resolveSettings } from "../resolve-settings.js";
import { settings, solverSettings } from "../settings.js";
import { type DealOptions, dealAsync } from "./deal.js";
import type { SolveOptions } from "./options.js";
import { solveAsync } from "./solve.js";

/** The boards, methods and heuristics of an experiment. The rest, such as the limits, is for each run. */
export type CompareOptions = kit.CompareOptions<Game, DealOptions, SolveOptions>;

/** An experiment's result. Its rows and lines also give the board's size. */
export type Comparison = kit.Comparison<{ height: number; width: number }>;

/**
 * Solves every board by every method with every heuristic, and gives a row for each run and a summary for each
 * combination. Aborting resolves with the runs that are done.
 * @throws PuzzleError for a bad option.
 * @example
 * ```ts
 * import { compare } from "@puzzles/cogito-core/solver";
 *
 * const { summary } = await compare({
 *   dealing: { size: [4, 4] },
 *   vary: { shuffles: [2, 4] },
 *   heuristics: ["none", "misplaced"],
 * });
 * const { method, heuristic, shuffles, solved } = summary[3]!;
 * console.log(method, heuristic, shuffles, solved); // => astar misplaced 4 10
 * ```
 */
export function compare(options: CompareOptions = {}): Promise<Comparison> {
  return kit.compare(
    {
      settings,
      solverSettings,
      createGame,
      deal: dealAsync,
      solve: solveAsync,
      resolveSettings,
      describe: ({ board }: Game) => ({ height: board.length, width: board[0]!.length }),
    },
    options,
  );
}
