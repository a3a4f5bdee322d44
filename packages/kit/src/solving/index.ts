export { compare } from "../comparing/compare.js";
export type { ComparablePuzzle, CompareOptions, Comparison, Experiment } from "../comparing/types.js";
export { type Effort, efforts } from "../settings/table.js";
export { type Hint, toHint } from "./hint.js";
export { type Abortable, drive, type Job, runJob, runJobAsync } from "./job.js";
export {
  checkSolveOptions,
  chooseHeuristic,
  createHeuristic,
  describeMethod,
  type MethodInfo,
  type MethodOptions,
  type OwnHeuristic,
  type OwnMethod,
  startSearch,
} from "./method.js";
export { checkChoice, countdown, LIMIT_NAMES, type SolverLimits } from "./options.js";
export { boundsOf, mapResult, type Winnable, winnableOf } from "./result.js";
export { inSlices, runSteps, type Steps } from "./steps.js";
export {
  dealToPar,
  type TargetParOption,
  type Trial,
  type TrialResult,
  unsolvedError,
} from "./target-par.js";
