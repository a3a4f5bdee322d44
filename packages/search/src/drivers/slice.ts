import type { Budget } from "../search.js";
import { now } from "./clock.js";
import type { Driver } from "./driver.js";

/** What a driver grants, but only for `ms`, and only while `hasRoom`. */
export function slice<S, M, Answer>(
  driver: Driver<S, M, Answer>,
  ms: number,
  hasRoom?: () => boolean,
): Budget {
  const end = now() - driver.began + ms;
  let isFirst = true;
  return {
    spend(): boolean {
      // However short a slice is, it gets one unit, so that the search moves on.
      const granted = driver.spend() && (isFirst || driver.ms < end) && (!hasRoom || hasRoom());
      isFirst = false;
      return granted;
    },
    isOverdue: () => driver.isOverdue(),
  };
}
