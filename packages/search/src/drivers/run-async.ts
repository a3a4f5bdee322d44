import { numberOption } from "../internal/options.js";
import { abortedReason } from "../internal/reasons.js";
import type { SearchResult } from "../result.js";
import type { Limits, Search } from "../search.js";
import { Driver } from "./driver.js";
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

/** Runs a search in slices, with a turn of the event loop before each. Its time is that on the wall clock. */
export async function runAsync<S, M, Answer = SearchResult<S, M>>(
  search: Search<S, M, Answer>,
  limits: AsyncLimits = {},
): Promise<Answer> {
  try {
    const own: AsyncLimits = search.ownLimits ?? {};
    const sliceMs = numberOption("sliceMs", limits.sliceMs ?? own.sliceMs, 10);
    const driver = new Driver(search, limits);
    for (;;) {
      // Also before the first slice, or a chain of short searches would never let an event in.
      await nextTurn();
      if (limits.signal?.aborted || own.signal?.aborted) driver.halt = abortedReason();
      const result = driver.advance(slice(driver, sliceMs));
      if (result) return result;
    }
  } finally {
    search.dispose?.();
  }
}
