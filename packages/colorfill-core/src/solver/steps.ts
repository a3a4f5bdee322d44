import { countdown, drive, type Job } from "@puzzles/kit/solving";
import type { Budget, Ending, Reason, Search, Way } from "@puzzles/search";

/** Work that is no search. It yields after each few milliseconds, where a limit may end it. */
export type Steps = Generator<void, void, void>;

/** Does the first step whatever the limits, and the rest as they allow. If they cut it short, gives the reason. */
export function* runSteps(steps: Steps, timeLimitMs: number | undefined): Job<Reason | undefined> {
  const timeLeft = countdown(timeLimitMs);
  if (steps.next().done) return undefined;
  const search: Search<undefined, never> & { bestCost: number } = {
    expanded: 0,
    generated: 0,
    stored: 0,
    lowerBound: 0,
    bestCost: Infinity,
    way: (): Way<undefined, never> => ({ moves: [], state: undefined }),
    advance(budget: Budget): Ending | undefined {
      while (budget.spend()) {
        if (!steps.next().done) continue;
        search.bestCost = 0;
        return { status: "solved" };
      }
      return undefined;
    },
  };
  return (yield* drive(search, { timeLimitMs: timeLeft() })).reason;
}
