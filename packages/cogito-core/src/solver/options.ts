import { checkObject } from "@puzzles/kit";
import {
  checkChoice,
  checkLimits,
  checkMethod,
  chooseHeuristic,
  type Effort,
  efforts,
  type MethodOptions,
  type OwnMethod,
  type SolverLimits,
} from "@puzzles/kit/solving";
import { type AlgorithmName, algorithms, guidedAlgorithms, type Heuristic } from "@puzzles/search";
import { type HeuristicName, heuristics } from "./heuristics.js";
import type { State } from "./problem.js";

/** `"auto"`, the tuned solver, or a textbook method of `@puzzles/search`. */
export type Method = "auto" | AlgorithmName;

/** Every method, `"auto"` first. */
export const methods: readonly Method[] = ["auto", ...(Object.keys(algorithms) as AlgorithmName[])];

/** How to solve. */
export interface SolveOptions extends SolverLimits, MethodOptions<State> {
  /** A name, or any `Algorithm`. Default: `"auto"`. */
  readonly method?: Method | OwnMethod | undefined;
  /**
   * For the textbook methods: a name, or your own. Default: `"rule-distance"` for `astar`, `idastar`, `anytime`
   * and a method of your own, `"energy"` for `greedy` and `beam`, and `"none"` for the rest. `"auto"` takes none.
   */
  readonly heuristic?: HeuristicName | Heuristic<State> | undefined;
  /** For `"auto"`. Default: `"thorough"`, and `"quick"` for a hint. */
  readonly effort?: Effort | undefined;
}

/** Options that have been checked, with their defaults. */
export interface Settings extends SolveOptions {
  readonly method: Method | OwnMethod;
  readonly heuristic: HeuristicName | Heuristic<State>;
  readonly effort: Effort;
  readonly memoryLimitMb: number;
}

/** Throws a PuzzleError that names the first bad option. */
export function checkOptions(
  options: SolveOptions,
  effort: Effort = "thorough",
  memoryLimitMb: number = 2048,
): Settings {
  checkObject("options", options);
  checkLimits(options);
  const method = checkMethod(options, methods, Object.keys(heuristics));
  return {
    ...options,
    method,
    heuristic: chooseHeuristic<Method, Heuristic<State> | HeuristicName, HeuristicName>(
      method,
      options.heuristic,
      defaultHeuristic,
    ),
    effort: checkChoice("effort", options.effort ?? effort, efforts),
    memoryLimitMb: options.memoryLimitMb ?? memoryLimitMb,
  };
}

function defaultHeuristic(method: Method): HeuristicName {
  // These prove nothing anyway, so they take the better guide.
  if (method === "greedy" || method === "beam") return "energy";
  return guidedAlgorithms.includes(method as AlgorithmName) ? "rule-distance" : "none";
}
