import type { AlgorithmName } from "@puzzles/search";
import type { CompareOptions } from "../comparing/types.js";
import type { Seed } from "../random.js";
import { Remote, type SolverOptions } from "../remote/remote.js";
import { serveSolver } from "../remote/serve.js";
import { checkOwnGame } from "../rules.js";
import type { Settings, SettingValues } from "../settings/table.js";
import type { Abortable } from "../solving/job.js";
import type { MethodOptions, OwnHeuristic, OwnMethod } from "../solving/method.js";
import type { SolverLimits } from "../solving/options.js";
import type { TargetParOption } from "../solving/target-par.js";
import type { PuzzleWorker } from "./contract.js";
import { type DefinedGame, rulesOf } from "./defined-rules.js";
import { solverOf } from "./defined-solver.js";
import { type AnyDefinition, checkDefinition, type PuzzleDefinition } from "./definition.js";
import { createPuzzle, type Puzzle } from "./puzzle.js";

/** How to start a game of your own puzzle: any of its settings, and these. */
export type DefinedGameOptions<State, Values> = {
  readonly [Name in keyof Values]?: Values[Name] | undefined;
} & {
  /** With the settings, it fixes the first state. Default: a random one. */
  readonly seed?: Seed | undefined;
  /** The first state. Default: one is dealt. */
  readonly state?: State | undefined;
  /** The most moves that may be played. `deal` raises it to par if it is lower. Default: `null`, for no limit. */
  readonly allowance?: number | null | undefined;
  /** The fewest moves that are known to win. Default: none. */
  readonly par?: number | undefined;
};

/** How to solve a game of your own puzzle. */
export interface DefinedSolveOptions<State, Values, HeuristicName>
  extends SolverLimits,
    MethodOptions<State>,
    Abortable {
  /**
   * An algorithm of `@puzzles/search` by name, or your own. Default: `"astar"` if a `heuristic` is given, and else
   * `"auto"`, which finds the fewest moves.
   */
  readonly method?: "auto" | Exclude<AlgorithmName, "bidirectional"> | OwnMethod | undefined;
  /** One of the puzzle's by name, or your own. Default: its first for a method that a heuristic guides, else none. */
  readonly heuristic?: HeuristicName | "none" | OwnHeuristic<DefinedGame<State, Values>, State> | undefined;
}

/** The options that the functions of your own puzzle take. */
export interface DefinedOptionTypes<State, Values, HeuristicName> {
  readonly game: DefinedGameOptions<State, Values>;
  readonly deal: this["game"] & SolverLimits & TargetParOption & Abortable;
  readonly solve: DefinedSolveOptions<State, Values, HeuristicName>;
  /** `plan` is the rest of the last hint's plan. If it still wins, the new plan is no longer. */
  readonly hint: this["solve"] & { readonly plan?: readonly string[] | undefined };
  readonly compare: CompareOptions<
    DefinedGame<State, Values>,
    DefinedGameOptions<State, Values> & TargetParOption,
    DefinedSolveOptions<State, Values, HeuristicName>
  >;
}

/** What {@link definePuzzle} gives. */
export interface DefinedPuzzle<State, Values, HeuristicName>
  extends Puzzle<DefinedGame<State, Values>, DefinedOptionTypes<State, Values, HeuristicName>> {
  /** The game as lines of text. */
  draw(game: DefinedGame<State, Values>): string[];
  /** Makes a solver that works in the `worker` that you start. That worker's file calls {@link DefinedPuzzle.serve}. */
  createSolver(options?: SolverOptions): PuzzleWorker<DefinedGame<State, Values>>;
  /** Makes the worker that calls it answer {@link DefinedPuzzle.createSolver}. */
  serve(): void;
}

/**
 * Makes a whole puzzle out of its rules: games, sessions with undo and hints, saves, a solver, deals to a par,
 * experiments and a worker. The types of its state and its settings are inferred.
 * @throws PuzzleError for a slip in the definition.
 * @example
 * ```ts
 * import { definePuzzle } from "@puzzles/kit";
 *
 * const countdown = definePuzzle({
 *   name: "countdown",
 *   deal: (_settings, random) => 10 + random(90),
 *   moves: (n) => (n % 2 === 0 ? ["halve", "subtract"] : ["subtract"]),
 *   play: (n, move) => (move === "halve" ? n / 2 : n - 1),
 *   isWon: (n) => n === 0,
 * });
 *
 * const hint = await countdown.hint(countdown.createGame({ state: 12 }));
 * console.log(hint.move, hint.remaining); // => halve 5
 * ```
 */
export function definePuzzle<
  State,
  const Table extends Settings = Record<never, never>,
  HeuristicName extends string = never,
>(
  definition: PuzzleDefinition<State, Table, HeuristicName>,
): DefinedPuzzle<State, SettingValues<Table>, HeuristicName> {
  // Past this point the state is opaque: it only travels between the definition's own functions.
  const opaque = definition as unknown as AnyDefinition;
  checkDefinition(opaque);
  const rules = rulesOf(opaque);
  const puzzle = createPuzzle<DefinedGame>({
    ...rules,
    title: opaque.title ?? opaque.name,
    solverSettings: {},
    // Not a dynamic import, which some bundlers refuse in a worker.
    loadSolver: async () => solverOf(opaque, rules),
    draw(game) {
      const { state, setup } = checkOwnGame(rules, game);
      return [opaque.draw?.(state, setup) ?? JSON.stringify(state)].flat().join("\n").split("\n");
    },
  });
  // These are not in `createPuzzle`, which would bring a worker's connection into the bundle of every core's session.
  return Object.assign(puzzle, {
    createSolver: (options: SolverOptions = {}): Remote => new Remote(puzzle.loadSolver, options),
    serve: (): void => serveSolver(puzzle.loadSolver),
  }) as unknown as DefinedPuzzle<State, SettingValues<Table>, HeuristicName>;
}
