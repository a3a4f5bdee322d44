export { Remote, type SolverOptions } from "./remote.js";
export { serveSolver } from "./serve.js";
export { startThread } from "./thread.js";
