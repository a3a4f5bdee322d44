import type { Budget, Reason, Search } from "@puzzles/search";
import type { Move } from "../../move.js";
import type { Settings } from "../options.js";
import { effortSpent, memorySpent } from "../reasons.js";
import { areaOf, type Task } from "../task.js";
import { createTextbookSearch, storableStates } from "../textbook/search.js";
import { type Improver, spendWhile } from "./improver.js";

const BEAM_WIDTH: number = 20;
const WORK_PER_STATE: number = 2000;
const WORK_PER_CELL: number = 20;

/** Budgets of work, in states generated times cells on the board. */
const BUDGETS: Readonly<Record<Settings["effort"], number>> = {
  quick: 1e6,
  hint: 3e6,
  thorough: 3e7,
  optimal: Infinity,
};

/** Where there is no WebAssembly: the library's beam search, and then its A* for anything shorter. */
export class JsImprover implements Improver {
  solution: readonly Move[] | undefined;
  private readonly task: Task;
  private mostMoves: number;
  private search: Search<unknown, Move>;
  /** The counts of the beam search, once it has ended. */
  private beam: Pick<Improver, "expanded" | "generated" | "lowerBound"> | undefined;
  private isComplete: boolean = false;

  constructor(task: Task, mostMoves: number) {
    this.task = task;
    this.mostMoves = mostMoves;
    this.search = createTextbookSearch(task, "beam", { width: BEAM_WIDTH, maxCost: mostMoves });
  }

  get expanded(): number {
    return (this.beam?.expanded ?? 0) + this.search.expanded;
  }

  get generated(): number {
    return (this.beam?.generated ?? 0) + this.search.generated;
  }

  get work(): number {
    return this.generated * (WORK_PER_STATE + WORK_PER_CELL * areaOf(this.task));
  }

  get stored(): number {
    return this.search.stored;
  }

  get lowerBound(): number {
    const proved = this.isComplete ? Infinity : Math.max(this.beam?.lowerBound ?? 0, this.search.lowerBound);
    return Math.min(proved, this.mostMoves + 1);
  }

  advance(budget: Budget): "complete" | Reason | undefined {
    const limited = spendWhile(budget, (): boolean => !this.reasonToStop());
    while (this.search.advance(limited)) {
      if (this.search.bestCost < Infinity) {
        this.solution = this.search.way().moves;
        this.mostMoves = this.solution.length - 1;
      }
      this.isComplete = this.beam !== undefined;
      if (this.isComplete) return "complete";
      this.beam = { expanded: this.expanded, generated: this.generated, lowerBound: this.lowerBound };
      this.search = createTextbookSearch(this.task, "astar", { maxCost: this.mostMoves });
    }
    return this.reasonToStop();
  }

  private reasonToStop(): Reason | undefined {
    const { settings } = this.task;
    if (this.generated * areaOf(this.task) > BUDGETS[settings.effort]) return effortSpent(settings.effort);
    return this.stored > storableStates(this.task) ? memorySpent(settings.memoryLimitMb) : undefined;
  }
}
