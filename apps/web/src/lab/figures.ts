const WHOLE: Intl.NumberFormat = new Intl.NumberFormat("en");
const UNKNOWN: string = "–";

export function formatCount(count: number | undefined): string {
  return count === undefined ? UNKNOWN : WHOLE.format(count);
}

export function formatTime(ms: number | undefined): string {
  if (ms === undefined) return UNKNOWN;
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}
