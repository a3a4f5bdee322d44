import type { DeclaredHeuristic } from "../problem.js";
import type { Way } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";
import { declared } from "./callbacks.js";
import { exceeds } from "./costs.js";
import { numberOption } from "./options.js";
import { limitReason } from "./reasons.js";

/** The counts, the common options and the bookkeeping of proofs that all the algorithms share. */
export abstract class BaseSearch<S, M> implements Search<S, M> {
  expanded = 0;
  generated = 1;
  stored = 0;
  lowerBound = 0;
  bestCost = Infinity;
  declare protected readonly heuristic: DeclaredHeuristic<S>;
  declare protected readonly maxCost: number;
  declare protected readonly onExpand: SearchOptions<S, M>["onExpand"];
  /** The least that a way dropped for its cost could have come to. */
  protected leastDropped = Infinity;
  #partialEstimate = Infinity;
  #partialCost = 0;

  constructor(options: SearchOptions<S, M>) {
    this.heuristic = declared(options.heuristic);
    this.maxCost = numberOption("maxCost", options.maxCost);
    this.onExpand = options.onExpand;
  }

  abstract advance(budget: Budget): Ending | undefined;
  abstract way(): Way<S, M>;

  /** The least that a way through a state can cost, as far as is proved. */
  protected floor(cost: number, estimate: number): number {
    return this.heuristic.admissible ? cost + estimate : cost;
  }

  /** Whether a state is neither a dead end nor over `maxCost`. */
  protected admits(cost: number, estimate: number): boolean {
    if (cost + estimate === Infinity) return false;
    const floor = this.floor(cost, estimate);
    if (!exceeds(floor, this.maxCost)) return true;
    this.leastDropped = Math.min(this.leastDropped, floor);
    return false;
  }

  /** Whether a state is the most promising so far. Where estimates are 0 and say nothing, the farthest is. */
  protected promises(cost: number, estimate: number): boolean {
    const best = this.#partialEstimate;
    if (estimate > best || (estimate === best && (estimate !== 0 || cost <= this.#partialCost))) return false;
    this.#partialEstimate = estimate;
    this.#partialCost = cost;
    return true;
  }

  protected prove(bound: number): void {
    if (bound > this.lowerBound && bound < Infinity) this.lowerBound = bound;
  }

  protected solved(cost: number): Ending {
    this.bestCost = cost;
    return { status: "solved" };
  }

  /** The ending once every admitted state has been expanded, by its cheapest way if `maxCost` is set. */
  protected exhausted(): Ending {
    this.prove(this.leastDropped);
    return this.leastDropped < Infinity
      ? { status: "stopped", reason: limitReason("cost", this.maxCost) }
      : {
          status: "unsolvable",
          reason: { code: "exhausted", params: {}, message: "No way leads to a goal." },
        };
  }
}
