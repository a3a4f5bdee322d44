import type { Budget } from "@puzzles/search";
import { effortSpent, memorySpent } from "../reasons.js";
import { areaOf, type Task } from "../task.js";
import { createTextbookSearch, storableStates } from "../textbook/search.js";
import { BUDGETS } from "./budgets.js";
import type { Bounds, Counts, ExactSearch } from "./progress.js";

const BEAM_WIDTH: number = 20;
const WORK_PER_STATE: number = 2000;
const WORK_PER_CELL: number = 20;

/** Where there is no WebAssembly: the library's beam search, and then its A* for anything shorter. */
export function* searchInJs(task: Task, bounds: Bounds, counts: Counts): ExactSearch {
  const { effort, memoryLimitMb } = task.settings;
  for (const method of ["beam", "astar"] as const) {
    const { expanded, generated } = counts;
    const maxCost = bounds.upper - 1;
    const search = createTextbookSearch(task, method, { width: BEAM_WIDTH, maxCost });
    // A search weighs its start before it asks for any work.
    for (let granted: Budget | undefined; ; granted = yield) {
      const ending = search.advance(oneUnitOf(granted));
      counts.expanded = expanded + search.expanded;
      counts.generated = generated + search.generated;
      counts.stored = search.stored;
      counts.work = counts.generated * (WORK_PER_STATE + WORK_PER_CELL * areaOf(task));
      bounds.lower = Math.max(bounds.lower, Math.min(search.lowerBound, maxCost + 1));
      if (ending) break;
      if (counts.generated * areaOf(task) > BUDGETS[effort].js) return effortSpent(effort);
      if (counts.stored > storableStates(task)) return memorySpent(memoryLimitMb);
    }
    if (search.bestCost < Infinity) bounds.offer(search.way().moves);
  }
  return undefined;
}

/** The unit that a budget has just granted, if any has. */
function oneUnitOf(budget: Budget | undefined): Budget {
  let units = budget ? 1 : 0;
  return { spend: (): boolean => units-- > 0, mustPause: (): boolean => budget?.mustPause?.() ?? false };
}
