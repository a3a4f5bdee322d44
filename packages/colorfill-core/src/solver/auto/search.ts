import type { Budget, Ending, Search, Way } from "@puzzles/search";
import { formatMove, type Move, parseMove } from "../../move.js";
import { searchInKernel } from "../kernel/exact-search.js";
import { acquireKernel, type Kernel, releaseKernel } from "../kernel/kernel.js";
import { prepareBeam, searchByLandmarks } from "../kernel/landmark-beam.js";
import { modeOrderOf } from "../model/play-out.js";
import { playGreedily, playTowardCorners } from "../model/players.js";
import { effortSpent, exhausted } from "../reasons.js";
import { areaOf, isLarge, plainMode, type Task, taskOf } from "../task.js";
import { BEAM_MEMORY, type Plan, planOf } from "./budgets.js";
import { searchInJs } from "./js-search.js";
import { Bounds, Counts, type ExactSearch } from "./progress.js";

/** The work to read a board and to play one greedy game on it, for each cell. */
const WORK_PER_CELL: number = 100;
/** In one mode without jokers a long proof outgrows the caches, so each unit of its work takes longer. */
const LONG_PROOF_WEIGHT: number = 1.6;

/**
 * The tuned solver. It runs the exact search, which on a large board takes turns with the landmark beam.
 * It has a solution whenever it pauses or ends, unless a move can spoil the game.
 */
export class AutoSearch implements Search<undefined, Move> {
  engine: "wasm" | "js" = "js";
  private readonly task: Task;
  private readonly bounds: Bounds;
  private readonly exactCounts: Counts = new Counts();
  private readonly beamCounts: Counts = new Counts();
  private readonly kernels: Kernel[] = [];
  private readonly turns: Generator<void, Ending, Budget> = this.takeTurns();
  private hasBegun: boolean = false;
  /** The greedy game, for a pause before the first solution. The search ignores it, so that no pause changes a result. */
  private fallback: Bounds | undefined;

  /** `known` is a solution to improve on. */
  constructor(task: Task, known: readonly Move[] | undefined) {
    this.task = task;
    this.bounds = new Bounds(known);
  }

  get expanded(): number {
    return this.exactCounts.expanded + this.beamCounts.expanded;
  }

  get generated(): number {
    return this.exactCounts.generated + this.beamCounts.generated;
  }

  get stored(): number {
    return this.exactCounts.stored + this.beamCounts.stored;
  }

  get peakStored(): number {
    return this.exactCounts.peakStored;
  }

  /** What counts toward `maxWork`. */
  get work(): number {
    const { task, exactCounts, beamCounts } = this;
    const weight = plainMode(task.game, task.settings.modes) ? LONG_PROOF_WEIGHT : 1;
    return WORK_PER_CELL * areaOf(task) + weight * exactCounts.work + beamCounts.work;
  }

  get lowerBound(): number {
    return this.bounds.lower;
  }

  get bestCost(): number {
    return this.best?.length ?? Infinity;
  }

  private get best(): readonly Move[] | undefined {
    return this.bounds.best ?? this.fallback?.best;
  }

  advance(budget: Budget): Ending | undefined {
    // The first solutions come before the first unit of work, so no limit cuts them short.
    let ending = this.hasBegun ? undefined : this.turns.next().value;
    this.hasBegun = true;
    while (!ending && budget.spend()) ending = this.turns.next(budget).value;
    if (!this.best && ending?.status !== "unsolvable") this.fallback ??= new Bounds(playGreedily(this.task));
    return ending ?? undefined;
  }

  way(): Way<undefined, Move> {
    return { moves: [...(this.best ?? [])], state: undefined };
  }

  dispose(): void {
    for (const kernel of this.kernels) releaseKernel(kernel);
  }

  private acquire(): Kernel | undefined {
    const kernel = acquireKernel();
    if (kernel) this.kernels.push(kernel);
    return kernel;
  }

  /** Yields before each unit of work. */
  private *takeTurns(): Generator<void, Ending, Budget> {
    const { task, bounds, exactCounts, beamCounts } = this;
    const kernel = this.acquire();
    // Otherwise the kernel's first solution comes at once.
    if (isLarge(task) || task.settings.modes === "both" || !kernel) bounds.offer(playGreedily(task));
    const beamKernel = isLarge(task) ? this.acquire() : undefined;
    if (isLarge(task) && !beamKernel) bounds.offer(playTowardCorners(task));
    const dive =
      beamKernel &&
      prepareBeam(beamKernel, task, modeOrderOf(task)[0]!, BEAM_MEMORY * task.settings.memoryLimitMb);
    const plan = planOf(task, dive ?? 0);
    let beam = beamKernel && plan.beamTotal > 0 ? this.beginBeam(beamKernel, plan) : undefined;
    const exact = kernel ? this.searchInStages(kernel, plan) : searchInJs(task, bounds, exactCounts);
    let step = exact.next();
    while (!step.done || step.value) {
      if (this.work > (task.settings.maxWork ?? Infinity))
        return { status: "stopped", reason: effortSpent("default") };
      const isBeamsTurn = step.done
        ? plan.beamShare > 0 || !exactCounts.hasEndedDive
        : beamCounts.work < plan.beamShare * exactCounts.work;
      if (beam && isBeamsTurn) {
        yield;
        if (beam.next().done) beam = undefined;
      } else if (step.done) {
        return { status: "stopped", reason: step.value! };
      } else {
        step = exact.next(yield);
      }
      if (bounds.lower >= bounds.upper) break;
    }
    bounds.lower = bounds.upper;
    return bounds.best ? { status: "solved" } : { status: "unsolvable", reason: exhausted() };
  }

  private beginBeam(kernel: Kernel, plan: Plan): Generator<number, void> {
    const { task, bounds } = this;
    const mode = plainMode(task.game, task.settings.modes);
    // The beam knows nothing of jokers or stranded cells. Where there are any, its colours are only an opening.
    const movesOf = (colors: number[]): Move[] | undefined =>
      mode && task.reach.stranded.length === 0
        ? colors.map((color: number): Move => formatMove({ color: task.grid.palette[color]!, mode }))
        : playGreedily(task, colors);
    const beam = searchByLandmarks(kernel, plan.beamTotal, this.beamCounts, (colors: number[]): void =>
      bounds.offer(movesOf(colors)),
    );
    // The first search is narrow, and far better than the greedy game, so no limit cuts it short.
    if (plan.beamShare > 0) while (beam.next().value === 0);
    return beam;
  }

  /** The kernel's exact search, after what it needs to do well with jokers or both modes. */
  private *searchInStages(kernel: Kernel, plan: Plan): ExactSearch {
    const { task, bounds, exactCounts } = this;
    const { game, grid, settings } = task;
    if (settings.modes === "both" && !bounds.best) {
      // Changes of mode can go round in circles, and the kernel remembers no earlier layer, so it ends only if it
      // has a solution to beat. A search that remembers finds one, or proves that there is none.
      const search = searchInJs(task, bounds, exactCounts);
      for (let step = search.next(); !bounds.best; step = search.next(yield))
        if (step.done) return step.value;
    } else if (plan.hasOpening) {
      this.engine = "wasm";
      const simpler = taskOf({ ...game, jokers: [] }, { ...settings, modes: modeOrderOf(task)[0]! });
      const known = bounds.best;
      const opening = new Bounds(known);
      yield* searchInKernel(kernel, simpler, { ...plan, total: 0 }, opening, exactCounts);
      const colorOf = (move: Move): number => grid.palette.indexOf(parseMove(move).color);
      if (opening.best !== known) bounds.offer(playGreedily(task, opening.best!.map(colorOf)));
    }
    this.engine = "wasm";
    return yield* searchInKernel(kernel, task, plan, bounds, exactCounts);
  }
}
