import type { Grid } from "../../grid.js";
import type { Mode } from "../../move.js";
import { KNIGHT, ORTHOGONAL, Report } from "./layout.js";
import { type Kernel, memoryBytesOf, readReport } from "./load.js";

/** The width and the number of landmarks of each search. */
const SEARCHES: readonly (readonly [width: number, landmarks: number])[] = [
  [2, 4],
  [8, 8],
  [24, 12],
  [70, 16],
  [200, 16],
  [500, 20],
  [1200, 20],
  [3000, 24],
];

/** Runs the kernel's landmark beam (`assembly/beam`) at rising widths, on a board without its jokers. */
export class LandmarkBeam {
  expanded: number = 0;
  generated: number = 0;
  stored: number = 0;
  work: number = 0;
  isFinished: boolean = false;
  /** After the first, it begins no search that it expects to pass this. */
  maxWork: number = Infinity;
  /** About what the first dive of the exact search takes on this board. It is 0 if memory was too short to tell. */
  diveWork: number = 0;
  private readonly kernel: Kernel;
  private searches: number = 0;
  /** The work done before the search in hand, if there is one. */
  private workBefore: number | undefined;

  constructor(kernel: Kernel, grid: Grid, mode: Mode, memoryMb: number) {
    const { height, width, palette, start, colors } = grid;
    const modeBits = mode === "knight" ? KNIGHT : ORTHOGONAL;
    this.kernel = kernel;
    new Uint8Array(kernel.memory.buffer, kernel.colorsAddress()).set(colors);
    this.withinMemory((): void => {
      kernel.loadBoard(height, width, palette.length, start, modeBits, memoryBytesOf(memoryMb));
      this.diveWork = kernel.prepareBeam();
    });
  }

  /** Works for a short while. If a search ends, it returns the colours by which that took every region. */
  step(): number[] | undefined {
    const { kernel } = this;
    const [width, landmarks] = SEARCHES[this.searches]!;
    const hasEnded = this.withinMemory((): number => {
      if (this.workBefore === undefined) kernel.beginBeam(width, landmarks);
      this.workBefore ??= this.work;
      return kernel.advanceBeam();
    });
    const report = readReport(kernel);
    this.expanded = report[Report.Expanded]!;
    this.generated = report[Report.Generated]!;
    this.stored = report[Report.Stored]!;
    this.work = report[Report.Work]!;
    if (!hasEnded) return undefined;
    // A landmark costs about as much as a place in the beam.
    const workEach = (this.work - this.workBefore!) / (width + landmarks);
    const next = SEARCHES[++this.searches];
    this.isFinished = !next || this.work + (next[0] + next[1]) * workEach > this.maxWork;
    this.workBefore = undefined;
    return [...new Uint8Array(kernel.memory.buffer, kernel.movesAddress(), report[Report.MoveCount])];
  }

  /** The kernel traps at its memory limit, which ends the beam's work. */
  private withinMemory<Result>(call: () => Result): Result | undefined {
    try {
      return call();
    } catch (error) {
      if (readReport(this.kernel)[Report.IsFull] !== 1) throw error;
      this.isFinished = true;
      return undefined;
    }
  }
}
