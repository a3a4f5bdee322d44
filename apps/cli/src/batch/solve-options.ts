import type { PuzzleSolver } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { advice } from "../arguments/nearest.js";
import { UsageError } from "../exit.js";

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

/** How hard a solver may work, for a solution or a hint. */
export function limitsOf({ effort, timeLimit, memoryLimit }: Flags): object {
  return { effort, timeLimitMs: timeLimit && timeLimit * 1000, memoryLimitMb: memoryLimit };
}

/** Turns flags into the solver's options. Throws for a name that the solver does not have. */
export function solveOptions(
  flags: Flags,
  { methods, heuristics }: PuzzleSolver,
): { method?: string; heuristic?: string } & Pick<Flags, "modes"> {
  return {
    ...limitsOf(flags),
    method: methodOf(flags.search_method, methods),
    heuristic: heuristicOf(flags.heuristic, Object.keys(heuristics)),
    modes: flags.modes,
  };
}
