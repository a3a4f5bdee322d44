import type { Budget } from "../search.js";
import type { Driver } from "./driver.js";

/** A unit of work is paused in its middle only once it has overrun the slice by this much. */
const OVERRUN_MS = 10;

/** In Cloudflare Workers the clock stands still during computation, so there a slice ends after this many units. */
const UNITS_WITHOUT_CLOCK = 100_000;

/** What a driver grants, but only for `ms`, and only while `hasRoom`. */
export function slice<S, M, Answer>(
  driver: Driver<S, M, Answer>,
  ms: number,
  hasRoom?: () => boolean,
): Budget {
  const start = driver.elapsedMs();
  const end = start + ms;
  let units = 0;
  const hasTime = (): boolean =>
    driver.ms < end && (units < UNITS_WITHOUT_CLOCK || driver.ms > start || ms === Infinity);
  return {
    // However short a slice is, it gets one unit, so that the search moves on.
    spend: () => driver.spend() && (units++ === 0 || hasTime()) && (!hasRoom || hasRoom()),
    isOverdue: () => driver.isOverdue(),
    mustPause: () => driver.hasStopped() || driver.ms > end + OVERRUN_MS,
  };
}
