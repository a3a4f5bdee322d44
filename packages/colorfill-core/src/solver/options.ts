import { checkGame, checkObject } from "@puzzles/kit";
import {
  checkChoice,
  checkLimits,
  checkMethod,
  type Effort,
  efforts,
  type MethodOptions,
  type OwnMethod,
  type SolverLimits,
} from "@puzzles/kit/solving";
import { type AlgorithmName, algorithms, type Heuristic } from "@puzzles/search";
import type { Game } from "../game.js";
import type { Modes } from "../move.js";
import { type HeuristicName, heuristics } from "./heuristics.js";
import { checkModes, type ModesOption } from "./modes.js";

/** `"auto"`, the tuned solver, or a textbook method of `@puzzles/search`. */
export type Method = "auto" | Exclude<AlgorithmName, "bidirectional">;

/** Every method, `"auto"` first. A flood cannot be played backwards, so `bidirectional` is not among them. */
export const methods: readonly Method[] = [
  "auto",
  ...(Object.keys(algorithms).filter((name: string): boolean => name !== "bidirectional") as Method[]),
];

/** How to solve. */
export interface SolveOptions extends SolverLimits, ModesOption, MethodOptions<Game> {
  /** A name, or any `Algorithm`. Default: `"auto"`. */
  readonly method?: Method | OwnMethod | undefined;
  /**
   * For any method but `"auto"`: a name, or your own. Default: `"puchert"` in one mode with no jokers left, and
   * else `"spread"`; but `"none"` for `bfs`, `dfs`, `iddfs` and `ucs`.
   */
  readonly heuristic?: HeuristicName | Heuristic<Game> | undefined;
  /** For `"auto"`. Default: `"optimal"`. A hint has its own, a budget between `"quick"` and `"thorough"`. */
  readonly effort?: Effort | undefined;
}

/** Options that have been checked, with their defaults. */
export interface Settings extends Omit<SolveOptions, "effort"> {
  readonly method: Method | OwnMethod;
  readonly modes: Modes;
  readonly effort: Effort | "hint";
  readonly memoryLimitMb: number;
}

/** Throws a PuzzleError that names the first bad argument. */
export function checkOptions(game: Game, options: SolveOptions, effort: Settings["effort"]): Settings {
  checkGame(game, "colors");
  checkObject("options", options);
  checkLimits(options);
  return {
    ...options,
    method: checkMethod(options, methods, Object.keys(heuristics)),
    modes: checkModes(game, options),
    effort: options.effort === undefined ? effort : checkChoice("effort", options.effort, efforts),
    memoryLimitMb: options.memoryLimitMb ?? (effort === "hint" ? 128 : 2048),
  };
}

/** For the functions that always use `auto`. Any other option of theirs is not one of `solve`. */
export function checkAutoOptions(
  game: Game,
  options: SolverLimits & Pick<SolveOptions, "effort">,
  modes?: Modes,
): Settings {
  const { timeLimitMs, memoryLimitMb, maxExpanded, maxStored, onProgress, effort } = options;
  return checkOptions(
    game,
    { timeLimitMs, memoryLimitMb, maxExpanded, maxStored, onProgress, effort, modes },
    "thorough",
  );
}
