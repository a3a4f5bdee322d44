import {
  type Abortable,
  drive,
  type Job,
  mapResult,
  runJob,
  runJobAsync,
  type Winnable,
} from "@puzzles/kit/solving";
import type { SearchResult, Stats, Way } from "@puzzles/search";
import type { Game } from "../game.js";
import type { Move } from "../move.js";
import { AutoSearch } from "./auto/auto-search.js";
import { afterWin, follow } from "./model/follow.js";
import { gridOf, strandedColors } from "./model/grid.js";
import { checkOptions, type Settings, type SolveOptions } from "./options.js";
import { memorySpent, stranded } from "./reasons.js";
import type { Task } from "./task.js";
import { createTextbookSearch, storableStates } from "./textbook.js";

/** What a search gives, with games as its states. Those games have no allowance. */
export type SolveResult = SearchResult<Game, Move> & {
  /** Whether the game can be won within its allowance, in the modes that were searched. */
  readonly winnable: Winnable;
  /** `"wasm"` if the WebAssembly kernel ran. */
  readonly engine: "wasm" | "js";
};

/** A result whose states are still the search's own. */
export type Outcome = SearchResult<unknown, Move> & Pick<SolveResult, "engine">;

/**
 * Finds moves that win from this position, by default the fewest. It ignores the allowance, also in a lost game.
 * @throws PuzzleError for a bad option.
 */
export function solve(game: Game, options: SolveOptions = {}): SolveResult {
  return runJob(solveJob(game, options));
}

/** As {@link solve}, but in slices that leave the event loop free. */
export function solveAsync(game: Game, options: SolveOptions & Abortable = {}): Promise<SolveResult> {
  return runJobAsync(solveJob(game, options), options);
}

function* solveJob(game: Game, options: SolveOptions): Job<SolveResult> {
  const outcome = yield* findMoves(game, checkOptions(options, "optimal"));
  const playOut = outcome.status === "solved" ? afterWin : follow;
  const result = mapResult(outcome, ({ moves }): Way<Game, Move> => ({ moves, state: playOut(game, moves) }));
  return { ...result, winnable: winnableOf(game, outcome), engine: outcome.engine };
}

/** `known` is a solution for `auto` to improve on. */
export function* findMoves(game: Game, settings: Settings, known?: readonly Move[]): Job<Outcome> {
  const stats: Stats = { expanded: 0, generated: 1, ms: 0 };
  if (game.status === "won") {
    return {
      status: "solved",
      moves: [],
      state: game,
      cost: 0,
      optimal: true,
      lowerBound: 0,
      stats,
      engine: "js",
    };
  }
  const grid = gridOf(game);
  const colors = settings.modes === "knight" ? strandedColors(grid) : [];
  if (colors.length > 1) {
    const reason = stranded(colors.map((color: number): string => grid.palette[color]!).join(""));
    return { status: "unsolvable", reason, stats, engine: "js" };
  }
  const task: Task = { game, grid, settings };
  const { method, heuristic, maxStored = Infinity } = settings;
  if (method === "auto") {
    const search = new AutoSearch(task, known);
    return { ...(yield* drive(search, { ...settings, maxStored })), engine: search.engine };
  }
  const limits = { ...settings, maxStored: Math.min(maxStored, storableStates(task)) };
  const result = yield* drive(createTextbookSearch(task, method, heuristic), limits);
  const isOutOfMemory = result.reason?.code === "storage-limit" && limits.maxStored < maxStored;
  return { ...result, ...(isOutOfMemory && { reason: memorySpent(settings.memoryLimitMb) }), engine: "js" };
}

export function winnableOf(game: Game, outcome: SearchResult<unknown, Move>): Winnable {
  if (outcome.status === "unsolvable" || game.status === "lost") return "no";
  const movesLeft = (game.setup.allowance ?? Infinity) - game.moveCount;
  if (outcome.status === "solved" && outcome.cost <= movesLeft) return "yes";
  return outcome.lowerBound > movesLeft ? "no" : "unknown";
}
