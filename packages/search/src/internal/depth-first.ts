import type { Key } from "../problem.js";
import type { Way } from "../result.js";
import type { Budget, Ending, SearchOptions } from "../search.js";
import { BaseSearch } from "./base-search.js";
import { estimateOf, keyOf } from "./callbacks.js";
import { type AnyProblem, type Cursor, createCursor } from "./cursor.js";
import { numberOption } from "./options.js";
import { limitReason } from "./reasons.js";

/** What the depth-first algorithms take beyond the common options. */
export interface DepthOptions {
  /** Drop every way with more moves than this. Defaults to no limit. */
  maxDepth?: number | undefined;
}

/** An expanded state on the present path. Frames are reused, so a node allocates nothing. */
interface Frame {
  steps: readonly unknown[];
  tried: number;
  cost: number;
}

/** Depth-first passes over either form of problem, on a stack of its own. A subclass says where to turn back. */
export abstract class DepthFirst<S, M> extends BaseSearch<S, M> {
  protected readonly problem: AnyProblem<S, M>;
  protected readonly cursor: Cursor<S, M>;
  protected readonly maxDepth: number;
  /** Whether this pass has dropped a way for `maxDepth`. */
  protected wasTooDeep = false;
  readonly #frames: Frame[] = [];
  readonly #startEstimate: number;
  /** The number of frames in use, which is the depth of the state that is being tried. */
  #depth = 0;
  /** Whether the cursor is on an accepted state that has yet to be expanded, and that state's figures. */
  #isWaiting = false;
  #cost = 0;
  #estimate = 0;
  #hasBegun = false;
  readonly #bestSteps: unknown[] = [];
  /** How many of `#bestSteps` the present path begins with, so that only the rest is copied. */
  #sharedSteps = 0;

  constructor(problem: AnyProblem<S, M>, options: SearchOptions<S, M> & DepthOptions) {
    super(options);
    this.problem = problem;
    this.cursor = createCursor(problem);
    this.maxDepth = numberOption("maxDepth", options.maxDepth);
    this.#startEstimate = estimateOf(this.heuristic, this.cursor.state);
    this.prove(this.floor(0, this.#startEstimate));
  }

  /** Whether the state with this key is not worth another visit. */
  protected abstract isRepeat(key: Key, depth: number, cost: number): boolean;
  /** Whether this pass goes as far as such a state. */
  protected abstract reaches(depth: number, cost: number, estimate: number): boolean;
  /** Notes a state that joins the path. */
  protected abstract entered(key: Key | undefined, depth: number, cost: number): void;
  /** Notes that the last state has left the path. */
  protected abstract left(): void;
  /** Prepares another pass, or says that none is needed. */
  protected abstract deepen(): boolean;

  advance(budget: Budget): Ending | undefined {
    for (;;) {
      if (this.#isWaiting) {
        if (this.problem.isGoal(this.cursor.state)) {
          this.#remember();
          return this.solved(this.#cost);
        }
        if (!budget.spend()) return undefined;
        this.#expand();
      }
      this.#isWaiting = this.#seek();
      if (this.#isWaiting) continue;
      if (this.#hasBegun && !this.deepen()) return this.#ending();
      this.#hasBegun = true;
      this.#isWaiting = this.#accept(0, 0);
    }
  }

  way(): Way<S, M> {
    return this.cursor.way(this.#bestSteps);
  }

  #expand(): void {
    const depth = this.#depth++;
    const last = depth ? this.#stepAt(depth - 1) : undefined;
    this.expanded++;
    this.onExpand?.({
      state: this.cursor.snapshot(),
      parent: depth ? this.cursor.snapshot(last) : undefined,
      move: depth ? this.cursor.moveOf(last) : undefined,
      cost: this.#cost,
      estimate: this.#estimate,
    });
    const steps = this.cursor.steps(last);
    if (depth === this.#frames.length) this.#frames.push({ steps, tried: 0, cost: 0 });
    const frame = this.#frames[depth]!;
    frame.steps = steps;
    frame.tried = 0;
    frame.cost = this.#cost;
    this.stored += steps.length;
  }

  /** Walks on to the next state to expand. Gives `false`, back at the start, once the pass has none left. */
  #seek(): boolean {
    const cursor = this.cursor;
    while (this.#depth > 0) {
      const frame = this.#frames[this.#depth - 1]!;
      if (frame.tried < frame.steps.length) {
        const step = frame.steps[frame.tried++];
        this.generated++;
        if (this.#sharedSteps >= this.#depth) this.#sharedSteps = this.#depth - 1;
        if (this.#accept(this.#depth, frame.cost + cursor.enter(step))) return true;
        cursor.leave(step);
      } else {
        this.stored -= frame.tried;
        this.left();
        if (--this.#depth > 0) cursor.leave(this.#stepAt(this.#depth - 1));
      }
    }
    return false;
  }

  #accept(depth: number, cost: number): boolean {
    const state = this.cursor.state;
    const key = this.cursor.hasKeys ? keyOf(this.problem, state) : undefined;
    if (key !== undefined && this.isRepeat(key, depth, cost)) return false;
    const estimate = depth ? estimateOf(this.heuristic, state) : this.#startEstimate;
    if (!this.admits(cost, estimate)) return false;
    if (depth > this.maxDepth) {
      this.wasTooDeep = true;
      return false;
    }
    if (!this.reaches(depth, cost, estimate)) return false;
    if (this.promises(cost, estimate)) this.#remember();
    this.entered(key, depth, cost);
    this.#cost = cost;
    this.#estimate = estimate;
    return true;
  }

  #stepAt(depth: number): unknown {
    const frame = this.#frames[depth]!;
    return frame.steps[frame.tried - 1];
  }

  #remember(): void {
    this.#bestSteps.length = this.#sharedSteps;
    while (this.#sharedSteps < this.#depth) this.#bestSteps.push(this.#stepAt(this.#sharedSteps++));
  }

  #ending(): Ending {
    return this.wasTooDeep
      ? { status: "stopped", reason: limitReason("depth", this.maxDepth) }
      : this.exhausted();
  }
}
