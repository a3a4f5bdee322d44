import { badOption, LIMIT_NAMES, numberOption } from "../internal/options.js";
import { abortedReason } from "../internal/reasons.js";
import type { SearchResult } from "../result.js";
import type { Limits, Search } from "../search.js";
import { createDriver } from "./driver.js";
import { nextTurn } from "./next-turn.js";
import { slice } from "./slice.js";

/** The part of an `AbortSignal` that is used, so that neither DOM nor Node types are needed. */
export interface AbortSignalLike {
  readonly aborted: boolean;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

/** What `runAsync` takes. */
export interface AsyncLimits extends Limits {
  /** Aborting ends the search as a limit does, with the reason `aborted` and the best so far. */
  signal?: AbortSignalLike | undefined;
  /** Milliseconds of work between turns of the event loop. Defaults to 10. */
  sliceMs?: number | undefined;
}

/** Refuses what is no signal, such as the controller that has one. */
export function checkSignal(signal: AbortSignalLike | undefined): AbortSignalLike | undefined {
  if (signal === undefined || typeof signal?.aborted === "boolean") return signal;
  throw badOption("signal", signal, "an AbortSignal, such as controller.signal");
}

/**
 * Runs a search in slices, with a turn of the event loop before each, so that the program stays responsive and the
 * search can be aborted. Its time is that on the wall clock.
 *
 * @example
 * ```ts
 * import { algorithms, runAsync } from "@puzzles/search";
 *
 * const endless = algorithms.iddfs({
 *   start: 0,
 *   isGoal: () => false,
 *   successors: (n) => [{ move: "on", state: n + 1 }],
 * });
 * const result = await runAsync(endless, { signal: AbortSignal.timeout(50) });
 * console.log(result.status, result.reason?.code); // => stopped aborted
 * ```
 */
export async function runAsync<S, M, Answer = SearchResult<S, M>>(
  search: Search<S, M, Answer>,
  limits: AsyncLimits = {},
): Promise<Answer> {
  const driver = createDriver(search, limits, [...LIMIT_NAMES, "signal", "sliceMs"]);
  try {
    const own: AsyncLimits = search.ownLimits ?? {};
    const sliceMs = numberOption("sliceMs", limits.sliceMs ?? own.sliceMs, 10);
    const signals = [limits.signal, own.signal].map(checkSignal);
    for (;;) {
      // Also before the first slice, or a chain of short searches would never let an event in.
      await nextTurn();
      if (signals.some((signal) => signal?.aborted)) driver.stopReason = abortedReason();
      const result = driver.advance(slice(driver, sliceMs));
      if (result) return result;
    }
  } finally {
    search.dispose?.();
  }
}
