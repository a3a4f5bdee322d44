import type { Move } from "../../move.js";
import type { Plan } from "../auto/budgets.js";
import type { Bounds, Counts, ExactSearch } from "../auto/progress.js";
import { effortSpent, memorySpent } from "../reasons.js";
import { plainMode, type Task } from "../task.js";
import { callKernel, type Kernel, loadBoard, readMoves } from "./kernel.js";
import { KNIGHT_MOVE } from "./layout.js";

/** More than any solution needs. */
const MOST_MOVES: number = 2 ** 20;

/** Runs the kernel's exact search (`assembly/search`). */
export function* searchInKernel(
  kernel: Kernel,
  task: Task,
  plan: Plan,
  bounds: Bounds,
  counts: Counts,
): ExactSearch {
  const { modes, effort, memoryLimitMb } = task.settings;
  const isPlain = plainMode(task.game, modes) !== undefined;
  const mostMoves = Math.min(bounds.upper - 1, MOST_MOVES);
  const workBefore = counts.work;
  const moveOf = (code: number): Move =>
    (modes === "knight" || code >= KNIGHT_MOVE ? "k:" : "") + task.grid.palette[code % KNIGHT_MOVE];
  yield;
  loadBoard(kernel, task, modes, plan.memoryMb);
  if (callKernel(kernel, counts, (): void => kernel.beginExact(isPlain, mostMoves)) === "full")
    return memorySpent(memoryLimitMb);
  for (let length = -1; ; yield) {
    const isOver = callKernel(kernel, counts, kernel.advanceExact);
    if (kernel.moveCount.value !== length) {
      length = kernel.moveCount.value;
      if (length <= bounds.upper) bounds.best = readMoves(kernel).map(moveOf);
    }
    const hasEndedDive = kernel.dives.value > 0;
    bounds.lower = Math.max(bounds.lower, kernel.lowerBound.value);
    counts.peakStored = Math.max(counts.peakStored, kernel.peakStored.value);
    counts.hasEndedDive ||= hasEndedDive;
    if (isOver) return isOver === "full" ? memorySpent(memoryLimitMb) : undefined;
    if (counts.work - workBefore > (hasEndedDive ? plan.total : plan.firstDive)) return effortSpent(effort);
  }
}
