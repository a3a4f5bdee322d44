import type { Budget, Ending } from "@puzzles/search";
import { AutoSearch, type AutoSettings } from "../auto/auto-search.js";
import type { Task } from "../model/task.js";

/** A par that can be proved with so little work is worth naming, also when it is not the one sought. */
const LITTLE_WORK: number = 1000;

/** Searches for a proof, but only while the par may still be the `target`. */
export class ParSearch extends AutoSearch {
  constructor(
    task: Task,
    private readonly target: number,
    settings: Omit<AutoSettings, "effort">,
  ) {
    super(task, { ...settings, effort: "optimal" });
  }

  override advance(budget: Budget): Ending | undefined {
    const isOver = (): boolean =>
      (this.lowerBound > this.target || this.bestCost < this.target) && this.expanded >= LITTLE_WORK;
    const ending = super.advance({ spend: () => !isOver() && budget.spend() });
    return ending ?? (isOver() ? { status: "solved" } : undefined);
  }
}
