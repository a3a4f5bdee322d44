import type { Settings } from "../options.js";
import { plainMode, type Task } from "../task.js";

/** Where the kernel stops, in its units of work. It does some 400 million of them a second. */
export interface WorkBudget {
  /** Until the first dive has ended, since to stop sooner wastes it. */
  readonly firstDive: number;
  readonly total: number;
}

/** The total is less in one mode with no jokers, where a little work goes much further. */
const BUDGETS: Readonly<
  Record<Settings["effort"], readonly [firstDive: number, plain: number, full: number]>
> = {
  quick: [6e7, 5e4, 2e6],
  hint: [6e7, 4e6, 4e7],
  thorough: [2.5e8, 2e8, 2e8],
  optimal: [Infinity, Infinity, Infinity],
};

export function workBudget(task: Task): WorkBudget {
  const [firstDive, plain, full] = BUDGETS[task.settings.effort];
  return { firstDive, total: plainMode(task.game, task.settings.modes) ? plain : full };
}
