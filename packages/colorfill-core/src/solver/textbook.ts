import { type AlgorithmOptions, algorithms, type Search } from "@puzzles/search";
import type { Move } from "../move.js";
import { heuristics, regionEstimates } from "./heuristics.js";
import { createRegionProblem } from "./model/region-problem.js";
import type { Method, SolveOptions } from "./options.js";
import { createProblem } from "./problem.js";
import { plainMode, type Task } from "./task.js";

const UNINFORMED: readonly Method[] = ["bfs", "dfs", "iddfs", "ucs"];
/** The JavaScript heap is smaller than most limits, and running out of it cannot be caught. */
const MOST_HEAP_MB: number = 1024;

/** One of the library's algorithms, on region bitsets where the game and the heuristic allow it. */
export function createTextbookSearch(
  task: Task,
  method: Exclude<Method, "auto">,
  chosen: SolveOptions["heuristic"],
  options: AlgorithmOptions & { maxCost?: number } = {},
): Search<unknown, Move> {
  const { game, grid, settings } = task;
  const mode = plainMode(task);
  const choice = chosen ?? (UNINFORMED.includes(method) ? "none" : mode ? "puchert" : "spread");
  const algorithm = algorithms[method];
  if (typeof choice !== "string")
    return algorithm(createProblem(game, settings), { ...options, heuristic: choice });
  const heuristic = heuristics[choice].create(game, settings);
  const onRegions = regionEstimates[choice];
  if (!mode || !onRegions) return algorithm(createProblem(game, settings), { ...options, heuristic });
  const problem = createRegionProblem(grid, mode, onRegions);
  return algorithm(problem, { ...options, heuristic: { ...heuristic, estimate: problem.estimate } });
}

/** How many states of a textbook search fit the memory limit. */
export function storableStates({ grid, settings }: Task): number {
  const stateBytes = 400 + 3 * grid.colors.length + 48 * grid.height + 16 * grid.jokers.length;
  return Math.floor((Math.min(settings.memoryLimitMb, MOST_HEAP_MB) * 2 ** 20) / stateBytes);
}
