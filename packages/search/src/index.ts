export { anytime } from "./algorithms/anytime.js";
export { astar, greedy, ucs } from "./algorithms/astar.js";
export { beam } from "./algorithms/beam.js";
export { bfs } from "./algorithms/bfs.js";
export { bidirectional } from "./algorithms/bidirectional.js";
export { guidedAlgorithms } from "./algorithms/guided.js";
export { dfs, idastar, iddfs } from "./algorithms/idastar.js";
export { type AlgorithmName, algorithms } from "./algorithms/table.js";
export { run } from "./drivers/run.js";
export { type AbortSignalLike, type AsyncLimits, runAsync } from "./drivers/run-async.js";
export { createStepper, type Stepper, type StepSize } from "./drivers/stepper.js";
export { SearchError } from "./error.js";
export { checkHeuristic, type HeuristicCheck } from "./heuristics/check-heuristic.js";
export { cached, maxOf, scaled, sumOf } from "./heuristics/combine.js";
export { type Abstraction, type PatternDatabase, patternDatabase } from "./heuristics/pattern-database.js";
export type {
  DeclaredHeuristic,
  GraphProblem,
  Heuristic,
  InPlaceProblem,
  Key,
  NumberedProblem,
  Problem,
  Successor,
  Visit,
} from "./problem.js";
export { type AllBestResult, allBest } from "./questions/all-best.js";
export { type Exploration, explore, type Space } from "./questions/explore.js";
export { type KBestOptions, type KBestResult, kBest } from "./questions/k-best.js";
export { questions } from "./questions/table.js";
export type { Progress, Reason, SearchResult, Solved, Stats, Stopped, Unsolvable, Way } from "./result.js";
export type {
  Algorithm,
  AlgorithmOptions,
  Budget,
  Ending,
  Expansion,
  Limits,
  Search,
  SearchOptions,
} from "./search.js";
export { stableKey } from "./stable-key.js";
export { createWorkspace, type Workspace } from "./workspace.js";
