import {
  type Abortable,
  drive,
  type Job,
  mapResult,
  runJob,
  runJobAsync,
  type Winnable,
} from "@puzzles/kit/solving";
import type { SearchResult } from "@puzzles/search";
import { type Game, play } from "../game.js";
import type { Move } from "../move.js";
import { AutoSearch } from "./auto/auto-search.js";
import { travelBound } from "./estimates/rule-distance.js";
import { findObstacle } from "./exact/obstacles.js";
import { type Task, taskOf } from "./model/task.js";
import { checkOptions, type Settings, type SolveOptions } from "./options.js";
import { searchByTextbook } from "./textbook.js";

const DEFAULT_MEMORY_MB: number = 2048;

/** A search's result with arrows as its moves and games as its states. Plain data. */
export type SolveResult = SearchResult<Game, Move> & { readonly winnable: Winnable };

const WINNABLE: Readonly<Record<SolveResult["status"], Winnable>> = {
  solved: "yes",
  unsolvable: "no",
  stopped: "unknown",
};

/**
 * Finds presses that win from the game's position. Under the twelve rules, `auto` either solves a board or proves
 * it impossible, unless a limit stops it first.
 * @throws PuzzleError for a bad option.
 */
export function solve(game: Game, options: SolveOptions = {}): SolveResult {
  return runJob(solveJob(game, options));
}

/** As {@link solve}, in slices that leave the thread free. */
export async function solveAsync(game: Game, options: SolveOptions & Abortable = {}): Promise<SolveResult> {
  return runJobAsync(solveJob(game, options), options);
}

export function solveJob(game: Game, options: SolveOptions): Job<SolveResult> {
  return findMoves(game, checkOptions(options, "thorough", DEFAULT_MEMORY_MB));
}

/** `auto` starts from the `known` solution, if there is one. */
export function* findMoves(game: Game, settings: Settings, known?: readonly Move[]): Job<SolveResult> {
  const task = taskOf(game);
  const reason = findObstacle(task);
  if (reason)
    return { status: "unsolvable", reason, stats: { expanded: 0, generated: 1, ms: 0 }, winnable: "no" };
  const result: SearchResult<unknown, Move> =
    settings.method === "auto"
      ? yield* searchByAuto(game, task, settings, known)
      : yield* searchByTextbook(game, settings.method, settings);
  const played = mapResult(result, ({ moves }) => ({ moves, state: moves.reduce(play, game) }));
  return { ...played, winnable: WINNABLE[result.status] };
}

function* searchByAuto(
  game: Game,
  task: Task,
  settings: Settings,
  known?: readonly Move[],
): Job<SearchResult<unknown, Move>> {
  const search = new AutoSearch(task, {
    effort: settings.effort,
    memoryLimitMb: settings.memoryLimitMb,
    maxStored: settings.maxStored ?? Infinity,
    lowerBound: Math.ceil(travelBound(game)(game.board.join(""))),
    known: known?.flatMap((arrow) => task.mechanism.pressOf.get(arrow) ?? []),
  });
  const result = yield* drive(search, { ...settings, maxStored: Infinity });
  return mapResult(result, ({ moves, state }) => ({
    moves: moves.map((press) => task.mechanism.presses[press]!.arrow),
    state,
  }));
}
