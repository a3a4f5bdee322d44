import type { Budget, Ending, Search, Way } from "@puzzles/search";
import type { Move } from "../../move.js";
import { KernelImprover } from "../kernel/kernel-improver.js";
import { acquireKernel } from "../kernel/load.js";
import { exhausted } from "../reasons.js";
import type { Task } from "../task.js";
import { solveGreedily } from "./greedy.js";
import type { Improver } from "./improver.js";
import { PlainImprover } from "./plain-improver.js";

/** Up to here the kernel's first solution comes so soon that a greedy one is made only if it is interrupted. */
const SMALL_BOARD: number = 1024;

/** The tuned solver. It has a solution whenever it pauses or ends, unless leaps cannot reach every cell. */
export class AutoSearch implements Search<undefined, Move> {
  readonly engine: "wasm" | "js";
  private readonly task: Task;
  private readonly improver: Improver;
  private fallback: readonly Move[] | undefined;
  private hasTriedGreedy: boolean = false;

  /** `known` is a solution to improve on. */
  constructor(task: Task, known: readonly Move[] | undefined) {
    this.task = task;
    this.fallback = known;
    const kernel = acquireKernel();
    if (!kernel || task.grid.colors.length > SMALL_BOARD) this.tryGreedy();
    const mostMoves = (this.fallback?.length ?? Infinity) - 1;
    this.engine = kernel ? "wasm" : "js";
    this.improver = kernel ? new KernelImprover(kernel, task, mostMoves) : new PlainImprover(task, mostMoves);
  }

  get expanded(): number {
    return this.improver.expanded;
  }

  get generated(): number {
    return this.improver.generated;
  }

  get stored(): number {
    return this.improver.stored;
  }

  get lowerBound(): number {
    return Math.max(this.improver.lowerBound, 1);
  }

  get bestCost(): number {
    return (this.improver.solution ?? this.fallback)?.length ?? Infinity;
  }

  advance(budget: Budget): Ending | undefined {
    const outcome = this.improver.advance(budget);
    if (outcome === "complete") {
      return this.bestCost < Infinity ? { status: "solved" } : { status: "unsolvable", reason: exhausted() };
    }
    if (this.bestCost === Infinity) this.tryGreedy();
    return outcome && { status: "stopped", reason: outcome };
  }

  way(): Way<undefined, Move> {
    return { moves: [...(this.improver.solution ?? this.fallback ?? [])], state: undefined };
  }

  dispose(): void {
    this.improver.dispose?.();
  }

  private tryGreedy(): void {
    if (this.hasTriedGreedy) return;
    this.hasTriedGreedy = true;
    const moves = solveGreedily(this.task.grid, this.task.settings.modes);
    if (moves && moves.length < (this.fallback?.length ?? Infinity)) this.fallback = moves;
  }
}
