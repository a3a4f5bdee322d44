import { checkObject } from "@puzzles/kit";
import {
  checkChoice,
  checkHeuristicChoice,
  checkLimits,
  type Effort,
  efforts,
  type SolverLimits,
} from "@puzzles/kit/solving";
import { type AlgorithmName, algorithms, type Heuristic } from "@puzzles/search";
import type { Game } from "../game.js";
import { type HeuristicName, heuristics } from "./heuristics.js";
import { checkModes, type Modes, type ModesOption } from "./modes.js";

/** `"auto"`, the tuned solver, or a textbook method of `@puzzles/search`. */
export type Method = "auto" | Exclude<AlgorithmName, "bidirectional">;

/** Every method, `"auto"` first. A flood cannot be played backwards, so `bidirectional` is not among them. */
export const methods: readonly Method[] = [
  "auto",
  ...(Object.keys(algorithms).filter((name: string): boolean => name !== "bidirectional") as Method[]),
];

/** How to solve. */
export interface SolveOptions extends SolverLimits, ModesOption {
  /** Default: `"auto"`. */
  readonly method?: Method | undefined;
  /**
   * For the textbook methods: a name, or your own. Default: `"puchert"` in one mode with no jokers left, and
   * else `"spread"`; but `"none"` for `bfs`, `dfs`, `iddfs` and `ucs`.
   */
  readonly heuristic?: HeuristicName | Heuristic<Game> | undefined;
  /** For `"auto"`. Default: `"optimal"`. A hint has its own, a budget between `"quick"` and `"thorough"`. */
  readonly effort?: Effort | undefined;
}

/** Options that have been checked, with their defaults. */
export interface Settings extends Omit<SolveOptions, "effort"> {
  readonly method: Method;
  readonly modes: Modes;
  readonly effort: Effort | "hint";
  readonly memoryLimitMb: number;
}

/** Throws a PuzzleError that names the first bad option. */
export function checkOptions(options: SolveOptions, effort: Settings["effort"]): Settings {
  checkObject("options", options);
  checkLimits(options);
  checkHeuristicChoice(options.heuristic, Object.keys(heuristics));
  return {
    ...options,
    method: checkChoice("method", options.method ?? "auto", methods),
    modes: checkModes(options),
    effort: options.effort === undefined ? effort : checkChoice("effort", options.effort, efforts),
    memoryLimitMb: options.memoryLimitMb ?? (effort === "hint" ? 128 : 2048),
  };
}
