import type { GraphProblem } from "../problem.js";
import type { Search, SearchOptions } from "../search.js";
import { AllBest, type AllBestResult } from "./all-best.js";
import { type Exploration, Explore, type Space } from "./explore.js";
import { KBest, type KBestOptions, type KBestResult } from "./k-best.js";

/** `explore`, `allBest` and `kBest` as searches, for `runAsync` or `createStepper` to drive to the same answers. */
export const questions: {
  explore<S, M = number>(
    space: Space<S, M>,
    options?: Omit<SearchOptions<S, M>, "heuristic">,
  ): Search<S, M, Exploration<S, M>>;
  allBest<S, M = number>(
    problem: GraphProblem<S, M>,
    options?: SearchOptions<S, M>,
  ): Search<S, M, AllBestResult<S, M>>;
  kBest<S, M = number>(
    problem: GraphProblem<S, M>,
    options: KBestOptions<S, M>,
  ): Search<S, M, KBestResult<S, M>>;
} = {
  explore: (space, options) => new Explore(space, options),
  allBest: (problem, options) => new AllBest(problem, options),
  kBest: (problem, options) => new KBest(problem, options),
};
