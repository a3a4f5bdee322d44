export { type Hint, orKnown, toHint, type Winnable } from "./hint.js";
export { type Abortable, drive, type Job, runJob, runJobAsync } from "./job.js";
export {
  checkChoice,
  checkHeuristicChoice,
  checkLimits,
  type Effort,
  efforts,
  type SolverLimits,
} from "./options.js";
export { mapResult } from "./result.js";
