import type { Budget, Reason } from "@puzzles/search";
import type { Modes, Move } from "../../move.js";
import type { KernelBudget } from "../auto/budgets.js";
import type { Improver } from "../auto/improver.js";
import { effortSpent, memorySpent } from "../reasons.js";
import type { Task } from "../task.js";
import { BOTH, HAS_JOKER, IS_STRANDED, KNIGHT, KNIGHT_MOVE, ORTHOGONAL, Report } from "./layout.js";
import { type Kernel, memoryBytesOf, readReport } from "./load.js";

const MODE_BITS: Readonly<Record<Modes, number>> = { orthogonal: ORTHOGONAL, knight: KNIGHT, both: BOTH };
/** More than any solution needs. */
const MOST_MOVES: number = 2 ** 20;

/** Runs the WebAssembly kernel, a short stretch for each unit of the driver's budget. */
export class KernelImprover implements Improver {
  expanded: number = 0;
  generated: number = 0;
  stored: number = 0;
  peakStored: number = 0;
  work: number = 0;
  dives: number = 0;
  lowerBound: number = 0;
  solution: readonly Move[] | undefined;
  private readonly kernel: Kernel;
  private readonly task: Task;
  private readonly mostMoves: number;
  private readonly budget: KernelBudget;
  private hasBegun: boolean = false;
  private isFull: boolean = false;

  constructor(kernel: Kernel, task: Task, mostMoves: number, budget: KernelBudget) {
    this.budget = budget;
    this.kernel = kernel;
    this.task = task;
    this.mostMoves = Math.min(mostMoves, MOST_MOVES);
  }

  advance(budget: Budget): "complete" | Reason | undefined {
    const { effort, memoryLimitMb } = this.task.settings;
    try {
      while (budget.spend()) {
        if (!this.hasBegun) this.begin();
        const isComplete = this.kernel.advance();
        this.readReport();
        if (isComplete) return "complete";
        if (this.work > (this.dives > 0 ? this.budget.total : this.budget.firstDive))
          return effortSpent(effort);
      }
    } catch (error) {
      // The kernel traps at its memory limit. Its best solution lies apart from the search, and survives.
      if (this.hasBegun) this.readReport();
      if (!this.isFull) throw error;
      return memorySpent(memoryLimitMb);
    }
    return undefined;
  }

  private begin(): void {
    const { kernel, mostMoves } = this;
    const { height, width, palette, start, colors, jokers } = this.task.grid;
    const { modes } = this.task.settings;
    new Uint8Array(kernel.memory.buffer, kernel.colorsAddress()).set(colors);
    const marks = new Uint8Array(kernel.memory.buffer, kernel.marksAddress(), colors.length).fill(0);
    for (const joker of jokers) marks[joker]! |= HAS_JOKER;
    for (const place of this.task.reach.stranded) marks[place]! |= IS_STRANDED;
    this.hasBegun = true;
    kernel.loadBoard(
      height,
      width,
      palette.length,
      start,
      MODE_BITS[modes],
      memoryBytesOf(this.budget.memoryMb),
    );
    kernel.begin(jokers.length > 0, mostMoves);
  }

  private readReport(): void {
    const report = readReport(this.kernel);
    this.expanded = report[Report.Expanded]!;
    this.generated = report[Report.Generated]!;
    this.stored = report[Report.Stored]!;
    this.peakStored = report[Report.PeakStored]!;
    this.lowerBound = report[Report.LowerBound]!;
    const length = report[Report.MoveCount]!;
    if (length >= 0 && length !== this.solution?.length) this.solution = this.readMoves(length);
    this.work = report[Report.Work]!;
    this.dives = report[Report.Dives]!;
    this.isFull = report[Report.IsFull] === 1;
  }

  private readMoves(length: number): Move[] {
    const { palette } = this.task.grid;
    const isKnight = this.task.settings.modes === "knight";
    const moves: Move[] = [];
    for (const code of new Uint8Array(this.kernel.memory.buffer, this.kernel.movesAddress(), length)) {
      moves.push((isKnight || code >= KNIGHT_MOVE ? "k:" : "") + palette[code % KNIGHT_MOVE]);
    }
    return moves;
  }
}
