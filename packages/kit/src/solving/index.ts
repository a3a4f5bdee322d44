export { compare } from "../comparing/compare.js";
export type { ComparablePuzzle, Comparison, Experiment } from "../comparing/types.js";
export { type Hint, orKnown, toHint, type Winnable } from "./hint.js";
export { type Abortable, drive, inSlices, type Job, runJob, runJobAsync } from "./job.js";
export {
  checkMethod,
  chooseHeuristic,
  type MethodOptions,
  type OwnMethod,
  type Ran,
  startSearch,
  whatRan,
} from "./method.js";
export {
  checkChoice,
  checkHeuristicChoice,
  checkLimits,
  countdown,
  type Effort,
  efforts,
  type SolverLimits,
} from "./options.js";
export { mapResult } from "./result.js";
export { dealToPar, type TargetParOption, type Trial, type Tried } from "./target-par.js";
