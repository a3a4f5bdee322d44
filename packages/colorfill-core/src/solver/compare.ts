import type { Options } from "@puzzles/kit/internal";
import * as kit from "@puzzles/kit/solving";
import { engine, type Game } from "../game.js";
import { resolveSettings } from "../resolve-settings.js";
import { settings, solverSettings } from "../settings.js";
import { parModes } from "../setup.js";
import { type DealOptions, dealAsync } from "./deal.js";
import type { SolveOptions } from "./options.js";
import { solveAsync } from "./solve.js";

/** The boards, methods and heuristics of an experiment. The rest, such as the limits, is for each run. */
export type CompareOptions = kit.CompareOptions<Game, DealOptions, SolveOptions>;

/** An experiment's result. Its rows and lines also give the board's size, and the `modes` that could be used. */
export type Comparison = kit.Comparison<{ height: number; width: number; modes: string }>;

/**
 * Solves every board by every method with every heuristic, and gives a row for each run and a summary for each
 * combination. Aborting resolves with the runs that are done.
 * @throws PuzzleError for a bad option.
 * @example
 * ```ts
 * import { compare } from "@puzzles/colorfill-core/solver";
 *
 * const { summary } = await compare({
 *   dealing: { size: [5, 5] },
 *   vary: { colors: [3, 4] },
 *   heuristics: ["none", "colors-left"],
 * });
 * const { method, heuristic, colors, solved } = summary[3]!;
 * console.log(method, heuristic, colors, solved); // => astar colors-left 4 10
 * ```
 */
export function compare(options: CompareOptions = {}): Promise<Comparison> {
  return kit.compare(
    {
      settings,
      solverSettings,
      // Runs ignore the move limit, so no solver needs to work out that of a difficulty.
      createGame: (dealing: DealOptions) => engine.replay(dealing, []),
      deal: dealAsync,
      solve: solveAsync,
      resolveSettings: (given: Options) =>
        resolveSettings(
          asksForLeaps(options) ? { ...given, allowedModes: given.allowedModes ?? "any" } : given,
        ),
      describe: ({ board, setup }: Game, { modes = parModes(setup) }: SolveOptions) => ({
        modes,
        height: board.length,
        width: board[0]!.length,
      }),
    },
    options,
  );
}

/** A `targetPar` would otherwise deal boards that forbid the modes which some run is to use. */
function asksForLeaps(options: CompareOptions): boolean {
  const methods: unknown[] = [Object(options).methods].flat();
  const all = [options, ...methods.map((method: unknown): unknown => Object(method).options)];
  return all.some((each: unknown): boolean => ["knight", "both"].includes(Object(each).modes));
}
