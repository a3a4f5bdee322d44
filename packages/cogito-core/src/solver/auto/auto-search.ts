import type { Effort } from "@puzzles/kit/solving";
import type { Budget, Ending, Reason, Search, Way } from "@puzzles/search";
import { beamBytesPerNode } from "../beam/beam.js";
import { Prover } from "../exact/prover.js";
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
/** The nodes of a beam that take about a megabyte. */
const LEAST_ROOM: number = 250;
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
    const mostNodes = this.room(beamBytesPerNode(this.task)) / 2;
    for (const round of ROUNDS[effort]) {
      const fitted = fitRound(round, this.task, this.length, mostNodes);
      // The later rounds take more macros and wider searches, so they are left out where the limits leave no room.
      const hasRoom = ROUNDS.quick.includes(round) || mostNodes >= LEAST_ROOM;
      if (!this.isSettled && hasRoom) yield* attempt(this.task, fitted, this);
      yield* this.prove(exact, this.length <= round.provable ? this.length : FIRST_BOUND);
    }
    if (!this.isSettled) yield* finishByChance(this.task, this);
    if (effort === "optimal") yield* this.prove(exact, Infinity);
    else if (this.length === Infinity) yield* this.prove(exact, Infinity, SMALL_SPACE);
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
