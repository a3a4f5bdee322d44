// Runs the kernel's landmark beam (`assembly/beam`), on a board without its jokers.
import type { Mode } from "../../move.js";
import { Counts } from "../auto/progress.js";
import type { Task } from "../task.js";
import { callKernel, type Kernel, loadBoard, readMoves } from "./kernel.js";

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

/** Returns about what the first dive of the exact search takes on this board, unless memory is too short to tell. */
export function prepareBeam(kernel: Kernel, task: Task, mode: Mode, memoryMb: number): number | undefined {
  loadBoard(kernel, task, mode, memoryMb);
  const diveWork = callKernel(kernel, new Counts(), kernel.prepareBeam);
  return diveWork === "full" ? undefined : diveWork;
}

/**
 * Searches at rising widths, and gives `onFound` the colours by which each search took every region. After the first,
 * it begins none that it expects to pass `maxWork`. Before each unit of work it yields how many have ended.
 */
export function* searchByLandmarks(
  kernel: Kernel,
  maxWork: number,
  counts: Counts,
  onFound: (colors: number[]) => void,
): Generator<number, void> {
  // A landmark costs about as much as a place in the beam.
  let workEach = 0;
  for (const [ended, [width, landmarks]] of SEARCHES.entries()) {
    const workBefore = counts.work;
    if (workBefore + (width + landmarks) * workEach > maxWork) return;
    yield ended;
    if (callKernel(kernel, counts, (): void => kernel.beginBeam(width, landmarks)) === "full") return;
    for (; ; yield ended) {
      const isOver = callKernel(kernel, counts, kernel.advanceBeam);
      if (isOver === "full") return;
      if (isOver) break;
    }
    onFound(readMoves(kernel));
    workEach = (counts.work - workBefore) / (width + landmarks);
  }
}
