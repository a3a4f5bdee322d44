export { compare } from "../comparing/compare.js";
export type { ComparablePuzzle, CompareOptions, Comparison, Experiment } from "../comparing/types.js";
export { type Hint, orKnown, toHint, type Winnable, winnableOf } from "./hint.js";
export { type Abortable, drive, inSlices, type Job, runJob, runJobAsync } from "./job.js";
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
export { checkChoice, countdown, type Effort, efforts, LIMIT_NAMES, type SolverLimits } from "./options.js";
export { mapResult } from "./result.js";
export {
  dealToPar,
  type TargetParOption,
  type Trial,
  type TrialResult,
  unsolvedError,
} from "./target-par.js";
