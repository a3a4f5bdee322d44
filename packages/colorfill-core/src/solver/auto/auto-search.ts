import type { Budget, Ending, Search, Way } from "@puzzles/search";
import type { Move } from "../../move.js";
import { workBudget } from "../kernel/budgets.js";
import { KernelImprover } from "../kernel/kernel-improver.js";
import { acquireKernel, type Kernel, releaseKernel } from "../kernel/load.js";
import { courseOf } from "../model/play-out.js";
import { exhausted } from "../reasons.js";
import { areaOf, plainMode, type Task, taskOf } from "../task.js";
import { solveGreedily } from "./greedy.js";
import { type Improver, spendWhile } from "./improver.js";
import { PlainImprover } from "./plain-improver.js";

/** Up to so many cells the kernel's first solution comes at once, so a greedy one is made only if it is paused. */
const SMALL_BOARD: number = 1024;

/**
 * - `sketch`: the full game is slow to search on a large or narrow board, so there a simpler one is solved first.
 * - `probe`: toggling can go round in circles, and the kernel remembers no earlier layer, so it ends only if it has
 *   a solution to beat. Where the greedy one fails, a search that remembers finds one, or proves that there is none.
 * - `improve`: the search for ever shorter solutions.
 */
type Stage = "sketch" | "probe" | "improve";

/** The tuned solver. It has a solution whenever it pauses or ends, unless the task is delicate. */
export class AutoSearch implements Search<undefined, Move> {
  engine: "wasm" | "js" = "js";
  private readonly task: Task;
  private kernel: Kernel | undefined;
  private stage: Stage = "improve";
  private improver: Improver | undefined;
  private earlier: Record<"expanded" | "generated" | "peakStored", number> = {
    expanded: 0,
    generated: 0,
    peakStored: 0,
  };
  /** The best solution that does not come from the improver. */
  private fallback: readonly Move[] | undefined;
  private hasTriedGreedy: boolean = false;

  /** `known` is a solution to improve on. */
  constructor(task: Task, known: readonly Move[] | undefined) {
    this.task = task;
    this.fallback = known;
  }

  get expanded(): number {
    return this.earlier.expanded + (this.improver?.expanded ?? 0);
  }

  get generated(): number {
    return this.earlier.generated + (this.improver?.generated ?? 0);
  }

  get stored(): number {
    return this.improver?.stored ?? 0;
  }

  get peakStored(): number {
    return Math.max(this.earlier.peakStored, this.improver?.peakStored ?? 0);
  }

  get lowerBound(): number {
    return this.stage === "sketch" ? 1 : Math.max(this.improver?.lowerBound ?? 0, 1);
  }

  get bestCost(): number {
    return this.best()?.length ?? Infinity;
  }

  advance(budget: Budget): Ending | undefined {
    if (!this.improver) this.begin();
    if (this.stage === "sketch") {
      if (!this.improver!.advance(budget)) return undefined;
      this.tryGreedy(this.improver!.solution);
      this.enter("improve");
    }
    const untilSolved = spendWhile(budget, (): boolean => !this.best());
    const outcome = this.improver!.advance(this.stage === "probe" ? untilSolved : budget);
    if (outcome === "complete") {
      return this.best() ? { status: "solved" } : { status: "unsolvable", reason: exhausted() };
    }
    if (this.stage === "probe" && this.best()) {
      this.fallback = this.best();
      this.enter("improve");
      return this.advance(budget);
    }
    if (!this.best() && !this.hasTriedGreedy) this.tryGreedy();
    return outcome && { status: "stopped", reason: outcome };
  }

  way(): Way<undefined, Move> {
    return { moves: [...(this.best() ?? [])], state: undefined };
  }

  dispose(): void {
    if (this.kernel) releaseKernel(this.kernel);
  }

  private best(): readonly Move[] | undefined {
    return this.stage === "sketch" ? this.fallback : (this.improver?.solution ?? this.fallback);
  }

  /** This is not left to the constructor, so that it counts toward the time limit. */
  private begin(): void {
    const { task } = this;
    const toggles = task.settings.modes === "both";
    const isLarge = areaOf(task) > SMALL_BOARD;
    const isNarrow = toggles && courseOf(task)[0] !== "knight";
    this.kernel = acquireKernel();
    if (isLarge || toggles || !this.kernel) this.tryGreedy();
    if (!this.kernel || plainMode(task.game, task.settings.modes)) this.enter("improve");
    else if (toggles && !this.fallback) this.enter("probe");
    else this.enter(isLarge || isNarrow ? "sketch" : "improve");
  }

  private enter(stage: Stage): void {
    const { kernel, task, expanded, generated, peakStored } = this;
    const mostMoves = (this.fallback?.length ?? Infinity) - 1;
    this.earlier = { expanded, generated, peakStored };
    this.stage = stage;
    if (!kernel || stage === "probe") {
      this.improver = new PlainImprover(task, mostMoves);
      return;
    }
    const budget = workBudget(task);
    this.engine = "wasm";
    this.improver =
      stage === "sketch"
        ? new KernelImprover(kernel, sketchOf(task), mostMoves, { ...budget, total: 0 })
        : new KernelImprover(kernel, task, mostMoves, budget);
  }

  private tryGreedy(opening?: readonly Move[]): void {
    this.hasTriedGreedy = true;
    const moves = solveGreedily(this.task, opening);
    if (moves && moves.length < (this.fallback?.length ?? Infinity)) this.fallback = moves;
  }
}

/** The same board in one mode, without its jokers. What floods all within reach there is a good opening. */
function sketchOf(task: Task): Task {
  return taskOf({ ...task.game, jokers: [] }, { ...task.settings, modes: courseOf(task)[0]! });
}
