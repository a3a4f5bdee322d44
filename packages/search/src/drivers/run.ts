import type { SearchResult } from "../result.js";
import type { Limits, Search } from "../search.js";
import { createDriver } from "./driver.js";

/**
 * Runs a search to its end or to a limit, and blocks until then. Where the search was given a limit too, the tighter
 * one holds.
 */
export function run<S, M, Answer = SearchResult<S, M>>(
  search: Search<S, M, Answer>,
  limits: Limits = {},
): Answer {
  const driver = createDriver(search, limits);
  try {
    for (;;) {
      const result = driver.advance(driver);
      if (result) return result;
    }
  } finally {
    search.dispose?.();
  }
}
