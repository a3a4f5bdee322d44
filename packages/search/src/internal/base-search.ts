import { SearchError } from "../error.js";
import type { AnyProblem, DeclaredHeuristic } from "../problem.js";
import type { Reason, Way } from "../result.js";
import type { AlgorithmOptions, Budget, Ending, Search, SearchOptions } from "../search.js";
import { badGoal, checkArguments, checkGoal, toDeclared } from "./checks.js";
import { exceeds } from "./costs.js";
import { numberOption } from "./options.js";
import { exhaustedReason, limitReason } from "./reasons.js";

/** A bound that is above a path's cost by less than this fraction may be a long sum's rounding noise. */
const BOUND_TOLERANCE = 1e-9;

export type AllOptions<S, M> = SearchOptions<S, M> & AlgorithmOptions;

/** Work that yields whenever the budget refuses, and so goes on from there when it is resumed. */
export type Resumable<Result = Ending> = Generator<undefined, Result>;

/** The counts, the common options and the bookkeeping of proofs that all the algorithms share. */
export abstract class BaseSearch<S, M> implements Search<S, M> {
  expanded = 0;
  generated = 0;
  stored = 0;
  peakStored = 0;
  lowerBound = 0;
  bestCost = Infinity;
  /** The least cost of a state that only an inadmissible heuristic called a dead end. No proof reaches past it. */
  leastUnprovedDeadEnd = Infinity;
  protected readonly problem: AnyProblem<S, M>;
  protected readonly options: AllOptions<S, M>;
  protected readonly starts: readonly S[];
  protected readonly onExpand: SearchOptions<S, M>["onExpand"];
  protected heuristic: DeclaredHeuristic<S>;
  protected maxCost: number;
  /** What the present call of `advance` was granted. */
  protected budget!: Budget;
  /** The least that a path dropped for `maxCost` could have come to. */
  protected leastDropped = Infinity;
  protected partialEstimate = Infinity;
  #partialCost = 0;
  #work: Resumable<Ending | undefined> | undefined;

  constructor(problem: AnyProblem<S, M>, options: AllOptions<S, M> = {}, hasGoal: boolean = true) {
    checkArguments(problem, options, hasGoal);
    this.problem = problem;
    this.options = options;
    // The search begins later, by when the caller may have changed these for another one.
    this.starts = [...(options.starts ?? [problem.start])];
    this.onExpand = options.onExpand;
    this.heuristic = toDeclared(options.heuristic);
    this.maxCost = numberOption("maxCost", options.maxCost);
  }

  get ownLimits(): AllOptions<S, M> {
    return this.options;
  }

  abstract way(): Way<S, M>;

  /** The algorithm. Before each unit of work, it yields for as long as the budget refuses. */
  protected abstract search(): Resumable;

  advance(budget: Budget): Ending | undefined {
    this.budget = budget;
    this.#work ??= this.search();
    const { done, value } = this.#work.next();
    if (done && !value) throw new SearchError("bad-search", {}, "A search can be driven only once.");
    return value;
  }

  dispose(): void {
    this.#work?.return(undefined);
  }

  protected isGoal(state: S): boolean {
    const answer = this.problem.isGoal(state);
    return answer !== false && checkGoal(answer);
  }

  /** A path along `states`, with the parts that the options ask for. */
  protected wayOf(moves: M[], states: S[]): Way<S, M> {
    return {
      moves,
      state: states.at(-1)!,
      ...(this.options.starts && { start: states[0]! }),
      ...(this.options.states && { states }),
    };
  }

  /** The least that a path through a state can cost, as far as is proved. */
  protected lowerBoundOf(cost: number, estimate: number): number {
    return this.heuristic.admissible ? cost + estimate : cost;
  }

  /** Whether a state is neither a dead end nor over `maxCost`. If it is, what that means for proofs is noted. */
  protected accepts(cost: number, estimate: number): boolean {
    if (estimate >= 0 && cost + estimate < this.maxCost) return true;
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

  /** If a bound on a path was higher than its cost, the heuristic broke its promise. */
  protected overestimate(cost: number, bound: number): Reason | undefined {
    if (!this.heuristic.admissible || bound * (1 - BOUND_TOLERANCE) <= cost) return undefined;
    const message = `The heuristic is not admissible: it gave ${bound} for a path that costs ${cost}.`;
    return { code: "overestimate", params: { estimate: bound, cost }, message };
  }

  /** The ending for a path that costs `cost`. */
  protected solved(cost: number, bound: number = this.lowerBound): Ending {
    const reason = this.overestimate(cost, bound);
    this.bestCost = cost;
    if (reason) this.lowerBound = 0;
    return { status: "solved", reason };
  }

  /** The ending once every accepted state has been expanded, by its cheapest path if `maxCost` is set. */
  protected exhausted(): Ending {
    this.prove(this.leastDropped);
    if (this.leastDropped < Infinity) return { status: "stopped", reason: limitReason("cost", this.maxCost) };
    if (this.leastUnprovedDeadEnd < Infinity) {
      const message =
        "No path was found, but the dead ends come from a heuristic that is not declared admissible.";
      return { status: "stopped", reason: { code: "unproved-dead-end", params: {}, message } };
    }
    // An isGoal that lacks its `return` finds no goal anywhere.
    if (this.problem.isGoal(this.starts[0]!) === undefined) throw badGoal(undefined);
    return { status: "unsolvable", reason: exhaustedReason() };
  }
}
