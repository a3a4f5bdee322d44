import {
  type AbortSignalLike,
  type Budget,
  type Ending,
  type Limits,
  type Reason,
  run,
  runAsync,
  type Search,
  type SearchResult,
  type Way,
} from "@puzzles/search";

interface Order {
  readonly search: Search<unknown, unknown>;
  readonly limits: Limits;
}

/** Work that needs searches run for it. It is written once, and serves a function's blocking and async forms. */
export type Job<Result> = Generator<Order, Result, SearchResult<unknown, unknown>>;

/** What the async form of a solver's function takes beyond the blocking one. */
export interface Abortable {
  /** Aborting ends the work as a limit does: the promise resolves with the best so far. */
  readonly signal?: AbortSignalLike | undefined;
}

/** Within a job, `yield* drive(search, limits)` gives that search's result. */
export function* drive<S, M>(search: Search<S, M>, limits: Limits): Job<SearchResult<S, M>> {
  // Callers pass all of a call's options, and a driver refuses those that are not its own.
  const { timeLimitMs, maxExpanded, maxStored, onProgress, progressIntervalMs } = limits;
  return (yield {
    search,
    limits: { timeLimitMs, maxExpanded, maxStored, onProgress, progressIntervalMs },
  }) as SearchResult<S, M>;
}

/** Does a job, and blocks until it is done. */
export function runJob<Result>(job: Job<Result>): Result {
  let step = job.next();
  while (!step.done) step = job.next(run(step.value.search, step.value.limits));
  return step.value;
}

/** Does a job in slices. After an abort, each search that the job still asks for stops at once. */
export async function runJobAsync<Result>(job: Job<Result>, options: Abortable = {}): Promise<Result> {
  // The job's first step checks the options.
  let step = job.next();
  const { signal } = options;
  while (!step.done) step = job.next(await runAsync(step.value.search, { ...step.value.limits, signal }));
  return step.value;
}

const IDLE: Search<undefined, never> = {
  advance: (): Ending => ({ status: "solved" }),
  expanded: 0,
  generated: 0,
  stored: 0,
  lowerBound: 0,
  bestCost: 0,
  way: (): Way<undefined, never> => ({ moves: [], state: undefined }),
};

/**
 * Within a job, does work that no limit can cut short. In the async form, each of the work's pauses is a turn of
 * the event loop.
 */
export function* inSlices<Result>(work: Generator<void, Result, void>): Job<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield* drive(IDLE, {});
  }
}

/** Within a job, why no more work may begin: the time is up, or the job was aborted. */
export function* haltOf(timeLimitMs: number): Job<Reason | undefined> {
  const advance = (budget: Budget): Ending | undefined => (budget.spend() ? { status: "solved" } : undefined);
  return (yield* drive({ ...IDLE, advance, bestCost: Infinity }, { timeLimitMs })).reason;
}
