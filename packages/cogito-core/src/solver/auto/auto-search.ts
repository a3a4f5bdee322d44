import type { Effort } from "@puzzles/kit/solving";
import type { Budget, Ending, Reason, Search, Way } from "@puzzles/search";
import { beamBytesPerNode } from "../beam/beam.js";
import { AxisProver } from "../exact/axis-prover.js";
import { Prover } from "../exact/prover.js";
import { TwoEndedSearch } from "../exact/two-ended.js";
import { undoShuffle } from "../finish/undo.js";
import { Incumbent } from "../model/incumbent.js";
import type { Word } from "../model/move-set.js";
import type { Cells } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { afterWord } from "../model/words.js";
import type { Work } from "../model/work.js";
import { attempt, finishByChance } from "./attempt.js";
import { fitRound, ROUNDS } from "./rounds.js";

/** The exact search always goes this far, for the bound and for boards that a beam would stumble on. */
const FIRST_BOUND: number = 5;
/**
 * A rule that defeats the finish may reach so few boards that all can be tried. Of the twelve, rule 12 on 2×16
 * reaches the most: 16 × 2¹⁶.
 */
const SMALL_SPACE: number = 1_100_000;
/** Some minutes. The search by axes stores nothing, so no limit of memory would end it. */
const LAST_AXIS_WORK: number = 1e9;
/** After a solution this long, a second round on a large board takes seconds, which is too slow for a hint. */
const LONGEST_RETRIED: number = 700;
/** A par that can be proved with so few expansions is worth naming, also when it is not the one sought. */
const LITTLE_WORK: number = 1000;
const MB: number = 2 ** 20;
/** Past this the exact search's slots would outgrow 32-bit numbers. */
const MOST_BOARDS: number = 2 ** 29;

export interface AutoSettings {
  readonly effort: Effort;
  readonly memoryLimitMb: number;
  readonly maxStored: number;
  /** Whether a limit on time or expansions may stop the search early. */
  readonly isLimited: boolean;
  /** A bound that is already proved. */
  readonly lowerBound: number;
  /** A solution to improve on. */
  readonly known?: Word | undefined;
  /** The search ends once the shortest solution is known to have another length than this. */
  readonly targetPar?: number;
}

/** The tuned solver as a resumable search. It keeps within its own limits of memory, so give the driver none. */
export class AutoSearch extends Incumbent implements Search<Cells, number> {
  private readonly work: Work<Ending>;

  constructor(
    task: Task,
    private readonly settings: AutoSettings,
  ) {
    super(task);
    this.lowerBound = settings.lowerBound;
    this.offerSolution(settings.known);
    this.work = this.solve();
  }

  get bestCost(): number {
    return this.length;
  }

  advance(budget: Budget): Ending | undefined {
    while (!this.hasMissedTarget()) {
      if (!budget.spend()) return undefined;
      const step = this.work.next();
      if (step.done) return step.value;
    }
    return { status: "solved" };
  }

  way(): Way<Cells, number> {
    const { word } = this.best;
    return { moves: [...word], state: afterWord(this.task.moveSet, this.task.start, word) };
  }

  private hasMissedTarget(): boolean {
    const { targetPar } = this.settings;
    if (targetPar === undefined || this.expanded < LITTLE_WORK) return false;
    return this.lowerBound > targetPar || this.length < targetPar;
  }

  private *solve(): Work<Ending> {
    if (this.isSettled) return { status: "solved" };
    const { task } = this;
    const { effort } = this.settings;
    const exact = new Prover(task, this);
    const axes = new AxisProver(task, this);
    const mostNodes = this.room(beamBytesPerNode(task)) / 2;
    // The first round is only there to have a solution early, and takes longer than many a proof by axes.
    if (!this.settings.isLimited) yield* axes.prove(ROUNDS.quick.at(-1)!.axisWork);
    for (const usual of ROUNDS[effort]) {
      yield* axes.prove(usual.axisWork);
      if (this.isSettled) break;
      const round = fitRound(usual, task, this.length, mostNodes);
      yield* attempt(task, round, this);
      yield* this.prove(exact, this.length <= round.provable ? this.length : FIRST_BOUND);
      const isLong = this.length > LONGEST_RETRIED && this.length < Infinity;
      if (effort === "quick" && round.cyclesAtEnd && isLong) break;
    }
    if (!this.isSettled && this.length === Infinity) yield* this.tryLastResorts();
    if (effort === "optimal") {
      yield* axes.prove(LAST_AXIS_WORK);
      yield* this.prove(exact, Infinity);
    }
    if (this.isSettled && this.length < Infinity) return { status: "solved" };
    if (this.isSettled) {
      const message = "Every board that presses can reach was tried, and none is the objective.";
      return { status: "unsolvable", reason: { code: "exhausted", params: {}, message } };
    }
    const reason = effort === "optimal" ? this.limitMet(exact) : undefined;
    if (this.length < Infinity) return { status: "solved", reason };
    const message = "No way was found to finish this board under this rule.";
    return { status: "stopped", reason: reason ?? { code: "no-finish", params: {}, message } };
  }

  private *tryLastResorts(): Work<void> {
    const { task } = this;
    yield* finishByChance(task, this);
    if (this.length < Infinity) return;
    const exact = new Prover(task, this);
    yield* this.prove(exact, Infinity, SMALL_SPACE);
    if (this.isSettled || task.moveSet.presses.every(({ reversible }) => reversible)) return;
    // Where presses have no opposites, the way from the goal to a dealt board is far shorter than any way back.
    const search = new TwoEndedSearch({ ...task, start: task.goal, goal: task.start }, this);
    while (search.canDeepen && search.lowerBound < Infinity) {
      const shuffle = yield* search.deepen(Math.min(SMALL_SPACE, this.room(exact.bytesPerBoard)));
      if (shuffle) return this.offerSolution(undoShuffle(task, shuffle));
    }
  }

  /** Deepens the exact search until it has proved `bound`, or has no room. */
  private *prove(exact: Prover, bound: number, mostBoards: number = Infinity): Work<void> {
    while (!this.isSettled && exact.canDeepen && this.lowerBound < bound) {
      const room = Math.min(mostBoards, this.room(exact.bytesPerBoard));
      this.offerSolution(yield* exact.deepen(room, this.length));
      this.lowerBound = Math.max(this.lowerBound, exact.lowerBound);
    }
  }

  /** How many boards of this size the limits allow. */
  private room(bytesPerBoard: number): number {
    const { memoryLimitMb, maxStored } = this.settings;
    return Math.floor(Math.min((memoryLimitMb * MB) / bytesPerBoard, maxStored, MOST_BOARDS));
  }

  private limitMet({ bytesPerBoard }: Prover): Reason {
    const { memoryLimitMb, maxStored } = this.settings;
    const [kind, limit, unit] =
      this.room(bytesPerBoard) < Math.floor(maxStored)
        ? ["memory", memoryLimitMb, " MB"]
        : ["storage", maxStored, ""];
    return {
      code: `${kind}-limit`,
      params: { limit },
      message: `The search reached its ${kind} limit of ${limit}${unit}.`,
    };
  }
}
