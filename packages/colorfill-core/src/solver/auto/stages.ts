import type { Budget, Reason } from "@puzzles/search";
import { type Move, parseMove } from "../../move.js";
import { KernelImprover } from "../kernel/kernel-improver.js";
import type { Kernel } from "../kernel/load.js";
import { modeOrderOf } from "../model/play-out.js";
import { isLarge, plainMode, type Task, taskOf } from "../task.js";
import { type BeamBudget, kernelBudgetOf } from "./budgets.js";
import { type Improver, spendWhile } from "./improver.js";
import type { Incumbent } from "./incumbent.js";
import { JsImprover } from "./js-improver.js";

/**
 * - `opening`: the full game is slow to search on a large or narrow board. There the same board is first solved in
 *   one mode and without its jokers, which gives a good opening.
 * - `feasibility`: toggling can go round in circles, and the kernel remembers no earlier layer, so it ends only if
 *   it has a solution to beat. Where the greedy game fails, a search that remembers finds one, or proves that there
 *   is none.
 * - `improvement`: the search for ever shorter solutions.
 */
type Stage = "opening" | "feasibility" | "improvement";

type Count = "expanded" | "generated" | "work" | "dives";

/** Runs one improver after another, as the task needs them, and adds up their counts. */
export class Stages implements Improver {
  private readonly task: Task;
  private readonly kernel: Kernel | undefined;
  private readonly incumbent: Incumbent;
  private readonly beam: BeamBudget | undefined;
  private readonly earlier: Record<Count, number> = { expanded: 0, generated: 0, work: 0, dives: 0 };
  private earlierPeak: number = 0;
  private stage: Stage;
  private improver: Improver;

  /** `beam` is given if the landmark beam shares the board. */
  constructor(task: Task, kernel: Kernel | undefined, incumbent: Incumbent, beam: BeamBudget | undefined) {
    this.task = task;
    this.kernel = kernel;
    this.incumbent = incumbent;
    this.beam = beam;
    this.stage = this.firstStage();
    this.improver = this.createImprover();
  }

  get usesKernel(): boolean {
    return this.improver instanceof KernelImprover;
  }

  get expanded(): number {
    return this.total("expanded");
  }

  get generated(): number {
    return this.total("generated");
  }

  get work(): number {
    return this.total("work");
  }

  get dives(): number {
    return this.total("dives");
  }

  get stored(): number {
    return this.improver.stored;
  }

  get peakStored(): number {
    return Math.max(this.earlierPeak, this.improver.peakStored ?? 0);
  }

  get lowerBound(): number {
    return this.stage === "opening" ? 0 : this.improver.lowerBound;
  }

  get solution(): readonly Move[] | undefined {
    return this.stage === "opening" ? undefined : this.improver.solution;
  }

  advance(budget: Budget): "complete" | Reason | undefined {
    const { improver, incumbent } = this;
    if (this.stage === "improvement") return improver.advance(budget);
    if (this.stage === "opening") {
      if (!improver.advance(budget)) return undefined;
      const { palette } = this.task.grid;
      const colorOf = (move: Move): number => palette.indexOf(parseMove(move).color);
      if (improver.solution) incumbent.tryOpening(improver.solution.map(colorOf));
    } else {
      const outcome = improver.advance(
        spendWhile(budget, (): boolean => !improver.solution && !incumbent.moves),
      );
      incumbent.offer(improver.solution);
      if (outcome === "complete" || !incumbent.moves) return outcome;
    }
    for (const count of Object.keys(this.earlier) as Count[]) this.earlier[count] = this.total(count);
    this.earlierPeak = this.peakStored;
    this.stage = "improvement";
    this.improver = this.createImprover();
    return this.advance(budget);
  }

  private total(count: Count): number {
    return this.earlier[count] + (this.improver[count] ?? 0);
  }

  private firstStage(): Stage {
    const { task } = this;
    const toggles = task.settings.modes === "both";
    if (!this.kernel || plainMode(task.game, task.settings.modes)) return "improvement";
    if (toggles && !this.incumbent.moves) return "feasibility";
    const isNarrow = toggles && modeOrderOf(task)[0] !== "knight";
    return (isLarge(task) || isNarrow) && !this.beam?.replacesOpening ? "opening" : "improvement";
  }

  private createImprover(): Improver {
    const { kernel, task, stage } = this;
    const mostMoves = this.incumbent.length - 1;
    if (!kernel || stage === "feasibility") return new JsImprover(task, mostMoves);
    const budget = kernelBudgetOf(task, this.beam);
    if (stage === "improvement") return new KernelImprover(kernel, task, mostMoves, budget);
    const simpler = taskOf({ ...task.game, jokers: [] }, { ...task.settings, modes: modeOrderOf(task)[0]! });
    return new KernelImprover(kernel, simpler, mostMoves, { ...budget, total: 0 });
  }
}
