import type { SearchResult } from "../result.js";
import type { Limits, Search } from "../search.js";
import { Driver } from "./driver.js";

/** Runs a search to its end or to a limit, and blocks until then. */
export function run<S, M, Answer = SearchResult<S, M>>(
  search: Search<S, M, Answer>,
  limits: Limits = {},
): Answer {
  try {
    const driver = new Driver(search, limits);
    for (;;) {
      const result = driver.advance(driver);
      if (result) return result;
    }
  } finally {
    search.dispose?.();
  }
}
