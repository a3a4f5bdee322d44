export {
  type Abortable,
  type Effort,
  efforts,
  type Hint,
  type SolverLimits,
  type Winnable,
} from "@puzzles/kit/solving";
export type { Heuristic, Progress, Reason, Stats } from "@puzzles/search";
export type { Modes } from "../move.js";
export { type Difficulty, difficulties } from "../settings.js";
export { type CompareOptions, type Comparison, compare } from "./compare.js";
export { type DealOptions, deal, dealAsync } from "./deal.js";
export { type HeuristicName, heuristics, type NamedHeuristic } from "./heuristics.js";
export { type HintOptions, hint, hintAsync } from "./hint.js";
export type { ModesOption } from "./modes.js";
export { type Method, methods, type SolveOptions } from "./options.js";
export { createProblem } from "./problem.js";
export { type RateOptions, type Rating, rate, rateAsync } from "./rate.js";
export { type Review, type ReviewedMove, type ReviewOptions, review, reviewAsync } from "./review.js";
export { type SolveResult, solve, solveAsync } from "./solve.js";
