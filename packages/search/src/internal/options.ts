import { SearchError } from "../error.js";

export const DEFAULT_MAX_STORED = 2_000_000;

/** Checks a numeric option, and gives `fallback` where it was left out. */
export function numberOption(
  name: string,
  value: number | undefined,
  fallback: number = Infinity,
  min: number = 0,
  max: number = Infinity,
): number {
  if (value === undefined) return fallback;
  if (typeof value === "number" && value >= min && value <= max) return value;
  throw new SearchError(
    "bad-option",
    { name, value },
    `${name} is ${value}. Make it a number from ${min} to ${max}.`,
  );
}
