import { SearchError } from "../error.js";

export const DEFAULT_MAX_STORED = 2_000_000;

/** The names in `Limits`. */
export const LIMIT_NAMES: readonly string[] = [
  "timeLimitMs",
  "maxExpanded",
  "maxStored",
  "onProgress",
  "progressIntervalMs",
];

/** A known name is suggested if at least this share of the two names' letter pairs is common to both. */
const LEAST_LIKENESS = 0.35;

/** Refuses what is not a plain object of options, and any option that has a value and is not `known`. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  const kind = kindOf(options);
  if (kind !== "Object") {
    throw new SearchError("invalid-options", { kind }, `The options must be an object. Got: ${kind}.`);
  }
  const option = Object.entries(options as object).find(
    ([name, value]) => value !== undefined && !known.includes(name),
  )?.[0];
  if (option === undefined) return;
  const [closest] = [...known].sort((a, b) => likeness(b, option) - likeness(a, option));
  const suggestion = closest && likeness(closest, option) >= LEAST_LIKENESS ? closest : undefined;
  const advice = suggestion ? `Did you mean "${suggestion}"?` : `The options are: ${known.join(", ")}.`;
  throw new SearchError("unknown-option", { option, suggestion }, `Unknown option "${option}". ${advice}`);
}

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
  throw badOption(name, value, `a number from ${min} to ${max}`);
}

/** Checks an option that may be left out, and is otherwise of the given type. */
export function typedOption<T>(name: string, value: T, type: "function" | "boolean"): T {
  if (value === undefined || typeof value === type) return value;
  throw badOption(name, value, `a ${type}`);
}

export function badOption(name: string, value: unknown, expected: string): SearchError {
  return new SearchError("bad-option", { name, value }, `${name} is ${show(value)}. Make it ${expected}.`);
}

/** A value for a message: a string in quotes, so that "5" differs from 5, and an object by its kind. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  return Object(value) === value ? `of type ${kindOf(value)}` : String(value);
}

/** Such as "Object", "Array", "Promise" or "AsyncFunction". */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** Dice's coefficient. */
function likeness(name: string, other: string): number {
  const [pairs, otherPairs] = [name, other].map((word) =>
    Array.from(` ${word}`, (_, at) => ` ${word} `.toLowerCase().slice(at, at + 2)),
  ) as [string[], string[]];
  return (2 * pairs.filter((pair) => otherPairs.includes(pair)).length) / (pairs.length + otherPairs.length);
}
