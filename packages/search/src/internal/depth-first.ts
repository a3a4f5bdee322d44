import type { AnyProblem, InPlaceProblem, Key, Problem, Successor } from "../problem.js";
import type { Way } from "../result.js";
import { type AllOptions, BaseSearch, type Resumable } from "./base-search.js";
import {
  checkCost,
  checkGoal,
  checkInPlace,
  checkKey,
  checkMoves,
  checkSuccessors,
  estimateOf,
  keyOf,
  missingMember,
  stepCostOf,
} from "./checks.js";
import { exceeds } from "./costs.js";
import { numberOption } from "./options.js";
import { toOrdinary } from "./ordinary.js";
import { limitReason } from "./reasons.js";
import { Visits } from "./visits.js";

/** A move of an in-place problem, or a successor of an ordinary one. */
type Step<S, M> = M & Successor<S, M>;

/** An expanded state on the present path. Frames are reused, so a node allocates nothing. */
interface Frame<S, M> {
  steps: readonly Step<S, M>[];
  tried: number;
  cost: number;
}

/**
 * Depth-first passes, on a stack of its own. Each pass takes the paths that measure at most a threshold, which then
 * rises to the least measure that was beyond it. IDA* measures cost plus estimate, iterative deepening counts moves,
 * and plain depth-first search has no threshold.
 */
export class DepthFirst<S, M> extends BaseSearch<S, M> {
  /** Just one of these two is present. */
  readonly #inPlace: InPlaceProblem<S, M> | undefined;
  readonly #ordinary: Problem<S, M> | undefined;
  readonly #hasKeys: boolean;
  readonly #maxDepth: number = numberOption("maxDepth", this.options.maxDepth);
  #wasTooDeep = false;
  readonly #countsMoves: boolean;
  #threshold = 0;
  #nextThreshold = Infinity;
  readonly #frames: Frame<S, M>[] = [];
  /** Where the walk stands while it is paused: at a state that it has entered, or else between two steps of a frame. */
  #at!: { state: S; depth: number; cost: number; estimate: number; isEntered: boolean };
  /** The keys of the present path, unless `#visits` has them all. */
  readonly #pathKeys: Key[] = [];
  readonly #onPath: Set<Key> | undefined;
  /** The states that this pass has entered, if it remembers any. */
  readonly #visits: Visits | undefined;
  /** Where the present path begins, and the best one so far. */
  #start: S = this.starts[0]!;
  #bestStart: S = this.#start;
  readonly #bestSteps: Step<S, M>[] = [];
  /** How many of `#bestSteps` the present path begins with, so that only the rest is copied. */
  #sharedSteps = 0;

  constructor(
    problem: AnyProblem<S, M>,
    options: AllOptions<S, M> | undefined,
    kind: "dfs" | "iddfs" | "idastar",
  ) {
    super(problem, options);
    if ("apply" in problem) this.#inPlace = checkInPlace(problem);
    else this.#ordinary = toOrdinary(problem);
    this.#hasKeys = !this.#inPlace || this.#inPlace.key !== undefined;
    this.#countsMoves = kind === "iddfs";
    const depthMatters = this.#maxDepth < Infinity;
    if (kind === "dfs") {
      this.#threshold = Infinity;
      this.#visits = new Visits(Infinity, depthMatters, this.maxCost < Infinity);
      return;
    }
    this.#onPath = new Set();
    const tableSize = kind === "idastar" ? numberOption("tableSize", options?.tableSize, 0) : 0;
    if (tableSize < 1) return;
    if (!this.#hasKeys) throw missingMember("key", "a key(state), or remove tableSize");
    this.#visits = new Visits(tableSize, depthMatters, true);
  }

  protected *search(): Resumable {
    const { unitCost } = this.problem;
    const estimates = this.starts.map((start) => estimateOf(this.heuristic, start));
    this.generated = estimates.length;
    this.prove(
      estimates.reduce((least, estimate) => Math.min(least, this.lowerBoundOf(0, estimate)), Infinity),
    );
    for (;;) {
      for (const [index, start] of this.starts.entries()) {
        const state = this.#inPlace ? this.#inPlace.clone(start) : start;
        this.#start = start;
        this.#sharedSteps = 0;
        this.#at = { state, depth: 0, cost: 0, estimate: estimates[index]!, isEntered: true };
        if (!this.#enters(state, 0, 0, this.#at.estimate)) continue;
        let cost = this.#walk();
        for (; cost === undefined; cost = this.#walk()) yield;
        if (cost < Infinity) return this.solved(cost);
      }
      if (this.#nextThreshold === Infinity) break;
      this.#threshold = this.#nextThreshold;
      this.#nextThreshold = Infinity;
      this.stored = 0;
      this.#visits?.clear();
      // A path that was dropped for its depth may be the cheapest, unless depth is cost.
      const tooDeep = !this.#wasTooDeep ? Infinity : unitCost ? this.#maxDepth + 1 : 0;
      if (this.#countsMoves ? unitCost : this.heuristic.admissible)
        this.prove(Math.min(this.#threshold, tooDeep));
    }
    if (!this.#wasTooDeep) return this.exhausted();
    return { status: "stopped", reason: limitReason("depth", this.#maxDepth, " moves") };
  }

  way(): Way<S, M> {
    const inPlace = this.#inPlace;
    const steps = this.#bestSteps;
    const states = [this.#bestStart];
    if (!inPlace)
      return this.wayOf(
        steps.map(({ move }) => move),
        states.concat(steps.map(({ state }) => state)),
      );
    const state = inPlace.clone(this.#bestStart);
    for (const move of steps) {
      inPlace.apply(state, move);
      if (this.options.states) states.push(inPlace.clone(state));
    }
    return { ...this.wayOf([...steps], states), state };
  }

  /**
   * Goes on with the pass from one start. Gives the cost of the first path to a goal, `Infinity` if there is none, or
   * `undefined` if it had to pause. A node may cost only a few nanoseconds, so this is one loop with its place in
   * variables, and no generator.
   */
  #walk(): number | undefined {
    const { budget, heuristic, problem, onExpand } = this;
    const inPlace = this.#inPlace;
    const frames = this.#frames;
    const hasKeys = this.#hasKeys;
    const countsMoves = this.#countsMoves;
    // Without keys or a depth to watch, most states are entered without a call of `#enters`.
    const isPlain = !hasKeys && !countsMoves && this.#maxDepth === Infinity;
    const surelyWithin = isPlain ? Math.min(this.#threshold, this.maxCost, Number.MAX_VALUE) : -Infinity;
    let { state, depth, cost, estimate, isEntered } = this.#at;
    let step = depth ? this.#stepAt(depth - 1) : undefined;
    for (; ; isEntered = true) {
      if (isEntered) {
        const isGoal = problem.isGoal(state);
        if (isGoal !== false && checkGoal(isGoal)) {
          this.#remember(depth);
          return cost;
        }
        if (!budget.spend()) break;
        this.expanded++;
        if (onExpand) this.#announce(state, depth, cost, estimate);
        const steps = inPlace
          ? (checkMoves(inPlace.moves(state, step)) as Step<S, M>[])
          : this.#successorsOf(state, step);
        if (depth === frames.length) frames.push({ steps, tried: 0, cost });
        const frame = frames[depth++]!;
        frame.steps = steps;
        frame.cost = cost;
        frame.tried = 0;
        this.stored += steps.length;
        if (this.stored > this.peakStored) this.peakStored = this.stored;
      }
      // Tries steps, and backs up where none is left, until one leads to a state that is worth entering.
      let frame = frames[depth - 1]!;
      let { steps, tried } = frame;
      for (; ; inPlace?.undo(state, step)) {
        if (tried < steps.length) {
          if (budget.mustPause?.()) {
            frame.tried = tried;
            this.#at = { state, depth, cost: 0, estimate: 0, isEntered: false };
            return undefined;
          }
          step = steps[tried++]!;
          if (inPlace) {
            cost = frame.cost + (inPlace.cost ? checkCost(inPlace.cost(state, step), problem.unitCost) : 1);
            inPlace.apply(state, step);
          } else {
            cost = frame.cost + stepCostOf(step, problem.unitCost);
            state = step.state;
          }
          estimate = estimateOf(heuristic, state);
          this.generated++;
          const measure = countsMoves ? depth : cost + estimate;
          if (measure >= this.#nextThreshold && measure < Infinity) continue;
          frame.tried = tried;
          const isUsual = measure <= surelyWithin && estimate > this.partialEstimate && estimate > 0;
          if (isUsual || this.#enters(state, depth, cost, estimate)) break;
        } else {
          this.stored -= tried;
          if (hasKeys) this.#onPath?.delete(this.#pathKeys.pop()!);
          if (--depth === 0) return Infinity;
          if (this.#sharedSteps >= depth) this.#sharedSteps = depth - 1;
          frame = frames[depth - 1]!;
          steps = frame.steps;
          tried = frame.tried;
          step = steps[tried - 1]!;
        }
      }
    }
    this.#at = { state, depth, cost, estimate, isEntered };
    return undefined;
  }

  #successorsOf(state: S, last: Step<S, M> | undefined): Step<S, M>[] {
    return [...checkSuccessors(this.#ordinary!.successors(state, last?.move))] as Step<S, M>[];
  }

  /** Whether this pass goes on from a state. If so, it is noted as visited. */
  #enters(state: S, depth: number, cost: number, estimate: number): boolean {
    const key = this.#hasKeys ? keyOf(this.#inPlace ?? this.#ordinary!, state) : undefined;
    if (key !== undefined && (this.#visits?.covers(key, depth, cost) || this.#onPath?.has(key))) return false;
    if (!this.accepts(cost, estimate)) return false;
    if (depth > this.#maxDepth) {
      this.#wasTooDeep = true;
      return false;
    }
    const measure = this.#countsMoves ? depth : estimate > 0 ? cost + estimate : cost;
    if (exceeds(measure, this.#threshold)) {
      this.#nextThreshold = Math.min(this.#nextThreshold, measure);
      return false;
    }
    if (this.isBestPartial(cost, estimate)) this.#remember(depth);
    if (key !== undefined) this.#markVisited(key, depth, cost);
    return true;
  }

  #markVisited(key: Key, depth: number, cost: number): void {
    checkKey(key);
    if (this.#onPath) {
      this.#onPath.add(key);
      this.#pathKeys.push(key);
    }
    if (this.#visits) {
      this.stored -= this.#visits.size;
      this.#visits.add(key, depth, cost);
      this.stored += this.#visits.size;
    }
  }

  #announce(state: S, depth: number, cost: number, estimate: number): void {
    const inPlace = this.#inPlace;
    const step = depth ? this.#stepAt(depth - 1) : undefined;
    const shown = inPlace ? inPlace.clone(state) : state;
    let parent: S | undefined;
    if (depth && inPlace) {
      inPlace.undo(state, step!);
      parent = inPlace.clone(state);
      inPlace.apply(state, step!);
    } else if (depth) {
      parent = depth > 1 ? this.#stepAt(depth - 2).state : this.#start;
    }
    this.onExpand!({ state: shown, parent, move: inPlace ? step : step?.move, cost, estimate });
  }

  #stepAt(depth: number): Step<S, M> {
    const { steps, tried } = this.#frames[depth]!;
    return steps[tried - 1]!;
  }

  /** Makes the present path the best one. */
  #remember(depth: number): void {
    this.#bestStart = this.#start;
    this.#bestSteps.length = this.#sharedSteps;
    while (this.#sharedSteps < depth) this.#bestSteps.push(this.#stepAt(this.#sharedSteps++));
  }
}
