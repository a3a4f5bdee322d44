import { checkGame } from "@puzzles/kit/internal";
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
import type { SearchResult } from "@puzzles/search";
import { follow, type Game } from "../game.js";
import type { Move } from "../move.js";
import { AutoSearch } from "./auto/auto-search.js";
import { findObstacle } from "./exact/invariants.js";
import { type HeuristicName, travelBound } from "./heuristics.js";
import { type Task, taskOf } from "./model/task.js";
import { wordOf } from "./model/words.js";
import { checkOptions, type Method, type Settings, type SolveOptions } from "./options.js";
import { searchByTextbook } from "./textbook.js";

/** A search's result with arrows as its moves and games as its states. Plain data. */
export type SolveResult = SearchResult<Game, Move> &
  MethodInfo<Method, HeuristicName> & { readonly winnable: Winnable };

/**
 * Finds presses that win from the game's position. At 9×9 under the twelve rules, and at any size under rules
 * 1, 3, 5 and 6, `auto` either solves a board or proves it impossible, unless a limit stops it first.
 * @throws PuzzleError for a bad option, or what is not a game.
 * @example
 * ```ts
 * import { createGame } from "@puzzles/cogito-core";
 * import { solve } from "@puzzles/cogito-core/solver";
 *
 * const game = createGame({ rule: 1, board: ["CAB", "DEF"], goal: ["ABC", "DEF"] });
 * const result = solve(game);
 * if (result.status === "solved") console.log(result.moves.join(" "), result.optimal); // => L1 true
 * ```
 */
export function solve(game: Game, options: SolveOptions = {}): SolveResult {
  return runJob(solveJob(game, options));
}

/** As {@link solve}, in slices that leave the thread free. */
export async function solveAsync(game: Game, options: SolveOptions & Abortable = {}): Promise<SolveResult> {
  return runJobAsync(solveJob(game, options), options);
}

function solveJob(game: Game, options: SolveOptions): Job<SolveResult> {
  checkGame(game, "goal");
  return findMoves(game, checkOptions(options));
}

/** `auto` starts from the `known` solution, if there is one. */
export function* findMoves(game: Game, settings: Settings, known?: readonly Move[]): Job<SolveResult> {
  const ran = describeMethod(settings.method, settings.heuristic);
  const task = taskOf(game);
  const reason = findObstacle(task);
  const stats = { expanded: 0, generated: 1, ms: 0, peakStored: 1 };
  const nearest = { moves: [], state: game };
  if (reason) return { status: "unsolvable", reason, nearest, stats, ...ran, winnable: "no" };
  const result: SearchResult<unknown, Move> =
    settings.method === "auto"
      ? yield* searchByAuto(game, task, settings, known)
      : yield* searchByTextbook(game, settings.method, settings);
  const played = mapResult(result, ({ moves }) => ({ moves, state: follow(game, moves) }));
  return { ...played, ...ran, winnable: winnableOf(game, boundsOf(result)) };
}

/** Searches until the game's par is proved to be `targetPar`, or to lie above or below it. */
export function comparePar(
  game: Game,
  targetPar: number,
  settings: Settings,
  known?: readonly Move[],
): Job<SearchResult<unknown, Move>> {
  return searchByAuto(game, taskOf(game), { ...settings, effort: "optimal" }, known, targetPar);
}

function searchByAuto(
  game: Game,
  task: Task,
  settings: Settings,
  known?: readonly Move[],
  targetPar?: number,
): Job<SearchResult<unknown, Move>> {
  const search = new AutoSearch(task, settings, targetPar);
  search.lowerBound = Math.ceil(travelBound(game)(game.board.join("")));
  search.offerSolution(known && wordOf(task.moveSet, known));
  return drive(search, { ...settings, maxStored: Infinity });
}
