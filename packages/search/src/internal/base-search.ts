import type { DeclaredHeuristic } from "../problem.js";
import type { Way } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";
import { badGoal, toDeclared } from "./checks.js";
import { exceeds } from "./costs.js";
import { numberOption } from "./options.js";
import { exhaustedReason, limitReason, overestimateReason, unprovedDeadEndReason } from "./reasons.js";

/** A bound that is above a path's cost by less than this fraction may be a long sum's rounding noise. */
const BOUND_TOLERANCE = 1e-9;

/** The counts, the common options and the bookkeeping of proofs that all the algorithms share. */
export abstract class BaseSearch<S, M> implements Search<S, M> {
  expanded = 0;
  generated = 0;
  stored = 0;
  lowerBound = 0;
  bestCost = Infinity;
  /** The least cost of a state that only an inadmissible heuristic called a dead end. No proof reaches past it. */
  leastUnprovedDeadEnd = Infinity;
  readonly ownLimits: SearchOptions<S, M>;
  protected readonly starts: readonly S[];
  protected readonly heuristic: DeclaredHeuristic<S>;
  protected readonly maxCost: number;
  protected readonly onExpand: SearchOptions<S, M>["onExpand"];
  /** The least that a path dropped for `maxCost` could have come to. */
  protected leastDropped = Infinity;
  protected partialEstimate = Infinity;
  #partialCost = 0;
  readonly #problem: { isGoal(state: S): boolean };

  constructor(problem: { start: S; isGoal(state: S): boolean }, options: SearchOptions<S, M>) {
    this.#problem = problem;
    this.starts = options.starts ?? [problem.start];
    this.generated = this.starts.length;
    this.ownLimits = options;
    this.heuristic = toDeclared(options.heuristic);
    this.maxCost = numberOption("maxCost", options.maxCost);
    this.onExpand = options.onExpand;
  }

  abstract advance(budget: Budget): Ending | undefined;
  abstract way(): Way<S, M>;

  /** A path along `states`, with the parts that the options ask for. */
  protected wayOf(moves: M[], states: S[]): Way<S, M> {
    const options = this.ownLimits;
    return {
      moves,
      state: states.at(-1)!,
      ...(options.starts && { start: states[0]! }),
      ...(options.states && { states }),
    };
  }

  /** The least that a path through a state can cost, as far as is proved. */
  protected lowerBoundOf(cost: number, estimate: number): number {
    return this.heuristic.admissible ? cost + estimate : cost;
  }

  /** Whether a state is neither a dead end nor over `maxCost`. If it is, what that means for proofs is noted. */
  protected accepts(cost: number, estimate: number): boolean {
    const bound = this.lowerBoundOf(cost, estimate);
    if (exceeds(bound, this.maxCost)) this.leastDropped = Math.min(this.leastDropped, bound);
    else if (cost + estimate < Infinity) return true;
    else this.leastUnprovedDeadEnd = Math.min(this.leastUnprovedDeadEnd, bound);
    return false;
  }

  /**
   * Whether a state ends the best partial path so far, and if so notes it. Of equal estimates the cheapest path is
   * best, but where they are 0 and say nothing, the one that goes farthest.
   */
  protected isBestPartial(cost: number, estimate: number): boolean {
    const best = this.partialEstimate;
    if (estimate > best) return false;
    if (estimate === best && (estimate ? cost >= this.#partialCost : cost <= this.#partialCost)) return false;
    this.partialEstimate = estimate;
    this.#partialCost = cost;
    return true;
  }

  /** Notes that no path costs less than `bound`, unless it runs through an unproved dead end. */
  protected prove(bound: number): void {
    if (bound > this.lowerBound && bound < Infinity)
      this.lowerBound = Math.max(this.lowerBound, Math.min(bound, this.leastUnprovedDeadEnd));
  }

  /** The ending for a path that costs `cost`. If a bound on it was higher, the heuristic broke its promise. */
  protected solved(cost: number, bound: number = this.lowerBound): Ending {
    this.bestCost = cost;
    if (!this.heuristic.admissible || bound * (1 - BOUND_TOLERANCE) <= cost) return { status: "solved" };
    this.lowerBound = 0;
    return { status: "solved", reason: overestimateReason(bound, cost) };
  }

  /** The ending once every accepted state has been expanded, by its cheapest path if `maxCost` is set. */
  protected exhausted(): Ending {
    this.prove(this.leastDropped);
    if (this.leastDropped < Infinity) return { status: "stopped", reason: limitReason("cost", this.maxCost) };
    if (this.leastUnprovedDeadEnd < Infinity) return { status: "stopped", reason: unprovedDeadEndReason() };
    // An isGoal that lacks its `return` finds no goal anywhere.
    if (this.#problem.isGoal(this.starts[0]!) === undefined) throw badGoal(undefined);
    return { status: "unsolvable", reason: exhaustedReason() };
  }
}
