import {
  type AbortSignalLike,
  type Limits,
  run,
  runAsync,
  type Search,
  type SearchResult,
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
