export type { Hint, Winnable } from "./hint.js";
export { type Abortable, drive, type Job, runJob, runJobAsync } from "./job.js";
export { checkChoice, checkLimits, type Effort, efforts, type SolverLimits } from "./options.js";
export { mapResult } from "./result.js";
