import type { Progress } from "@puzzles/search";
import * as v from "valibot";
import { checkField } from "../fields.js";

/** How hard `auto` tries. The first two are fixed budgets of work, so they repeat exactly. */
export type Effort = "quick" | "thorough" | "optimal";

/** The efforts, from least to most. */
export const efforts: readonly Effort[] = ["quick", "thorough", "optimal"];

/** What bounds a solver. At a limit it gives the best that it has. */
export interface SolverLimits {
  /** Default: no limit. */
  readonly timeLimitMs?: number | undefined;
  /** Roughly the most that the search may hold. Default: 2,048, and 128 for a hint. */
  readonly memoryLimitMb?: number | undefined;
  /** Default: no limit. */
  readonly maxExpanded?: number | undefined;
  /** The most states held at once. Default: what suits the method and `memoryLimitMb`. */
  readonly maxStored?: number | undefined;
  /** Called about ten times a second, and for each better solution. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

const LIMIT: v.GenericSchema<number> = v.pipe(v.number(), v.minValue(0));

/** Throws `invalid-<name>` for a limit that is not a number from 0. */
export function checkLimits(limits: SolverLimits): void {
  for (const name of ["timeLimitMs", "memoryLimitMb", "maxExpanded", "maxStored"] as const) {
    if (limits[name] !== undefined) checkField(name, limits[name], LIMIT, "a number from 0");
  }
}

/** Returns a value that is one of `names`, or throws `invalid-<field>` and lists them. */
export function checkChoice<Name extends string>(
  field: string,
  value: unknown,
  names: readonly Name[],
): Name {
  return checkField(field, value, v.picklist(names), `one of ${names.join(", ")}`);
}

/** Throws `invalid-heuristic` unless the option is absent, one of `names`, or the caller's own. */
export function checkHeuristicChoice(heuristic: unknown, names: readonly string[]): void {
  const isOwn = typeof heuristic === "function" || typeof Object(heuristic).estimate === "function";
  if (heuristic !== undefined && !isOwn) checkChoice("heuristic", heuristic, names);
}

/** Tells how much of a time limit is left, for a job of several parts. */
export function countdown(timeLimitMs: number = Infinity): () => number {
  const deadline = Date.now() + timeLimitMs;
  return (): number => Math.max(deadline - Date.now(), 0);
}
