import type { Flags } from "../arguments/flags.js";
import { advice } from "../arguments/nearest.js";
import { UsageError } from "../exit.js";
import type { AnyGame, SolveOptions, Solver } from "../games/puzzle.js";

function choose(flag: string, typed: string, name: string, names: readonly string[]): string {
  if (names.includes(name)) return name;
  throw new UsageError(`${flag} has no "${typed}". ${advice(name, names)}`);
}

function methodOf(typed: string | undefined, names: readonly string[]): string | undefined {
  return typed === undefined
    ? undefined
    : choose("--search_method", typed, typed.toLowerCase().replace("*", "star").replace(/[-_ ]/g, ""), names);
}

/** The original game's `--heuristic` took `true` and `null`. */
function heuristicOf(typed: string | undefined, names: readonly string[]): string | undefined {
  const name = typed?.toLowerCase().replaceAll("_", "-") ?? "true";
  if (name === "true") return undefined;
  return name === "null" || name === "false" ? "none" : choose("--heuristic", typed!, name, names);
}

/** Turns flags into the solver's options. Throws for a name that the solver does not have. */
export function solveOptions(flags: Flags, { methods, heuristics }: Solver<AnyGame>): SolveOptions {
  return {
    method: methodOf(flags.search_method, methods),
    heuristic: heuristicOf(flags.heuristic, Object.keys(heuristics)),
    effort: flags.effort,
    modes: flags.modes,
    timeLimitMs: flags.timeLimit === undefined ? undefined : flags.timeLimit * 1000,
    memoryLimitMb: flags.memoryLimit,
  };
}
