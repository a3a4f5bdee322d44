import type { Budget, Reason } from "@puzzles/search";
import type { Move } from "../../move.js";
import type { Improver } from "../auto/improver.js";
import type { Modes } from "../modes.js";
import { effortSpent, memorySpent } from "../reasons.js";
import type { Task } from "../task.js";
import type { WorkBudget } from "./budgets.js";
import type { Kernel } from "./load.js";

// These agree with assembly/board.ts.
const MODE_BITS: Readonly<Record<Modes, number>> = { orthogonal: 1, knight: 2, both: 3 };
const JOKER: number = 64;
const KNIGHT_MOVE: number = 64;
/** More than any solution needs. */
const MOST_MOVES: number = 2 ** 20;
/** Just inside what 32-bit addresses reach. */
const MOST_MEMORY_MB: number = 4000;

/** Runs the WebAssembly kernel, a short stretch for each unit of the driver's budget. */
export class KernelImprover implements Improver {
  expanded: number = 0;
  generated: number = 0;
  stored: number = 0;
  lowerBound: number = 0;
  solution: readonly Move[] | undefined;
  private readonly kernel: Kernel;
  private readonly task: Task;
  private readonly mostMoves: number;
  private readonly work: WorkBudget;
  private hasBegun: boolean = false;
  private isOverBudget: boolean = false;
  private isFull: boolean = false;
  private report: Float64Array = new Float64Array(0);

  constructor(kernel: Kernel, task: Task, mostMoves: number, work: WorkBudget) {
    this.work = work;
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
        if (this.isOverBudget) return effortSpent(effort);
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
    const { modes, memoryLimitMb } = this.task.settings;
    const cells = new Uint8Array(kernel.memory.buffer, kernel.cellsAddress(), colors.length);
    cells.set(colors);
    for (const joker of jokers) cells[joker]! += JOKER;
    const memoryBytes = Math.min(memoryLimitMb, MOST_MEMORY_MB) * 2 ** 20;
    this.hasBegun = true;
    kernel.begin(
      height,
      width,
      palette.length,
      start,
      MODE_BITS[modes],
      jokers.length > 0,
      mostMoves,
      memoryBytes,
    );
  }

  private readReport(): void {
    const address = this.kernel.report();
    // Growing the memory empties every view of it.
    if (this.report.length === 0) this.report = new Float64Array(this.kernel.memory.buffer, address, 8);
    const { report } = this;
    this.expanded = report[0]!;
    this.generated = report[1]!;
    this.stored = report[2]!;
    this.lowerBound = report[3]!;
    const length = report[4]!;
    if (length >= 0 && length !== this.solution?.length) this.solution = this.readMoves(length);
    this.isOverBudget = report[5]! > (report[6]! > 0 ? this.work.total : this.work.firstDive);
    this.isFull = report[7] === 1;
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
