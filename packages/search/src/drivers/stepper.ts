import { checkOptions, numberOption } from "../internal/options.js";
import { abortedReason } from "../internal/reasons.js";
import type { Progress, SearchResult } from "../result.js";
import type { Limits, Search } from "../search.js";
import { createDriver } from "./driver.js";
import { slice } from "./slice.js";

/** How far one step goes: until either amount is used. With neither, it is one expansion. */
export interface StepSize {
  /** The most states to expand. */
  expansions?: number | undefined;
  /** The most milliseconds to work for. */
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

/**
 * Drives a search from a game loop or a visualiser. Only the time inside steps counts as the search's.
 *
 * @example
 * ```ts
 * import { algorithms, createStepper } from "@puzzles/search";
 *
 * const stepper = createStepper(
 *   algorithms.bfs({ start: 0, isGoal: (n) => n === 5, successors: (n) => [{ move: "on", state: n + 1 }] }),
 * );
 * console.log(stepper.step({ expansions: 3 }), stepper.progress.expanded); // => undefined 3
 * console.log(stepper.step({ expansions: 3 })?.status); // => solved
 * ```
 */
export function createStepper<S, M, Answer = SearchResult<S, M>>(
  search: Search<S, M, Answer>,
  limits: Limits = {},
): Stepper<S, M, Answer> {
  const driver = createDriver(search, limits);
  let progress = driver.progress();
  let result: Answer | undefined;
  let isRunning = false;
  let failure: { error: unknown } | undefined;

  function advance(ms: number, expansions: number): Answer | undefined {
    if (failure) throw failure.error;
    if (result) return result;
    try {
      isRunning = true;
      driver.resumeAt(progress.ms);
      const enough = search.expanded + expansions;
      result = driver.advance(slice(driver, ms, () => search.expanded < enough));
      progress = driver.progress();
      return result;
    } catch (error) {
      failure = { error };
      throw error;
    } finally {
      isRunning = false;
      if (result || failure) search.dispose?.();
    }
  }

  return {
    step(size = {}) {
      checkOptions(size, ["expansions", "ms"]);
      const { expansions, ms } = size;
      return advance(
        numberOption("ms", ms),
        numberOption("expansions", expansions, ms === undefined ? 1 : Infinity),
      );
    },
    stop() {
      driver.stopReason ??= abortedReason();
      // A callback of the search may stop it. The step that is under way then ends it too.
      return isRunning ? driver.answer({ status: "stopped", reason: driver.stopReason }) : advance(0, 0)!;
    },
    get progress() {
      return progress;
    },
  };
}
