import { run } from "../drivers/run.js";
import { BaseSearch } from "../internal/base-search.js";
import { checkArguments } from "../internal/checks.js";
import { COST_TOLERANCE, exceeds } from "../internal/costs.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult, Way } from "../result.js";
import type { AlgorithmOptions, Budget, Ending, Search, SearchOptions } from "../search.js";
import { BestFirst, weightOf } from "./astar.js";

/** Passes of weighted A*, each with less weight, and each looking only for a cheaper path than the best so far. */
class Anytime<S, M> extends BaseSearch<S, M> {
  peakStored = 0;
  readonly defaultMaxStored: number | undefined;
  readonly #problem: GraphProblem<S, M>;
  #weight: number;
  #pass: BestFirst<S, M>;
  #best: Way<S, M> | undefined;
  #earlier = { expanded: 0, generated: 0 };

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M> & Pick<AlgorithmOptions, "weight">) {
    super(problem, options);
    this.#problem = problem;
    this.#weight = weightOf(options, 5);
    this.#pass = new BestFirst(problem, options, 1, options.heuristic ? this.#weight : 0).addStartNodes();
    this.defaultMaxStored = this.#pass.defaultMaxStored;
    this.#tally();
  }

  advance(budget: Budget): Ending | undefined {
    const passBudget: Budget = {
      spend: () => {
        this.#tally();
        return budget.spend();
      },
      mustPause: () => budget.mustPause?.() ?? false,
    };
    for (;;) {
      const pass = this.#pass;
      const ending = pass.advance(passBudget);
      this.#tally();
      if (!ending || (ending.status !== "solved" && !this.#best)) return ending;
      if (ending.status === "solved") {
        this.#best = pass.way();
        const reason = this.solved(pass.bestCost).reason ?? ending.reason;
        if (reason) {
          this.lowerBound = 0;
          return { status: "solved", reason };
        }
      }
      // A pass that finds nothing cheaper has looked everywhere, and one without estimates was uniform-cost search.
      const isLast = ending.status !== "solved" || this.#wasBlind();
      if (isLast) this.prove(Math.min(this.bestCost, pass.leastUnprovedDeadEnd));
      if (isLast || !exceeds(this.bestCost, this.lowerBound)) return { status: "solved" };
      this.#restart();
    }
  }

  way(): Way<S, M> {
    return this.#best ?? this.#pass.way();
  }

  dispose(): void {
    this.#pass.dispose();
  }

  #tally(): void {
    const pass = this.#pass;
    this.expanded = this.#earlier.expanded + pass.expanded;
    this.generated = this.#earlier.generated + pass.generated;
    this.stored = pass.stored;
    this.peakStored = Math.max(this.peakStored, pass.stored);
    this.prove(Math.min(pass.lowerBound, this.bestCost));
  }

  #wasBlind(): boolean {
    const { tree } = this.#pass;
    for (let node = 0; node < tree.count; node++) if (tree.estimateOf(node) !== 0) return false;
    return true;
  }

  #restart(): void {
    this.dispose();
    // An inadmissible heuristic proves nothing even at weight 1, so there the last pass goes without it.
    const goesWithout = this.#weight === 1 && !this.heuristic.admissible;
    this.#weight = this.#weight > 1.25 ? Math.sqrt(this.#weight) : 1;
    this.#earlier = { expanded: this.expanded, generated: this.generated };
    const options = { ...this.ownLimits, maxCost: this.bestCost * (1 - 2 * COST_TOLERANCE) };
    this.#pass = new BestFirst(this.#problem, options, 1, goesWithout ? 0 : this.#weight).addStartNodes();
  }
}

export function anytimeSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> & Pick<AlgorithmOptions, "weight"> = {},
): Search<S, M> {
  checkArguments(problem, options);
  return new Anytime(problem, options);
}

/**
 * Finds a path quickly, and then ever cheaper ones until it proves the last. At a limit it gives the best so far, so
 * it suits a deadline.
 */
export function anytime<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "weight">,
): SearchResult<S, M> {
  return run(anytimeSearch(problem, options));
}
