import { run } from "../drivers/run.js";
import type { AllOptions, Resumable } from "../internal/base-search.js";
import { COST_TOLERANCE, exceeds } from "../internal/costs.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult, Way } from "../result.js";
import type { AlgorithmOptions, SearchOptions } from "../search.js";
import { BestFirst } from "./astar.js";

const FIRST_WEIGHT = 5;

/** Passes of weighted A*, each with less weight, and each looking only for a cheaper path than the best so far. */
export class Anytime<S, M> extends BestFirst<S, M> {
  #solution: Way<S, M> | undefined;

  constructor(problem: GraphProblem<S, M>, options?: AllOptions<S, M>) {
    super(problem, options, "astar");
    this.weight = options?.heuristic ? (options.weight ?? FIRST_WEIGHT) : 0;
  }

  protected override *search(): Resumable {
    for (;;) {
      const ending = yield* super.search();
      const hasImproved = ending.status === "solved";
      if (hasImproved) this.#solution = super.way();
      if (!this.#solution || (hasImproved && ending.reason)) return ending;
      // A pass that finds nothing cheaper has looked everywhere, and one without estimates was uniform-cost search.
      const isLast = !hasImproved || this.#wasBlind();
      if (isLast) this.prove(this.bestCost);
      if (isLast || !exceeds(this.bestCost, this.lowerBound)) return { status: "solved" };
      this.#prepareNextPass();
    }
  }

  override way(): Way<S, M> {
    return this.#solution ?? super.way();
  }

  #wasBlind(): boolean {
    for (let node = 0; node < this.tree.count; node++) if (this.tree.estimates.get(node)) return false;
    return true;
  }

  #prepareNextPass(): void {
    this.clearTree();
    this.maxCost = this.bestCost * (1 - 2 * COST_TOLERANCE);
    this.leastDropped = this.leastUnprovedDeadEnd = Infinity;
    // An inadmissible heuristic proves nothing even at weight 1, so there the last pass goes without it.
    if (this.weight <= 1 && !this.heuristic.admissible) this.weight = 0;
    else this.weight = this.weight > 1.25 ? Math.sqrt(this.weight) : 1;
  }
}

/**
 * Finds a path quickly, and then ever cheaper ones until it proves the last. At a limit it gives the best so far, so
 * it suits a deadline.
 */
export function anytime<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "weight">,
): SearchResult<S, M> {
  return run(new Anytime(problem, options));
}
