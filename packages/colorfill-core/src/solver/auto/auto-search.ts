import type { Budget, Ending, Reason, Search, Way } from "@puzzles/search";
import type { Move } from "../../move.js";
import { LandmarkBeam } from "../kernel/landmark-beam.js";
import { acquireKernel, type Kernel, releaseKernel } from "../kernel/load.js";
import { modeOrderOf, playOut } from "../model/play-out.js";
import { effortSpent, exhausted } from "../reasons.js";
import { areaOf, isLarge, plainMode, type Task } from "../task.js";
import { BEAM_MEMORY, type BeamBudget, beamBudgetOf } from "./budgets.js";
import { towardCorners } from "./corners.js";
import { spendWhile } from "./improver.js";
import { Incumbent } from "./incumbent.js";
import { Stages } from "./stages.js";

/** The work to read a board and to play one greedy game on it, for each cell. */
const WORK_PER_CELL: number = 100;
/** In one mode without jokers a long proof outgrows the caches, so each unit of its work takes longer. */
const LONG_PROOF_WEIGHT: number = 1.6;

/**
 * The tuned solver. It runs the stages of the exact search, which on a large board take turns with the landmark beam.
 * It has a solution whenever it pauses or ends, unless a move can spoil the game.
 */
export class AutoSearch implements Search<undefined, Move> {
  private readonly task: Task;
  private readonly incumbent: Incumbent;
  private readonly kernels: Kernel[] = [];
  private stages: Stages | undefined;
  /** Why the stages have stopped. The beam may still have work to do. */
  private stopped: Reason | undefined;
  private beam: LandmarkBeam | undefined;
  private beamShare: number = 0;

  /** `known` is a solution to improve on. */
  constructor(task: Task, known: readonly Move[] | undefined) {
    this.task = task;
    this.incumbent = new Incumbent(task, known);
  }

  get engine(): "wasm" | "js" {
    return this.stages?.usesKernel ? "wasm" : "js";
  }

  get expanded(): number {
    return this.total("expanded");
  }

  get generated(): number {
    return this.total("generated");
  }

  get stored(): number {
    return this.total("stored");
  }

  get peakStored(): number {
    return this.stages?.peakStored ?? 0;
  }

  /** What counts toward `maxWork`. */
  get work(): number {
    const { task, stages, beam } = this;
    const weight = plainMode(task.game, task.settings.modes) ? LONG_PROOF_WEIGHT : 1;
    return WORK_PER_CELL * areaOf(task) + weight * (stages?.work ?? 0) + (beam?.work ?? 0);
  }

  get lowerBound(): number {
    return Math.max(this.stages?.lowerBound ?? 0, 1);
  }

  get bestCost(): number {
    return this.best()?.length ?? Infinity;
  }

  advance(budget: Budget): Ending | undefined {
    // This is not left to the constructor, so that it counts toward the time limit.
    this.stages ??= this.begin();
    const ending = this.takeTurns(this.stages, budget);
    if (!this.best() && ending?.status !== "unsolvable") this.incumbent.tryGreedy();
    return ending;
  }

  way(): Way<undefined, Move> {
    return { moves: [...(this.best() ?? [])], state: undefined };
  }

  dispose(): void {
    for (const kernel of this.kernels) releaseKernel(kernel);
  }

  private total(count: "expanded" | "generated" | "stored"): number {
    return (this.stages?.[count] ?? 0) + (this.beam?.[count] ?? 0);
  }

  private best(): readonly Move[] | undefined {
    const found = this.stages?.solution;
    const isBeaten = this.beam && found && this.incumbent.length < found.length;
    return found && !isBeaten ? found : this.incumbent.moves;
  }

  private acquire(): Kernel | undefined {
    const kernel = acquireKernel();
    if (kernel) this.kernels.push(kernel);
    return kernel;
  }

  private begin(): Stages {
    const { task, incumbent } = this;
    const kernel = this.acquire();
    // Otherwise the kernel's first solution comes at once.
    if (isLarge(task) || task.settings.modes === "both" || !kernel) incumbent.tryGreedy();
    return new Stages(task, kernel, incumbent, isLarge(task) ? this.beginBeam() : undefined);
  }

  /** Gives the beam's budget, if the board needs it and there is WebAssembly. */
  private beginBeam(): BeamBudget | undefined {
    const { task } = this;
    const modes = modeOrderOf(task);
    const kernel = this.acquire();
    if (!kernel) {
      this.incumbent.offer(playOut(task, modes, towardCorners(task.grid, modes[0]!)));
      return undefined;
    }
    const beam = new LandmarkBeam(kernel, task.grid, modes[0]!, BEAM_MEMORY * task.settings.memoryLimitMb);
    const budget = beamBudgetOf(task, beam.diveWork);
    if (!budget) return undefined;
    beam.maxWork = budget.total;
    this.beam = beam;
    this.beamShare = budget.share;
    // The first search is narrow, and far better than the greedy game, so no limit cuts it short.
    if (budget.share > 0) while (!beam.isFinished && !this.stepBeam(beam));
    return budget;
  }

  private takeTurns(stages: Stages, budget: Budget): Ending | undefined {
    const { beam } = this;
    const maxWork = this.task.settings.maxWork ?? Infinity;
    const isStagesTurn = (): boolean => this.work <= maxWork && !this.isBeamsTurn(stages);
    while (this.work <= maxWork) {
      if (beam && this.isBeamsTurn(stages)) {
        if (!budget.spend()) return undefined;
        this.stepBeam(beam);
      } else if (this.stopped) {
        return { status: "stopped", reason: this.stopped };
      } else {
        const outcome = stages.advance(spendWhile(budget, isStagesTurn));
        if (outcome === "complete") {
          return this.best() ? { status: "solved" } : { status: "unsolvable", reason: exhausted() };
        }
        if (!outcome && isStagesTurn()) return undefined;
        this.stopped = outcome;
      }
      if (beam && this.lowerBound >= this.bestCost) return { status: "solved" };
    }
    return { status: "stopped", reason: effortSpent("default") };
  }

  private isBeamsTurn(stages: Stages): boolean {
    if (!this.beam || this.beam.isFinished) return false;
    if (this.stopped) return this.beamShare > 0 || stages.dives === 0;
    return this.beam.work < this.beamShare * stages.work;
  }

  /** Returns whether one of the beam's searches has ended. */
  private stepBeam(beam: LandmarkBeam): boolean {
    const colors = beam.step();
    if (colors) this.incumbent.tryOpening(colors);
    return colors !== undefined;
  }
}
