import {
  chooseHeuristic,
  createHeuristic,
  type MethodOptions,
  type OwnHeuristic,
  type OwnMethod,
  startSearch,
} from "@puzzles/kit/solving";
import { guidedAlgorithms, type Problem, type Search } from "@puzzles/search";
import type { Game } from "../../game.js";
import { gridOf } from "../../grid.js";
import type { Move } from "../../move.js";
import { type HeuristicName, heuristics } from "../heuristics.js";
import { settledColors } from "../model/reach.js";
import type { Method, Settings } from "../options.js";
import { createProblem } from "../problem.js";
import { areaOf, plainMode, type Task } from "../task.js";
import { createFloodProblem } from "./flood-problem.js";

/** The JavaScript heap is smaller than most limits, and running out of it cannot be caught. */
const MOST_HEAP_MB: number = 1024;

/** The heuristic that is given, or else the one that suits the method and the position. */
export function heuristicOf(
  game: Game,
  { method, heuristic, modes }: Pick<Settings, "method" | "heuristic" | "modes">,
): HeuristicName | OwnHeuristic<Game, Game> {
  return chooseHeuristic(method, heuristic, (name: string): HeuristicName => {
    if (!(guidedAlgorithms as readonly string[]).includes(name)) return "none";
    return plainMode(game, modes) ? "puchert" : "spread";
  });
}

/** One of the library's algorithms, or the caller's own. */
export function createTextbookSearch(
  task: Task,
  method: Exclude<Method, "auto"> | OwnMethod,
  options: MethodOptions<Game> & Partial<Pick<Settings, "heuristic">>,
): Search<Game, Move> {
  const { game, settings } = task;
  const choice = heuristicOf(game, { method, heuristic: options.heuristic, modes: settings.modes });
  const heuristic = createHeuristic(typeof choice === "string" ? heuristics[choice] : choice, game, {
    modes: settings.modes,
  });
  return startSearch(method, problemOf(task), { ...options, heuristic });
}

/** It rests on the position and its modes alone, so that heuristics compare fairly. */
function problemOf({ game, settings: { modes }, reach, canBeSpoilt }: Task): Problem<Game, Move> {
  const mode = plainMode(game, modes);
  if (mode) return createFloodProblem(game, mode);
  const problem = createProblem(game, { modes });
  if (!canBeSpoilt) return problem;
  const isSpoilt = (state: Game): boolean => settledColors(gridOf(state), reach).length > 1;
  return { ...problem, successors: (state: Game) => (isSpoilt(state) ? [] : problem.successors(state)) };
}

/** How many states of a textbook search fit the memory limit. */
export function storableStates(task: Task): number {
  const { grid, settings } = task;
  const stateBytes = 400 + 3 * areaOf(task) + 48 * grid.height + 16 * grid.jokers.length;
  return Math.floor((Math.min(settings.memoryLimitMb, MOST_HEAP_MB) * 2 ** 20) / stateBytes);
}
