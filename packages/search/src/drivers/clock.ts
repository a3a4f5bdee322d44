declare const performance: { now(): number } | undefined;

/** Milliseconds since some moment, from the finest clock that the platform has. */
export function now(): number {
  return (typeof performance === "undefined" ? Date : performance).now();
}
