export {
  type Abortable,
  type Effort,
  efforts,
  type Hint,
  type MethodOptions,
  type SolverLimits,
  type Winnable,
} from "@puzzles/kit/solving";
export type { Algorithm, Expansion, Heuristic, Progress, Reason, Stats } from "@puzzles/search";
export { type CompareOptions, type Comparison, compare } from "./compare.js";
export { type DealOptions, deal, dealAsync } from "./deal.js";
export { type HeuristicName, heuristics, type NamedHeuristic } from "./heuristics.js";
export { type HintOptions, hint, hintAsync } from "./hint.js";
export { type Method, methods, type SolveOptions } from "./options.js";
export { createProblem, type State } from "./problem.js";
export { type SolveResult, solve, solveAsync } from "./solve.js";
