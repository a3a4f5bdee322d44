import type { GraphProblem, InPlaceProblem } from "../problem.js";
import type { Search, SearchOptions } from "../search.js";
import { anytimeSearch } from "./anytime.js";
import { astarSearch, type WeightOptions } from "./astar.js";
import { type BeamOptions, beamSearch } from "./beam.js";
import { bfsSearch } from "./bfs.js";
import { bidirectionalSearch, type NearestOptions } from "./bidirectional.js";
import { dfsSearch } from "./dfs.js";
import { greedySearch } from "./greedy.js";
import { idastarSearch, type TableOptions } from "./idastar.js";
import { iddfsSearch } from "./iddfs.js";
import { ucsSearch } from "./ucs.js";

/** The options of all the algorithms together. Each reads its own, and ignores the rest. */
export type AlgorithmOptions = WeightOptions & BeamOptions & TableOptions & NearestOptions;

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
