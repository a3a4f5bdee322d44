import { checkObject } from "@puzzles/kit";
import {
  checkChoice,
  checkHeuristicChoice,
  checkLimits,
  type Effort,
  efforts,
  type SolverLimits,
} from "@puzzles/kit/solving";
import { type AlgorithmName, algorithms, type Heuristic } from "@puzzles/search";
import { type HeuristicName, heuristics } from "./heuristics.js";
import type { State } from "./problem.js";

/** `"auto"`, the tuned solver, or a textbook method of `@puzzles/search`. */
export type Method = "auto" | AlgorithmName;

/** Every method, `"auto"` first. */
export const methods: readonly Method[] = ["auto", ...(Object.keys(algorithms) as AlgorithmName[])];

/** How to solve. */
export interface SolveOptions extends SolverLimits {
  /** Default: `"auto"`. */
  readonly method?: Method | undefined;
  /**
   * For the textbook methods: a name, or your own. Default: `"rule-distance"` for `astar`, `idastar` and `anytime`,
   * `"energy"` for `greedy` and `beam`, and `"misplaced"` for the rest, which only pick their partial way by it.
   */
  readonly heuristic?: HeuristicName | Heuristic<State> | undefined;
  /** For `"auto"`. Default: `"thorough"`, and `"quick"` for a hint. */
  readonly effort?: Effort | undefined;
}

/** Options that have been checked, with their defaults. */
export interface Settings extends SolveOptions {
  readonly method: Method;
  readonly effort: Effort;
  readonly memoryLimitMb: number;
}

/** Throws a PuzzleError that names the first bad option. */
export function checkOptions(options: SolveOptions, effort: Effort, memoryLimitMb: number): Settings {
  checkObject("options", options);
  checkLimits(options);
  checkHeuristicChoice(options.heuristic, Object.keys(heuristics));
  return {
    ...options,
    method: checkChoice("method", options.method ?? "auto", methods),
    effort: checkChoice("effort", options.effort ?? effort, efforts),
    memoryLimitMb: options.memoryLimitMb ?? memoryLimitMb,
  };
}
