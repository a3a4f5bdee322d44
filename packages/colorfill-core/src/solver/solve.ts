import {
  type Abortable,
  boundsOf,
  describeMethod,
  drive,
  type Job,
  type MethodInfo,
  mapResult,
  runJob,
  runJobAsync,
  type Winnable,
  winnableOf,
} from "@puzzles/kit/solving";
import type { Reason, SearchResult, Stats, Way } from "@puzzles/search";
import type { Game } from "../game.js";
import type { Move } from "../move.js";
import { defaultWorkOf } from "./auto/budgets.js";
import { AutoSearch } from "./auto/search.js";
import type { HeuristicName } from "./heuristics.js";
import { afterWin, follow, withoutAllowance } from "./model/follow.js";
import { settledColors } from "./model/reach.js";
import { checkOptions, type Method, type Settings, type SolveOptions } from "./options.js";
import { exhausted, memorySpent, stranded } from "./reasons.js";
import { isUnwinnable, type Task, taskOf } from "./task.js";
import { createTextbookSearch, heuristicOf, storableStates } from "./textbook/search.js";

/** What a search gives, with games as its states. Those games have no allowance. */
export type SolveResult = SearchResult<Game, Move> &
  MethodInfo<Method, HeuristicName> & {
    /** Whether the game can be won within its allowance, in the modes that were searched. */
    readonly winnable: Winnable;
    /** `"wasm"` if the WebAssembly kernel ran. */
    readonly engine: "wasm" | "js";
  };

/** A result that has no state if `auto` found it. `work` is what `auto` spent. */
export type Outcome = SearchResult<Game | undefined, Move> &
  Pick<SolveResult, "engine"> & { readonly work?: number };

/**
 * Finds moves that win from this position, by default the fewest. It ignores the allowance, also in a lost game.
 * If a board is too hard to prove within the limits, the result is the best that was found, with `optimal: false`.
 * @throws PuzzleError for a bad option.
 * @example
 * ```ts
 * import { createGame } from "@puzzles/colorfill-core";
 * import { solve } from "@puzzles/colorfill-core/solver";
 *
 * const result = solve(createGame({ board: ["RRB", "GRR", "BBR"] }));
 * if (result.status === "solved") console.log(result.moves.join(" "), result.optimal); // => B G true
 * ```
 */
export function solve(game: Game, options: SolveOptions = {}): SolveResult {
  return runJob(solveJob(game, options));
}

/** As {@link solve}, but in slices that leave the event loop free. */
export function solveAsync(game: Game, options: SolveOptions & Abortable = {}): Promise<SolveResult> {
  return runJobAsync(solveJob(game, options), options);
}

function* solveJob(game: Game, options: SolveOptions): Job<SolveResult> {
  // Spreading into a wider object is slow enough to show on easy boards, hence `Object.assign`.
  const settings = Object.assign(checkOptions(game, options, "optimal"), { maxWork: defaultWorkOf(options) });
  const { work: _, ...outcome } = yield* findMoves(game, settings);
  const playOut = outcome.status === "solved" ? afterWin : follow;
  const result = mapResult(
    outcome,
    ({ moves, state }): Way<Game, Move> => ({ moves, state: state ? { ...state } : playOut(game, moves) }),
  );
  const ran = describeMethod(settings.method, heuristicOf(game, settings));
  return Object.assign(result, ran, {
    winnable: winnableOf(game, boundsOf(outcome)),
    engine: outcome.engine,
  });
}

/** `known` is a solution for `auto` to improve on. */
export function* findMoves(game: Game, settings: Settings, known?: readonly Move[]): Job<Outcome> {
  const stats: Stats = { expanded: 0, generated: 1, ms: 0, peakStored: 1 };
  if (game.status === "won") {
    return {
      status: "solved",
      moves: [],
      state: withoutAllowance(game),
      cost: 0,
      optimal: true,
      lowerBound: 0,
      stats,
      engine: "js",
    };
  }
  const task = taskOf(game, settings);
  if (isUnwinnable(task)) {
    const nearest = { moves: [], state: withoutAllowance(game) };
    return { status: "unsolvable", reason: whyUnwinnable(task), nearest, stats, engine: "js" };
  }
  const { method, maxStored = Infinity } = settings;
  if (method === "auto") {
    const search = new AutoSearch(task, known);
    const result = yield* drive(search, Object.assign({}, settings, { maxStored }));
    return Object.assign(result, { engine: search.engine, work: search.work });
  }
  const limits = { ...settings, maxStored: Math.min(maxStored, storableStates(task)) };
  const result = yield* drive(
    createTextbookSearch(task, method, { ...settings.methodOptions, heuristic: settings.heuristic }),
    limits,
  );
  const isOutOfMemory = result.reason?.code === "storage-limit" && limits.maxStored < maxStored;
  return { ...result, ...(isOutOfMemory && { reason: memorySpent(settings.memoryLimitMb) }), engine: "js" };
}

function whyUnwinnable({ grid, reach, settings }: Task): Reason {
  const colors = settledColors(grid, reach).map((color: number): string => grid.palette[color]!);
  return colors.length > 1 ? stranded(colors.join(""), settings.modes) : exhausted();
}
