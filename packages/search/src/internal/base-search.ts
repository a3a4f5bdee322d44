import { SearchError } from "../error.js";
import type { DeclaredHeuristic } from "../problem.js";
import type { Way } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";
import { declared } from "./callbacks.js";
import { exceeds } from "./costs.js";
import { numberOption } from "./options.js";
import { exhaustedReason, limitReason } from "./reasons.js";

/** The counts, the common options and the bookkeeping of proofs that all the algorithms share. */
export abstract class BaseSearch<S, M> implements Search<S, M> {
  expanded = 0;
  declare generated: number;
  stored = 0;
  lowerBound = 0;
  bestCost = Infinity;
  declare readonly ownLimits: SearchOptions<S, M>;
  declare protected readonly starts: readonly S[];
  declare readonly heuristic: DeclaredHeuristic<S>;
  declare readonly maxCost: number;
  declare protected readonly onExpand: SearchOptions<S, M>["onExpand"];
  /** The least that a way dropped for its cost could have come to. */
  protected leastDropped = Infinity;
  protected partialEstimate = Infinity;
  #partialCost = 0;

  constructor(problem: { start: S }, options: SearchOptions<S, M>) {
    const { starts = [problem.start] } = options;
    if (!Array.isArray(starts) || !starts.length) {
      throw new SearchError("bad-option", { name: "starts" }, "Make starts a non-empty array.");
    }
    this.starts = starts;
    this.generated = starts.length;
    this.ownLimits = options;
    this.heuristic = declared(options.heuristic);
    this.maxCost = numberOption("maxCost", options.maxCost);
    this.onExpand = options.onExpand;
  }

  abstract advance(budget: Budget): Ending | undefined;
  abstract way(): Way<S, M>;

  nearestWay(): Way<S, M> {
    return this.way();
  }

  /** A way along `states`, with the parts that the options ask for. */
  protected wayOf(moves: M[], states: S[]): Way<S, M> {
    const options = this.ownLimits;
    return {
      moves,
      state: states.at(-1)!,
      ...(options.starts && { start: states[0]! }),
      ...(options.states && { states }),
    };
  }

  /** The least that a way through a state can cost, as far as is proved. */
  protected floor(cost: number, estimate: number): number {
    return this.heuristic.admissible ? cost + estimate : cost;
  }

  /** Whether a state is neither a dead end nor over `maxCost`. */
  admits(cost: number, estimate: number): boolean {
    if (cost + estimate === Infinity) return false;
    const floor = this.floor(cost, estimate);
    if (!exceeds(floor, this.maxCost)) return true;
    this.leastDropped = Math.min(this.leastDropped, floor);
    return false;
  }

  /** Whether a state is the most promising so far. Of equals the cheapest is, but where estimates are 0 and say nothing, the farthest. */
  promises(cost: number, estimate: number): boolean {
    const best = this.partialEstimate;
    if (
      estimate > best ||
      (estimate === best && (estimate ? cost >= this.#partialCost : cost <= this.#partialCost))
    )
      return false;
    this.partialEstimate = estimate;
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
          reason: exhaustedReason(),
        };
  }
}
