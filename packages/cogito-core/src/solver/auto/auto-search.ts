import type { Budget, Ending, Reason, Search, Way } from "@puzzles/search";
import type { Move } from "../../move.js";
import { beamBytesPerNode } from "../beam/beam.js";
import { bytesPerBoard } from "../exact/board-table.js";
import { AxisProver, Prover } from "../exact/provers.js";
import { TwoEndedSearch } from "../exact/two-ended.js";
import { finishWithRandomPresses } from "../finish/cycling.js";
import { Incumbent, type Task, type Work } from "../model/task.js";
import { arrowsOf } from "../model/words.js";
import type { Settings } from "../options.js";
import { undoShuffle } from "../take-back.js";
import { fitRound, ROUNDS, runRound } from "./rounds.js";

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
const LARGE_BOARD: number = 12 * 12;
/** A par that can be proved with so few expansions is worth naming, also when it is not the one sought. */
const LITTLE_WORK: number = 1000;
const MB: number = 2 ** 20;
/** Past this the exact search's slots would outgrow 32-bit numbers. */
const MOST_BOARDS: number = 2 ** 29;

/** The tuned solver as a resumable search. It keeps within its own limits of memory, so give the driver none. */
export class AutoSearch extends Incumbent implements Search<undefined, Move> {
  private readonly work: Work<Ending> = this.solve();

  /** With a `targetPar`, the search ends once the shortest solution is known to have another length. */
  constructor(
    task: Task,
    private readonly settings: Settings,
    private readonly targetPar?: number,
  ) {
    super(task);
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

  way(): Way<undefined, Move> {
    return { moves: arrowsOf(this.task.moveSet, this.best.word), state: undefined };
  }

  private hasMissedTarget(): boolean {
    const { targetPar } = this;
    if (targetPar === undefined || this.expanded < LITTLE_WORK) return false;
    return this.lowerBound > targetPar || this.length < targetPar;
  }

  private *solve(): Work<Ending> {
    if (this.isSettled) return { status: "solved" };
    const { task } = this;
    const { effort, timeLimitMs = Infinity, maxExpanded = Infinity } = this.settings;
    const exact = new Prover(this);
    const axes = new AxisProver(this);
    const mostBoards = this.room(bytesPerBoard(task));
    const mostNodes = this.room(beamBytesPerNode(task)) / 2;
    // The first round is only there to have a solution before a limit, and takes longer than many a proof by axes.
    if (Math.min(timeLimitMs, maxExpanded) === Infinity) yield* axes.prove(ROUNDS.quick.at(-1)!.axisWork);
    for (const usual of ROUNDS[effort]) {
      yield* axes.prove(usual.axisWork);
      if (this.isSettled) break;
      const round = fitRound(usual, task, this.length, mostNodes);
      yield* runRound(round, this);
      yield* exact.prove(this.length <= round.provable ? this.length : FIRST_BOUND, mostBoards);
      const isLong = this.length > LONGEST_RETRIED && this.length < Infinity;
      if (effort === "quick" && task.start.length > LARGE_BOARD && isLong) break;
    }
    if (!this.isSettled && this.length === Infinity)
      yield* this.tryLastResorts(Math.min(SMALL_SPACE, mostBoards));
    if (effort === "optimal") {
      yield* axes.prove(LAST_AXIS_WORK);
      yield* exact.prove(Infinity, mostBoards);
    }
    if (this.isSettled && this.length < Infinity) return { status: "solved" };
    if (this.isSettled) {
      const message = "Every board that presses can reach was tried, and none is the objective.";
      return { status: "unsolvable", reason: { code: "exhausted", params: {}, message } };
    }
    const reason = effort === "optimal" ? this.limitMet(mostBoards) : undefined;
    if (this.length < Infinity) return { status: "solved", reason };
    const message = "No way was found to finish this board under this rule.";
    return { status: "stopped", reason: reason ?? { code: "no-finish", params: {}, message } };
  }

  private *tryLastResorts(mostBoards: number): Work<void> {
    const { task } = this;
    yield* finishWithRandomPresses(this);
    if (this.length < Infinity) return;
    yield* new Prover(this).prove(Infinity, mostBoards);
    if (this.isSettled || task.moveSet.presses.every(({ reversible }) => reversible)) return;
    // Where presses have no opposites, the way from the goal to a dealt board is far shorter than any way back.
    const search = new TwoEndedSearch({ ...task, start: task.goal, goal: task.start }, this);
    while (search.canDeepen && search.lowerBound < Infinity) {
      const shuffle = yield* search.deepen(mostBoards);
      if (shuffle) return this.offerSolution(undoShuffle(task, shuffle));
    }
  }

  /** How many boards of this size the limits allow. */
  private room(bytes: number): number {
    const { memoryLimitMb } = this.settings;
    return Math.floor(
      Math.min((memoryLimitMb * MB) / bytes, this.settings.maxStored ?? Infinity, MOST_BOARDS),
    );
  }

  private limitMet(mostBoards: number): Reason {
    const { memoryLimitMb } = this.settings;
    const maxStored = this.settings.maxStored ?? Infinity;
    const [kind, limit, unit] =
      mostBoards < Math.floor(maxStored) ? ["memory", memoryLimitMb, " MB"] : ["storage", maxStored, ""];
    return {
      code: `${kind}-limit`,
      params: { limit },
      message: `The search reached its ${kind} limit of ${limit}${unit}.`,
    };
  }
}
