export { type Operations, toHandlers } from "./operations.js";
export { Remote, type SolverOptions } from "./remote.js";
export { startThread } from "./thread.js";
