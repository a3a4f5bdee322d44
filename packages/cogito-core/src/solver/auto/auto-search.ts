import type { Effort } from "@puzzles/kit/solving";
import type { Budget, Ending, Reason, Search, Way } from "@puzzles/search";
import { beamBytesPerNode } from "../beam/beam.js";
import { AxisProver } from "../exact/axis-prover.js";
import { Prover } from "../exact/prover.js";
import { TwoEndedSearch } from "../exact/two-ended.js";
import { undoShuffle } from "../finish/undo.js";
import type { Word } from "../model/mechanism.js";
import type { Cells } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { afterWord } from "../model/words.js";
import type { Work } from "../model/work.js";
import { attempt, finishByChance } from "./attempt.js";
import { fitRound, ROUNDS } from "./rounds.js";
import { Standing } from "./standing.js";

/** The exact search always goes this far, for the bound and for boards that a beam would stumble on. */
const FIRST_BOUND: number = 5;
/**
 * A rule that defeats the finish may reach so few boards that all can be tried. Of the twelve, rule 12 on 2×16
 * reaches the most: 16 × 2¹⁶.
 */
const SMALL_SPACE: number = 1_100_000;
/** Some minutes. The search by axes stores nothing, so no limit of memory would end it. */
const LAST_AXIS_WORK: number = 1e9;
/** After a solution this long, a second round takes seconds, which is too slow for a hint. */
const LONGEST_RETRIED: number = 1000;
const MB: number = 2 ** 20;
/** Past this the exact search's slots would outgrow 32-bit numbers. */
const MOST_BOARDS: number = 2 ** 29;

export interface AutoSettings {
  readonly effort: Effort;
  readonly memoryLimitMb: number;
  readonly maxStored: number;
  /** A bound that is already proved. */
  readonly lowerBound: number;
  /** A solution to improve on. */
  readonly known?: Word | undefined;
}

/** The tuned solver as a resumable search. It keeps within its own limits of memory, so give the driver none. */
export class AutoSearch extends Standing implements Search<Cells, number> {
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
    while (budget.spend()) {
      const step = this.work.next();
      if (step.done) return step.value;
    }
    return undefined;
  }

  way(): Way<Cells, number> {
    const { word } = this.best;
    return { moves: [...word], state: afterWord(this.task.mechanism, this.task.start, word) };
  }

  private *solve(): Work<Ending> {
    if (this.isSettled) return { status: "solved" };
    const { effort } = this.settings;
    const exact = new Prover(this.task, this);
    const axes = new AxisProver(this.task, this);
    const mostNodes = this.room(beamBytesPerNode(this.task)) / 2;
    for (const round of ROUNDS[effort]) {
      yield* axes.prove(round.axisWork);
      if (!this.isSettled)
        yield* attempt(this.task, fitRound(round, this.task, this.length, mostNodes), this);
      yield* this.prove(exact, this.length <= round.provable ? this.length : FIRST_BOUND);
      if (effort === "quick" && this.length > LONGEST_RETRIED && this.length < Infinity) break;
    }
    if (!this.isSettled) yield* finishByChance(this.task, this);
    if (this.length === Infinity) {
      // The exact search cannot go on once it has run out of room, so `optimal` keeps its own for later.
      yield* this.prove(effort === "optimal" ? new Prover(this.task, this) : exact, Infinity, SMALL_SPACE);
    }
    if (!this.isSettled && this.length === Infinity) yield* this.undoAnyShuffle(exact.bytesPerBoard);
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

  /** Where presses have no opposites, the way from the goal to a dealt board is far shorter than any way back. */
  private *undoAnyShuffle(bytesPerBoard: number): Work<void> {
    const { task } = this;
    if (task.mechanism.presses.every(({ reversible }) => reversible)) return;
    const search = new TwoEndedSearch({ ...task, start: task.goal, goal: task.start }, this);
    while (search.canDeepen && search.lowerBound < Infinity) {
      const shuffle = yield* search.deepen(Math.min(SMALL_SPACE, this.room(bytesPerBoard)));
      if (shuffle) return this.offerSolution(undoShuffle(task, shuffle));
    }
  }

  /** Deepens the exact search until it has proved `bound`, or has no room. */
  private *prove(exact: Prover, bound: number, mostBoards: number = Infinity): Work<void> {
    while (!this.isSettled && exact.canDeepen && exact.lowerBound < bound) {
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
