import type { InPlaceProblem, Key, Problem } from "../problem.js";
import type { Way } from "../result.js";
import type { AlgorithmOptions, Budget, Ending, SearchOptions } from "../search.js";
import { BaseSearch } from "./base-search.js";
import { checkEstimate, checkGoal, checkKey, estimateOf, keyOf } from "./checks.js";
import { type AnyProblem, badMoves, type Cursor, createCursor } from "./cursor.js";
import { numberOption } from "./options.js";
import { limitReason } from "./reasons.js";

/** An expanded state on the present path. Frames are reused, so a node allocates nothing. */
interface Frame {
  steps: readonly unknown[];
  tried: number;
  cost: number;
}

/** Depth-first passes over either form of problem, on a stack of its own. A subclass says where to turn back. */
export abstract class DepthFirst<S, M> extends BaseSearch<S, M> {
  peakStored = 0;
  protected readonly problem: AnyProblem<S, M>;
  protected readonly cursor: Cursor<S, M>;
  protected readonly maxDepth: number;
  /** Whether this pass has dropped a path for `maxDepth`. */
  protected wasTooDeep = false;
  /** Whether the pass measures a path by its moves, or else by its cost plus estimate. */
  protected countsMoves = false;
  /** The pass takes every path that measures at most `threshold`, and nothing matters about one from `nextThreshold` on. */
  protected threshold = Infinity;
  protected nextThreshold = Infinity;
  readonly #frames: Frame[] = [];
  readonly #startEstimates: number[];
  /** How many starts this pass has begun at. */
  #begun = 0;
  /** Whether the cursor is on an accepted state that has yet to be expanded, and that state's figures. */
  #isWaiting = false;
  /** Whether the walk was paused between two steps of the top frame. `#depth` then counts the frames. */
  #isPaused = false;
  #depth = 0;
  #cost = 0;
  #estimate = 0;
  #bestStart: S;
  readonly #bestSteps: unknown[] = [];
  /** How many of `#bestSteps` the present path begins with, so that only the rest is copied. */
  #sharedSteps = 0;

  constructor(problem: AnyProblem<S, M>, options: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth">) {
    super(problem, options);
    this.problem = problem;
    this.cursor = createCursor(problem);
    this.maxDepth = numberOption("maxDepth", options.maxDepth);
    this.#bestStart = this.starts[0]!;
    this.#startEstimates = this.starts.map((start) => estimateOf(this.heuristic, start));
    this.prove(
      this.lowerBoundOf(
        0,
        this.#startEstimates.reduce((least, estimate) => Math.min(least, estimate)),
      ),
    );
  }

  /** Whether the state with this key is not worth another visit. */
  protected abstract isRepeat(key: Key, depth: number, cost: number): boolean;
  /** Whether this pass goes as far as such a state. */
  protected abstract reaches(depth: number, cost: number, estimate: number): boolean;
  /** Notes a state that joins the path, if states have keys. */
  protected abstract entered(key: Key, depth: number, cost: number): void;
  /** Notes that the last state has left the path. */
  protected abstract left(): void;
  /** Prepares another pass, or says that none is needed. */
  protected abstract deepen(): boolean;

  advance(budget: Budget): Ending | undefined {
    const inPlace = this.problem as InPlaceProblem<S, M>;
    const isPlain = !(
      this.cursor.hasKeys ||
      inPlace.cost ||
      this.onExpand ||
      this.countsMoves ||
      this.maxCost < Infinity
    );
    for (;;) {
      let stop: "goal" | "budget" | "start" = "start";
      if (this.#isWaiting)
        stop = isPlain && !this.#isPaused ? this.#walkPlain(inPlace, budget) : this.#walk(budget);
      if (stop === "budget") return undefined;
      if (stop === "goal") {
        this.#remember();
        return this.solved(this.#cost);
      }
      if (this.#begun === this.starts.length) {
        if (!this.deepen()) return this.#ending();
        this.#begun = 0;
      }
      this.cursor.begin(this.starts[this.#begun]!);
      this.#sharedSteps = 0;
      this.#isWaiting = this.#enter(0, 0, this.#startEstimates[this.#begun++]!);
    }
  }

  way(): Way<S, M> {
    const moves = this.#bestSteps.map((step) => this.cursor.moveOf(step));
    return this.wayOf(
      moves,
      this.cursor.statesAlong(this.#bestStart, this.#bestSteps, this.ownLimits.states),
    );
  }

  /**
   * Goes on from the waiting state, until it is at a goal, out of budget, or back at the start with the pass done.
   * It is one loop with the top frame in variables, since a node may cost only a few nanoseconds.
   */
  #walk(budget: Budget): "goal" | "budget" | "start" {
    const { cursor, heuristic, problem } = this;
    const frames = this.#frames;
    let depth = this.#depth;
    let step = depth ? this.#stepAt(depth - 1) : undefined;
    for (;;) {
      if (this.#isPaused) {
        this.#isPaused = false;
      } else {
        if (checkGoal(problem.isGoal(cursor.state))) return "goal";
        if (!budget.spend()) return "budget";
        this.#expand(depth++, step);
      }
      let frame = frames[depth - 1]!;
      let { steps, tried } = frame;

      for (; ; cursor.leave(step)) {
        if (tried < steps.length) {
          if (budget.mustPause?.()) return this.#pause(depth, tried);
          step = steps[tried++];
          const cost = frame.cost + cursor.enter(step);
          const estimate = estimateOf(heuristic, cursor.state);
          this.generated++;
          const measure = this.countsMoves ? depth : cost + estimate;
          if (measure >= this.nextThreshold && measure < Infinity) continue;
          frame.tried = tried;
          if (this.#enter(depth, cost, estimate)) break;
        } else {
          this.stored -= tried;
          if (cursor.hasKeys) this.left();
          if (--depth === 0) return "start";
          if (this.#sharedSteps >= depth) this.#sharedSteps = depth - 1;
          frame = frames[depth - 1]!;
          steps = frame.steps;
          tried = frame.tried;
          step = steps[tried - 1];
        }
      }
    }
  }

  #expand(depth: number, last: unknown): void {
    this.expanded++;
    if (this.onExpand) this.#announce(last);
    const steps = this.cursor.steps(last);
    this.#frames[depth] ??= { steps, tried: 0, cost: 0 };
    const frame = this.#frames[depth];
    frame.steps = steps;
    frame.tried = 0;
    frame.cost = this.#cost;
    this.stored += steps.length;
    if (this.stored > this.peakStored) this.peakStored = this.stored;
  }

  #pause(depth: number, tried: number): "budget" {
    this.#frames[depth - 1]!.tried = tried;
    this.#depth = depth;
    this.#isPaused = true;
    return "budget";
  }

  /**
   * The same walk for IDA* in place, with unit costs, no keys, no `maxCost` and no `onExpand`. It calls the problem
   * itself, and sends only unusual states to `#enter`, which leaves the compiler room to inline all the callbacks.
   */
  #walkPlain(problem: InPlaceProblem<S, M>, budget: Budget): "goal" | "budget" | "start" {
    const { heuristic, threshold, maxDepth } = this;
    const { state } = this.cursor;
    const frames = this.#frames;
    let depth = this.#depth;
    let move = (depth ? this.#stepAt(depth - 1) : undefined) as M;
    while (true) {
      const isGoal = problem.isGoal(state);
      if (isGoal || !budget.spend()) {
        this.#depth = this.#cost = depth;
        return checkGoal(isGoal) ? "goal" : "budget";
      }
      this.expanded++;
      let moves = problem.moves(state, move);
      if (moves?.length === undefined) throw badMoves(moves);
      let tried = 0;
      if (depth === frames.length) frames.push({ steps: moves, tried, cost: depth });
      let frame = frames[depth++]!;
      frame.steps = moves;
      this.stored += moves.length;
      if (this.stored > this.peakStored) this.peakStored = this.stored;

      for (; ; problem.undo(state, move)) {
        if (tried < moves.length) {
          if (budget.mustPause?.()) return this.#pause(depth, tried);
          move = moves[tried++]!;
          problem.apply(state, move);
          let estimate = heuristic.estimate(state);
          if (!(typeof estimate === "number" && estimate >= 0)) estimate = checkEstimate(estimate, heuristic);
          this.generated++;
          if (depth + estimate >= this.nextThreshold && estimate < Infinity) continue;
          frame.tried = tried;
          const isUsual = depth + estimate <= threshold && estimate > this.partialEstimate && estimate > 0;
          if ((isUsual && depth <= maxDepth) || this.#enter(depth, depth, estimate)) break;
        } else {
          this.stored -= tried;
          if (--depth === 0) return "start";
          if (this.#sharedSteps >= depth) this.#sharedSteps = depth - 1;
          frame = frames[depth - 1]!;
          moves = frame.steps as readonly M[];
          tried = frame.tried;
          move = moves[tried - 1]!;
        }
      }
    }
  }

  #announce(last: unknown): void {
    const hasParent = this.#depth > 0;
    this.onExpand?.({
      state: this.cursor.snapshot(),
      parent: hasParent ? this.cursor.snapshot(last) : undefined,
      move: hasParent ? this.cursor.moveOf(last) : undefined,
      cost: this.#cost,
      estimate: this.#estimate,
    });
  }

  #enter(depth: number, cost: number, estimate: number): boolean {
    const key = this.cursor.hasKeys ? keyOf(this.problem as Problem<S, M>, this.cursor.state) : undefined;
    if (key !== undefined && this.isRepeat(key, depth, cost)) return false;
    if (!this.accepts(cost, estimate)) return false;
    if (depth > this.maxDepth) {
      this.wasTooDeep = true;
      return false;
    }
    if (!this.reaches(depth, cost, estimate)) return false;
    this.#depth = depth;
    this.#cost = cost;
    this.#estimate = estimate;
    if (this.isBestPartial(cost, estimate)) this.#remember();
    if (key === undefined) return true;
    checkKey(key);
    this.entered(key, depth, cost);
    return true;
  }

  #stepAt(depth: number): unknown {
    const frame = this.#frames[depth]!;
    return frame.steps[frame.tried - 1];
  }

  #remember(): void {
    this.#bestStart = this.starts[this.#begun - 1]!;
    this.#bestSteps.length = this.#sharedSteps;
    while (this.#sharedSteps < this.#depth) this.#bestSteps.push(this.#stepAt(this.#sharedSteps++));
  }

  #ending(): Ending {
    return this.wasTooDeep
      ? { status: "stopped", reason: limitReason("depth", this.maxDepth, " moves") }
      : this.exhausted();
  }
}
