import type { GraphProblem, InPlaceProblem } from "../problem.js";
import type { AlgorithmOptions, Search, SearchOptions } from "../search.js";
import { anytimeSearch } from "./anytime.js";
import { astarSearch } from "./astar.js";
import { beamSearch } from "./beam.js";
import { bfsSearch } from "./bfs.js";
import { bidirectionalSearch } from "./bidirectional.js";
import { dfsSearch } from "./dfs.js";
import { greedySearch } from "./greedy.js";
import { idastarSearch } from "./idastar.js";
import { iddfsSearch } from "./iddfs.js";
import { ucsSearch } from "./ucs.js";

type DepthFirstName = "idastar" | "dfs" | "iddfs";

/** The name of one of the library's algorithms. */
export type AlgorithmName =
  DepthFirstName | "astar" | "greedy" | "bfs" | "ucs" | "beam" | "anytime" | "bidirectional";

type GraphAlgorithm = <S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & AlgorithmOptions,
) => Search<S, M>;

type DepthFirstAlgorithm = <S, M = number>(
  problem: GraphProblem<S, M> | InPlaceProblem<S, M>,
  options?: SearchOptions<S, M> & AlgorithmOptions,
) => Search<S, M>;

/** Every algorithm by name. Each makes a {@link Search} for `run`, `runAsync` or `createStepper` to drive. */
export const algorithms: {
  readonly [Name in AlgorithmName]: Name extends DepthFirstName ? DepthFirstAlgorithm : GraphAlgorithm;
} = {
  astar: astarSearch,
  idastar: idastarSearch,
  greedy: greedySearch,
  bfs: bfsSearch,
  dfs: dfsSearch,
  iddfs: iddfsSearch,
  ucs: ucsSearch,
  beam: beamSearch,
  anytime: anytimeSearch,
  bidirectional: bidirectionalSearch,
};
