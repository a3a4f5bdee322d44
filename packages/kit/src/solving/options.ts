import type { Progress } from "@puzzles/search";
import * as v from "valibot";
import { checkField, type Options } from "../fields.js";
import { checkValues } from "../settings/check.js";
import type { Settings } from "../settings/table.js";

/** What bounds a solver. At a limit it gives the best that it has. */
export interface SolverLimits {
  /** Default: no limit. */
  readonly timeLimitMs?: number | undefined;
  /** Roughly the most that the search may hold. Default: 2,048, and 128 for a hint. */
  readonly memoryLimitMb?: number | undefined;
  /** The most states to expand. Default: no limit. */
  readonly maxExpanded?: number | undefined;
  /** The most states held at once. Default: what suits the method and `memoryLimitMb`. */
  readonly maxStored?: number | undefined;
  /** Called every `progressIntervalMs`, and for each better solution. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Default: 100. */
  readonly progressIntervalMs?: number | undefined;
}

/** The {@link SolverLimits} that are numbers. */
const LIMITS: Settings = {
  timeLimitMs: { type: "number", min: 0 },
  memoryLimitMb: { type: "number", min: 0 },
  maxExpanded: { type: "number", min: 0 },
  maxStored: { type: "number", min: 0 },
  progressIntervalMs: { type: "number", min: 0 },
};

export const CALLBACK: v.GenericSchema<unknown> = v.optional(v.function());
const SIGNAL: v.GenericSchema<unknown> = v.nullish(
  v.custom((value: unknown): boolean => typeof Object(value).aborted === "boolean"),
);

/** The names of the options that every function of a solver takes. */
export const LIMIT_NAMES: readonly string[] = [
  "timeLimitMs",
  "memoryLimitMb",
  "maxExpanded",
  "maxStored",
  "onProgress",
  "progressIntervalMs",
  "signal",
];

/** Checks the values of the options in {@link LIMIT_NAMES}, and lets any others through. */
export function checkLimits(given: Options): void {
  checkValues(given, LIMITS);
  checkField("onProgress", given.onProgress, CALLBACK, "a function");
  checkField("signal", given.signal, SIGNAL, "an AbortSignal, such as controller.signal");
}

/** Returns a value that is one of `names`, or throws `invalid-<field>` and lists them. */
export function checkChoice<Name extends string>(
  field: string,
  value: unknown,
  names: readonly Name[],
): Name {
  if (names.includes(value as Name)) return value as Name;
  return checkField(field, value, v.picklist(names), `one of ${names.join(", ")}`);
}

/** Tells how much of a time limit is left, for a job of several parts. */
export function countdown(timeLimitMs: number = Infinity): () => number {
  const deadline = Date.now() + timeLimitMs;
  return (): number => Math.max(deadline - Date.now(), 0);
}
