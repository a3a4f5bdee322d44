import {
  checkSolveOptions,
  chooseHeuristic,
  type Effort,
  type MethodOptions,
  type OwnHeuristic,
  type OwnMethod,
  type SolverLimits,
} from "@puzzles/kit/solving";
import { type AlgorithmName, algorithms, guidedAlgorithms } from "@puzzles/search";
import type { Game } from "../game.js";
import { solverSettings } from "../settings.js";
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
  readonly heuristic?: HeuristicName | OwnHeuristic<Game, State> | undefined;
  /** For `"auto"`. Default: `"thorough"`, and `"quick"` for a hint. */
  readonly effort?: Effort | undefined;
}

/** Options that have been checked, with their defaults. */
export interface Settings extends SolveOptions {
  readonly method: Method | OwnMethod;
  readonly methodOptions: MethodOptions<State>;
  readonly heuristic: HeuristicName | OwnHeuristic<Game, State>;
  readonly effort: Effort;
  readonly memoryLimitMb: number;
}

/** Throws a PuzzleError that names the first bad option. */
export function checkOptions(
  options: SolveOptions,
  effort: Effort = solverSettings.effort.default,
  memoryLimitMb: number = 2048,
): Settings {
  const { method, methodOptions } = checkSolveOptions<Method, State>(options, {
    methods,
    heuristics,
    settings: solverSettings,
  });
  return {
    ...options,
    method,
    methodOptions,
    heuristic: chooseHeuristic<Method, OwnHeuristic<Game, State> | HeuristicName, HeuristicName>(
      method,
      options.heuristic,
      defaultHeuristic,
    ),
    effort: options.effort ?? effort,
    memoryLimitMb: options.memoryLimitMb ?? memoryLimitMb,
  };
}

function defaultHeuristic(method: Method): HeuristicName {
  // These prove nothing anyway, so they take the better guide.
  if (method === "greedy" || method === "beam") return "energy";
  return guidedAlgorithms.includes(method as AlgorithmName) ? "rule-distance" : "none";
}
