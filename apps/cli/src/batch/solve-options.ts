import type { PuzzleSolver } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { advice } from "../arguments/nearest.js";
import { UsageError } from "../exit.js";
import { note } from "../terminal/output.js";
import { isModule, loadHeuristic } from "./own-heuristic.js";

/** The solver's options, of which the command reads these itself. */
export interface SolveOptions extends Pick<Flags, "modes" | "weight" | "width"> {
  readonly method?: string;
  /** A name, or the path of a module. */
  readonly heuristic?: string;
}

function choose(flag: string, typed: string, name: string, names: readonly string[]): string {
  if (names.includes(name)) return name;
  throw new UsageError(`${flag} has no "${typed}". ${advice(name, names)}`);
}

export function methodOf(typed: string, { methods }: PuzzleSolver): string {
  return choose(
    "--search_method",
    typed,
    typed.toLowerCase().replace("*", "star").replace(/[-_ ]/g, ""),
    methods,
  );
}

/** Gives undefined for the default. The original game's `--heuristic` took `true` and `null`. */
export async function heuristicOf(typed: string, { heuristics }: PuzzleSolver): Promise<string | undefined> {
  const name = typed.toLowerCase().replaceAll("_", "-");
  // Loaded now, so that a bad module is reported once and not for each board.
  if (isModule(typed)) return loadHeuristic(typed).then(() => typed);
  if (name === "true") return undefined;
  return name === "null" || name === "false"
    ? "none"
    : choose("--heuristic", typed, name, Object.keys(heuristics));
}

/** For a run of `auto`: names the flags that it does not use. */
export function noteUnused(flags: Partial<Record<keyof Flags, unknown>>): void {
  const given = (["heuristic", "weight", "width", "trace"] as const).filter(
    (name) => flags[name] !== undefined && flags[name] !== "true",
  );
  if (given.length > 0)
    note(
      `the method is auto, which does not use --${given.join(" or --")}; choose another with --search_method`,
    );
}

/** How hard a solver may work, for a solution or a hint. */
export function limitsOf({ effort, timeLimit, memoryLimit, maxExpanded }: Flags): object {
  return { effort, timeLimitMs: timeLimit && timeLimit * 1000, memoryLimitMb: memoryLimit, maxExpanded };
}

/** Turns flags into the solver's options. Throws for a name that the solver does not have, or a bad module. */
export async function solveOptions(flags: Flags, solver: PuzzleSolver): Promise<SolveOptions> {
  const { search_method = "auto", heuristic = "true", modes, weight, width } = flags;
  return {
    ...limitsOf(flags),
    method: methodOf(search_method, solver),
    heuristic: await heuristicOf(heuristic, solver),
    modes,
    weight,
    width,
  };
}
