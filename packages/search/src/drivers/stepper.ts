import { numberOption } from "../internal/options.js";
import { abortedReason } from "../internal/reasons.js";
import type { Progress, SearchResult } from "../result.js";
import type { Limits, Search } from "../search.js";
import { now } from "./clock.js";
import { Driver } from "./driver.js";
import { slice } from "./slice.js";

/** How far one step goes: until either amount is used. With neither, it is one expansion. */
export interface StepSize {
  expansions?: number | undefined;
  ms?: number | undefined;
}

/** A search that runs only when it is told to. Once it has ended, `step` and `stop` repeat its result. */
export interface Stepper<S, M, Answer = SearchResult<S, M>> {
  /** Goes on for a while. Gives the result, or `undefined` if there is more to do. */
  step(size?: StepSize): Answer | undefined;
  /** Ends the search now, with the reason `aborted` and the best so far. */
  stop(): Answer;
  /** Where the search stood after the last step. */
  readonly progress: Progress;
}

/** Drives a search from a game loop or a visualiser. Only the time inside steps counts as the search's. */
export function createStepper<S, M, Answer = SearchResult<S, M>>(
  search: Search<S, M, Answer>,
  limits: Limits = {},
): Stepper<S, M, Answer> {
  let driver: Driver<S, M, Answer>;
  try {
    driver = new Driver(search, limits);
  } catch (error) {
    search.dispose?.();
    throw error;
  }
  let progress = driver.progress();
  let result: Answer | undefined;
  let failure: { error: unknown } | undefined;

  function advance(ms: number, expansions: number): Answer | undefined {
    if (failure) throw failure.error;
    if (result) return result;
    try {
      driver.began = now() - progress.ms;
      const enough = search.expanded + expansions;
      result = driver.advance(slice(driver, ms, () => search.expanded < enough));
      progress = driver.progress();
      return result;
    } catch (error) {
      failure = { error };
      throw error;
    } finally {
      if (result || failure) search.dispose?.();
    }
  }

  return {
    step: ({ expansions, ms } = {}) =>
      advance(
        numberOption("ms", ms),
        numberOption("expansions", expansions, ms === undefined ? 1 : Infinity),
      ),
    stop() {
      driver.halt ??= abortedReason();
      return advance(0, 0)!;
    },
    get progress() {
      return progress;
    },
  };
}
