const UNKNOWN: string = "–";

/** A count, or a mean of counts. */
export function formatCount(count: number | null | undefined): string {
  return count?.toLocaleString("en", { maximumFractionDigits: count < 1000 ? 1 : 0 }) ?? UNKNOWN;
}

export function formatTime(ms: number | null | undefined): string {
  if (ms == null) return UNKNOWN;
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}
