import { checkGame, pick } from "@puzzles/kit/internal";
import {
  checkSolveOptions,
  type Effort,
  LIMIT_NAMES,
  type MethodOptions,
  type OwnHeuristic,
  type OwnMethod,
  type SolverLimits,
} from "@puzzles/kit/solving";
import { type AlgorithmName, algorithms } from "@puzzles/search";
import type { Game } from "../game.js";
import type { Modes } from "../move.js";
import { solverSettings } from "../settings.js";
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
  readonly heuristic?: HeuristicName | OwnHeuristic<Game, Game> | undefined;
  /**
   * For `"auto"`. By default `solve` looks for a proof, but stops after a fixed budget of work, some ten to
   * twenty seconds, unless a time or node limit is given. A hint has a budget between `"quick"` and `"thorough"`.
   */
  readonly effort?: Effort | undefined;
}

/** Options that have been checked, with their defaults. */
export interface Settings extends Omit<SolveOptions, "effort"> {
  readonly method: Method | OwnMethod;
  readonly methodOptions: MethodOptions<Game>;
  readonly modes: Modes;
  readonly effort: Effort | "hint";
  readonly memoryLimitMb: number;
  /** For `auto`: a limit on its work, whatever the effort. */
  readonly maxWork?: number;
  /** The result is a dealt par, which must stay what it is for the seeds in stored links. */
  readonly isForPar?: boolean;
}

/** Throws a PuzzleError that names the first bad argument. */
export function checkOptions(game: Game, options: SolveOptions, effort: Settings["effort"]): Settings {
  checkGame(game, "board", "colors");
  return Object.assign(
    {},
    options,
    checkSolveOptions<Method, Game>(options, { methods, heuristics, settings: solverSettings }),
    {
      modes: checkModes(game, options),
      effort: options.effort ?? effort,
      memoryLimitMb: options.memoryLimitMb ?? (effort === "hint" ? 128 : 2048),
    },
  );
}

/** For the functions that always use `auto`. They check the names of their options themselves. */
export function checkAutoOptions(
  game: Game,
  options: SolverLimits & Pick<SolveOptions, "effort">,
  modes?: Modes,
): Settings {
  return checkOptions(game, { ...pick(options, [...LIMIT_NAMES, "effort"]), modes }, "thorough");
}
