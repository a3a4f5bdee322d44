import type { Budget, Ending, Search, Way } from "@puzzles/search";
import type { Move } from "../../move.js";
import { workBudget } from "../kernel/budgets.js";
import { KernelImprover } from "../kernel/kernel-improver.js";
import { acquireKernel, type Kernel, releaseKernel } from "../kernel/load.js";
import { isConnected } from "../model/grid.js";
import { exhausted } from "../reasons.js";
import { plainMode, type Task } from "../task.js";
import { bestMode, solveGreedily } from "./greedy.js";
import type { Improver } from "./improver.js";
import { PlainImprover } from "./plain-improver.js";

/** Up to so many cells the kernel's first solution comes at once, so a greedy one is made only if it is paused. */
const SMALL_BOARD: number = 1024;

/** The tuned solver. It has a solution whenever it pauses or ends, unless leaps cannot reach every cell. */
export class AutoSearch implements Search<undefined, Move> {
  private readonly task: Task;
  private readonly kernel: Kernel | undefined = acquireKernel();
  private improver: Improver;
  /** The full game is slow to search on a large or narrow board, so there a simpler one is solved first. */
  private isSketching: boolean;
  private earlier: Pick<Improver, "expanded" | "generated"> = { expanded: 0, generated: 0 };
  /** The best solution that does not come from the improver. */
  private fallback: readonly Move[] | undefined;
  private hasTriedGreedy: boolean = false;

  /** `known` is a solution to improve on. */
  constructor(task: Task, known: readonly Move[] | undefined) {
    this.task = task;
    this.fallback = known;
    const isLarge = task.grid.colors.length > SMALL_BOARD;
    const isNarrow = task.settings.modes === "both" && !isConnected(task.grid, "knight");
    this.isSketching = (isLarge || isNarrow) && this.kernel !== undefined && !plainMode(task);
    if (isLarge || isNarrow || !this.kernel) this.tryGreedy();
    this.improver = this.createImprover();
  }

  get engine(): "wasm" | "js" {
    return this.kernel ? "wasm" : "js";
  }

  get expanded(): number {
    return this.earlier.expanded + this.improver.expanded;
  }

  get generated(): number {
    return this.earlier.generated + this.improver.generated;
  }

  get stored(): number {
    return this.improver.stored;
  }

  get lowerBound(): number {
    return this.isSketching ? 1 : Math.max(this.improver.lowerBound, 1);
  }

  get bestCost(): number {
    return this.best()?.length ?? Infinity;
  }

  advance(budget: Budget): Ending | undefined {
    if (this.isSketching) {
      if (!this.improver.advance(budget)) return undefined;
      this.tryGreedy(this.improver.solution);
      this.earlier = { expanded: this.expanded, generated: this.generated };
      this.isSketching = false;
      this.improver = this.createImprover();
    }
    const outcome = this.improver.advance(budget);
    if (outcome === "complete") {
      return this.best() ? { status: "solved" } : { status: "unsolvable", reason: exhausted() };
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
    return this.isSketching ? this.fallback : (this.improver.solution ?? this.fallback);
  }

  private createImprover(): Improver {
    const mostMoves = (this.fallback?.length ?? Infinity) - 1;
    if (!this.kernel) return new PlainImprover(this.task, mostMoves);
    const budget = workBudget(this.task);
    if (!this.isSketching) return new KernelImprover(this.kernel, this.task, mostMoves, budget);
    return new KernelImprover(this.kernel, sketchOf(this.task), mostMoves, { ...budget, total: 0 });
  }

  private tryGreedy(opening?: readonly Move[]): void {
    this.hasTriedGreedy = true;
    const { grid, settings } = this.task;
    const moves = solveGreedily(grid, bestMode(grid, settings.modes), opening);
    if (moves && moves.length < (this.fallback?.length ?? Infinity)) this.fallback = moves;
  }
}

/** The same board in one mode, without its jokers. Its solution is a good opening. */
function sketchOf({ game, grid, settings }: Task): Task {
  return {
    game: { ...game, jokers: [] },
    grid: { ...grid, jokers: [] },
    settings: { ...settings, modes: bestMode(grid, settings.modes) },
  };
}
