import type { PuzzleSolver } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { advice, findName } from "../arguments/values.js";
import { UsageError } from "../exit.js";
import { isModule, loadHeuristic } from "../modules.js";

/** The solver's options, of which the command reads these itself. */
export interface SolveOptions {
  readonly method: string | undefined;
  /** A name, or the path of a module. */
  readonly heuristic: string | undefined;
  readonly [other: string]: unknown;
}

function choose(flag: string, typed: string, names: readonly string[]): string {
  const name = findName(typed.replace("*", "star"), names);
  if (name !== undefined) return name;
  throw new UsageError(`${flag} has no "${typed}". ${advice(typed, names)}`);
}

export function methodOf(typed: string, { methods }: PuzzleSolver): string {
  return choose("--search_method", typed, methods);
}

/** Gives undefined for the default. The original game's `--heuristic` took `true` and `null`. */
export async function heuristicOf(typed: string, { heuristics }: PuzzleSolver): Promise<string | undefined> {
  // Loaded now, so that a bad module is reported once and not for each board.
  if (isModule(typed)) return loadHeuristic(typed).then(() => typed);
  if (/^true$/i.test(typed)) return undefined;
  return /^(?:null|false)$/i.test(typed) ? "none" : choose("--heuristic", typed, Object.keys(heuristics));
}

/** How long a solver may work, and in how much memory. */
export function limitsOf(flags: Pick<Flags, "timeLimit" | "memoryLimit" | "maxExpanded">): object {
  const { timeLimit, memoryLimit, maxExpanded } = flags;
  return { timeLimitMs: timeLimit && timeLimit * 1000, memoryLimitMb: memoryLimit, maxExpanded };
}

/** Turns flags into the solver's options. Throws for a name that the solver does not have, or a bad module. */
export async function solveOptions(flags: Flags, solver: PuzzleSolver): Promise<SolveOptions> {
  const { search_method, heuristic = "true", weight, width } = flags;
  return {
    ...limitsOf(flags),
    ...flags.solverSettings,
    method: search_method === undefined ? undefined : methodOf(search_method, solver),
    heuristic: await heuristicOf(heuristic, solver),
    weight,
    width,
  };
}
