import { DepthFirst } from "../internal/depth-first.js";
import type { AnyProblem, GraphProblem } from "../problem.js";
import type { AlgorithmOptions, Search, SearchOptions } from "../search.js";
import { Anytime } from "./anytime.js";
import { BestFirst } from "./astar.js";
import { Beam } from "./beam.js";
import { BreadthFirst } from "./bfs.js";
import { Bidirectional } from "./bidirectional.js";

type DepthFirstName = "idastar" | "dfs" | "iddfs";

/** The name of one of the library's algorithms. */
export type AlgorithmName =
  DepthFirstName | "astar" | "greedy" | "bfs" | "ucs" | "beam" | "anytime" | "bidirectional";

type GraphAlgorithm = <S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & AlgorithmOptions,
) => Search<S, M>;

type DepthFirstAlgorithm = <S, M = number>(
  problem: AnyProblem<S, M>,
  options?: SearchOptions<S, M> & AlgorithmOptions,
) => Search<S, M>;

/** Every algorithm by name. Each makes a {@link Search} for `run`, `runAsync` or `createStepper` to drive. */
export const algorithms: {
  readonly [Name in AlgorithmName]: Name extends DepthFirstName ? DepthFirstAlgorithm : GraphAlgorithm;
} = {
  astar: (problem, options) => new BestFirst(problem, options, "astar"),
  idastar: (problem, options) => new DepthFirst(problem, options, "idastar"),
  greedy: (problem, options) => new BestFirst(problem, options, "greedy"),
  bfs: (problem, options) => new BreadthFirst(problem, options),
  dfs: (problem, options) => new DepthFirst(problem, options, "dfs"),
  iddfs: (problem, options) => new DepthFirst(problem, options, "iddfs"),
  ucs: (problem, options) => new BestFirst(problem, options, "ucs"),
  beam: (problem, options) => new Beam(problem, options),
  anytime: (problem, options) => new Anytime(problem, options),
  bidirectional: (problem, options) => new Bidirectional(problem, options),
};
