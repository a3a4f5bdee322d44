import type { Budget, Ending, Reason, Search, Way } from "@puzzles/search";
import { type Move, parseMove } from "../../move.js";
import { KernelImprover } from "../kernel/kernel-improver.js";
import { LandmarkBeam } from "../kernel/landmark-beam.js";
import { acquireKernel, type Kernel, releaseKernel } from "../kernel/load.js";
import { courseOf, playOut } from "../model/play-out.js";
import { effortSpent, exhausted } from "../reasons.js";
import { areaOf, plainMode, type Task, taskOf } from "../task.js";
import { type BeamBudget, beamBudgetOf, type KernelBudget, kernelBudgetOf } from "./budgets.js";
import { towardCorners } from "./corners.js";
import { solveGreedily } from "./greedy.js";
import { type Improver, spendWhile } from "./improver.js";
import { PlainImprover } from "./plain-improver.js";

/** Up to so many cells the kernel's first solution comes at once, so a greedy one is made only if it is paused. */
const SMALL_BOARD: number = 1024;
/** The work to read a board and to play one greedy game on it, for each cell. */
const WORK_PER_CELL: number = 100;
/** The part of the memory limit that is kept for the landmark beam. */
const BEAM_MEMORY: number = 1 / 4;
const BOUND_ONLY: KernelBudget = { firstDive: 0, total: 0 };

/**
 * - `sketch`: the full game is slow to search on a large or narrow board, so there a simpler one is solved first.
 * - `probe`: toggling can go round in circles, and the kernel remembers no earlier layer, so it ends only if it has
 *   a solution to beat. Where the greedy one fails, a search that remembers finds one, or proves that there is none.
 * - `improve`: the search for ever shorter solutions.
 */
type Stage = "sketch" | "probe" | "improve";

type Counts = Record<"expanded" | "generated" | "peakStored" | "work" | "dives", number>;

/**
 * The tuned solver. An improver goes through the stages, and on a large board it takes turns with the landmark beam.
 * There is a solution whenever it pauses or ends, unless the task is delicate.
 */
export class AutoSearch implements Search<undefined, Move> {
  engine: "wasm" | "js" = "js";
  private readonly task: Task;
  private kernel: Kernel | undefined;
  private stage: Stage = "improve";
  private improver: Improver | undefined;
  /** Why the last stage has stopped. The beam may still have work to do. */
  private stopped: Reason | undefined;
  /** The counts of the stages before this one. */
  private earlier: Counts = { expanded: 0, generated: 0, peakStored: 0, work: 0, dives: 0 };
  private beamKernel: Kernel | undefined;
  private beam: LandmarkBeam | undefined;
  private beamBudget: BeamBudget | undefined;
  /** The best solution that does not come from the improver. */
  private fallback: readonly Move[] | undefined;
  private hasTriedGreedy: boolean = false;

  /** `known` is a solution to improve on. */
  constructor(task: Task, known: readonly Move[] | undefined) {
    this.task = task;
    this.fallback = known;
  }

  get expanded(): number {
    return this.countOf("expanded") + (this.beam?.expanded ?? 0);
  }

  get generated(): number {
    return this.countOf("generated") + (this.beam?.generated ?? 0);
  }

  get stored(): number {
    return (this.improver?.stored ?? 0) + (this.beam?.stored ?? 0);
  }

  get peakStored(): number {
    return Math.max(this.earlier.peakStored, this.improver?.peakStored ?? 0);
  }

  get work(): number {
    return WORK_PER_CELL * areaOf(this.task) + this.countOf("work") + (this.beam?.work ?? 0);
  }

  get lowerBound(): number {
    return this.stage === "sketch" ? 1 : Math.max(this.improver?.lowerBound ?? 0, 1);
  }

  get bestCost(): number {
    return this.best()?.length ?? Infinity;
  }

  advance(budget: Budget): Ending | undefined {
    if (!this.improver) this.begin();
    const improversTurn = spendWhile(budget, (): boolean => !this.isBeamsTurn() && !this.isSpent());
    for (;;) {
      if (this.isSpent()) {
        if (!this.hasTriedGreedy) this.tryGreedy();
        return { status: "stopped", reason: effortSpent("default") };
      }
      if (this.isBeamsTurn()) {
        if (!budget.spend()) return undefined;
        this.stepBeam();
      } else if (this.stopped) {
        return { status: "stopped", reason: this.stopped };
      } else {
        const outcome = this.advanceImprover(improversTurn);
        if (outcome === "complete") {
          return this.best() ? { status: "solved" } : { status: "unsolvable", reason: exhausted() };
        }
        this.stopped = outcome;
        if (!outcome && !this.isBeamsTurn() && !this.isSpent()) return undefined;
      }
      if (this.beam && this.lowerBound >= this.bestCost) return { status: "solved" };
    }
  }

  way(): Way<undefined, Move> {
    return { moves: [...(this.best() ?? [])], state: undefined };
  }

  dispose(): void {
    if (this.kernel) releaseKernel(this.kernel);
    if (this.beamKernel) releaseKernel(this.beamKernel);
  }

  private countOf(name: Exclude<keyof Counts, "peakStored">): number {
    return this.earlier[name] + (this.improver?.[name] ?? 0);
  }

  private best(): readonly Move[] | undefined {
    const found = this.stage === "sketch" ? undefined : this.improver?.solution;
    return found && found.length <= (this.fallback?.length ?? Infinity) ? found : this.fallback;
  }

  /** Whether the caller's `maxWork` is used up. */
  private isSpent(): boolean {
    return this.work > (this.task.settings.maxWork ?? Infinity);
  }

  /** This is not left to the constructor, so that it counts toward the time limit. */
  private begin(): void {
    const { task } = this;
    const toggles = task.settings.modes === "both";
    const isLarge = areaOf(task) > SMALL_BOARD;
    const isNarrow = toggles && courseOf(task)[0] !== "knight";
    this.kernel = acquireKernel();
    if (isLarge || toggles || !this.kernel) this.tryGreedy();
    if (isLarge && this.kernel) this.beginBeam();
    if (isLarge && !this.kernel)
      this.offer(playOut(task, courseOf(task), towardCorners(task.grid, courseOf(task)[0]!)));
    if (!this.kernel || plainMode(task.game, task.settings.modes)) this.enter("improve");
    else if (toggles && !this.fallback) this.enter("probe");
    else this.enter((isLarge || isNarrow) && !this.beamBudget?.replacesSketch ? "sketch" : "improve");
  }

  private beginBeam(): void {
    const { task } = this;
    this.beamKernel = acquireKernel();
    if (!this.beamKernel) return;
    const memoryMb = BEAM_MEMORY * task.settings.memoryLimitMb;
    const beam = new LandmarkBeam(this.beamKernel, task.grid, courseOf(task)[0]!, memoryMb);
    this.beamBudget = beamBudgetOf(task, beam.diveWork);
    if (!this.beamBudget) return;
    beam.maxWork = this.beamBudget.total;
    this.beam = beam;
    // The first search is narrow, and far better than the greedy game, so no limit cuts it short.
    if (this.beamBudget.share > 0) while (!beam.isFinished && !this.stepBeam());
  }

  private isBeamsTurn(): boolean {
    if (!this.beam || this.beam.isFinished) return false;
    const { share } = this.beamBudget!;
    if (this.stopped) return share > 0 || this.countOf("dives") === 0;
    return this.beam.work < share * this.countOf("work");
  }

  /** Returns whether one of the beam's searches has ended. */
  private stepBeam(): boolean {
    const colors = this.beam!.step();
    if (colors) this.tryGreedy(colors);
    return colors !== undefined;
  }

  private advanceImprover(budget: Budget): "complete" | Reason | undefined {
    if (this.stage === "sketch") {
      if (!this.improver!.advance(budget)) return undefined;
      const { palette } = this.task.grid;
      this.tryGreedy(
        this.improver!.solution?.map((move: Move): number => palette.indexOf(parseMove(move).color)),
      );
      this.enter("improve");
    }
    const untilSolved = spendWhile(budget, (): boolean => !this.best());
    const outcome = this.improver!.advance(this.stage === "probe" ? untilSolved : budget);
    if (outcome === "complete") return outcome;
    if (this.stage === "probe" && this.best()) {
      this.fallback = this.best();
      this.enter("improve");
      return this.advanceImprover(budget);
    }
    if (!this.best() && !this.hasTriedGreedy) this.tryGreedy();
    return outcome;
  }

  private enter(stage: Stage): void {
    const { kernel, peakStored } = this;
    const mostMoves = (this.fallback?.length ?? Infinity) - 1;
    this.earlier = {
      expanded: this.countOf("expanded"),
      generated: this.countOf("generated"),
      work: this.countOf("work"),
      dives: this.countOf("dives"),
      peakStored,
    };
    this.stage = stage;
    if (!kernel || stage === "probe") {
      this.improver = new PlainImprover(this.task, mostMoves);
      return;
    }
    const task = stage === "sketch" ? sketchOf(this.task) : this.task;
    const isReplaced = this.beamBudget?.replacesDive && plainMode(task.game, task.settings.modes);
    const budget = isReplaced ? BOUND_ONLY : kernelBudgetOf(task);
    const memoryMb = task.settings.memoryLimitMb * (this.beam ? 1 - BEAM_MEMORY : 1);
    this.engine = "wasm";
    this.improver = new KernelImprover(
      kernel,
      task,
      mostMoves,
      stage === "sketch" ? { ...budget, total: 0 } : budget,
      memoryMb,
    );
  }

  /** `opening` has the colours to begin with. */
  private tryGreedy(opening?: readonly number[]): void {
    this.hasTriedGreedy = true;
    this.offer(solveGreedily(this.task, opening));
  }

  private offer(moves: readonly Move[] | undefined): void {
    if (moves && moves.length < (this.fallback?.length ?? Infinity)) this.fallback = moves;
  }
}

/** The same board in one mode, without its jokers. What floods all within reach there is a good opening. */
function sketchOf(task: Task): Task {
  return taskOf({ ...task.game, jokers: [] }, { ...task.settings, modes: courseOf(task)[0]! });
}
