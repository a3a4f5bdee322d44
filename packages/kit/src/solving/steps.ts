import type { Budget, Ending, Reason, Search, Way } from "@puzzles/search";
import { drive, type Job } from "./job.js";
import { countdown } from "./options.js";

/** Work that is no search. It yields after each few milliseconds, where a limit may end it. */
export type Steps<Result = void> = IterableIterator<void, Result>;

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

/** Why no more work may begin: the time is up, or the job was aborted. */
export function haltOf(timeLimitMs: number): Job<Reason | undefined> {
  return runSteps([undefined].values(), timeLimitMs);
}

/** Does steps that no limit can cut short. In a job's async form, the event loop gets a turn between them. */
export function* inSlices<Result>(steps: Steps<Result>): Job<Result> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    yield* haltOf(Infinity);
  }
}
