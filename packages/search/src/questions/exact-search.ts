import { BestFirst } from "../algorithms/astar.js";
import { SearchError } from "../error.js";
import { estimateOf, toDeclared } from "../internal/checks.js";
import type { GraphProblem } from "../problem.js";
import type { SearchOptions } from "../search.js";

/** The A* under `allBest` and `kBest`. They speak of all paths, so they cannot fall back on an unproved answer. */
export abstract class ExactSearch<S, M> extends BestFirst<S, M> {
  protected override seesEveryPath = true;
  /** What they keep for a state lies in the JavaScript heap, even if the state is numbered. */
  override defaultMaxStored = undefined;

  constructor(problem: GraphProblem<S, M>, options?: SearchOptions<S, M>) {
    super(problem, options, "ucs");
    const given = this.heuristic;
    if (given.admissible) this.weight = 1;
    // Any other heuristic neither guides the search, nor makes it skip a state as a dead end.
    else this.heuristic = toDeclared((state) => Math.min(estimateOf(given, state), Number.MAX_VALUE));
  }

  /** Throws if the path to a goal shows the heuristic to overestimate. */
  protected refuseOverestimate(goal: number): void {
    const reason = this.overestimate(this.tree.costs.get(goal), this.boundAlong(goal));
    if (reason) throw new SearchError(reason.code, reason.params, reason.message);
  }
}
