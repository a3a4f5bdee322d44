import { run } from "../drivers/run.js";
import { BestFirst } from "../internal/best-first.js";
import { declared } from "../internal/callbacks.js";
import { COST_TOLERANCE, exceeds } from "../internal/costs.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult, Way } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";
import { type WeightOptions, weightOf } from "./astar.js";

class Pass<S, M> extends BestFirst<S, M> {
  /** Whether every estimate was 0. The pass was then uniform-cost search, and so exact. */
  isBlind(): boolean {
    return this.tree.estimates.subarray(0, this.tree.count).every((estimate) => estimate === 0);
  }
}

/** Passes of weighted A*, each with less weight, and each looking only for a cheaper way than the best so far. */
class Anytime<S, M> implements Search<S, M> {
  bestCost = Infinity;
  peakStored = 0;
  readonly ownLimits: SearchOptions<S, M>;
  readonly #problem: GraphProblem<S, M>;
  #weight: number;
  #pass: Pass<S, M>;
  #best: Way<S, M> | undefined;
  #earlier = { expanded: 0, generated: 0, lowerBound: 0 };

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M> & WeightOptions) {
    this.#problem = problem;
    this.ownLimits = options;
    this.#weight = weightOf(options, 5);
    this.#pass = new Pass(problem, options, 1, options.heuristic ? this.#weight : 0);
  }

  get expanded(): number {
    return this.#earlier.expanded + this.#pass.expanded;
  }

  get generated(): number {
    return this.#earlier.generated + this.#pass.generated;
  }

  get stored(): number {
    return this.#pass.stored;
  }

  get lowerBound(): number {
    return Math.min(Math.max(this.#earlier.lowerBound, this.#pass.lowerBound), this.bestCost);
  }

  advance(budget: Budget): Ending | undefined {
    for (;;) {
      const ending = this.#pass.advance(budget);
      if (!ending) return undefined;
      this.peakStored = Math.max(this.peakStored, this.stored);
      if (ending.status === "solved") {
        this.bestCost = this.#pass.bestCost;
        this.#best = this.#pass.way();
        if (this.#pass.isBlind()) this.#earlier.lowerBound = this.bestCost;
      } else if (this.#best) {
        this.#earlier.lowerBound = this.bestCost;
      } else {
        return ending;
      }
      if (!exceeds(this.bestCost, this.lowerBound)) return { status: "solved" };
      this.#restart();
    }
  }

  way(): Way<S, M> {
    return this.#best ?? this.#pass.way();
  }

  nearestWay(): Way<S, M> {
    return this.way();
  }

  dispose(): void {
    this.#pass.dispose();
  }

  #restart(): void {
    this.dispose();
    // An inadmissible heuristic proves nothing even at weight 1, so there the last pass goes without it.
    const isLast = this.#weight === 1 && !declared(this.ownLimits.heuristic).admissible;
    this.#weight = this.#weight > 1.25 ? Math.sqrt(this.#weight) : 1;
    this.#earlier = { expanded: this.expanded, generated: this.generated, lowerBound: this.lowerBound };
    const maxCost = this.bestCost * (1 - 2 * COST_TOLERANCE);
    this.#pass = new Pass(this.#problem, { ...this.ownLimits, maxCost }, 1, isLast ? 0 : this.#weight);
  }
}

export function anytimeSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> & WeightOptions = {},
): Search<S, M> {
  return new Anytime(problem, options);
}

/** Finds a way quickly, then ever cheaper ones until it proves the last. At a limit it gives the best so far. */
export function anytime<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & WeightOptions,
): SearchResult<S, M> {
  return run(anytimeSearch(problem, options));
}
