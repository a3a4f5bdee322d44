import * as v from "valibot";
import type { Comparison, Experiment } from "../comparing/types.js";
import { createEngine, type Engine } from "../engine.js";
import { checkField, omit } from "../fields.js";
import type { AnyGame } from "../rules.js";
import { checkDealOptions, openGame } from "../session/opening.js";
import { Session, type Source } from "../session/session.js";
import type { SessionOptions, SessionSolver } from "../session/types.js";
import { readSettings } from "../settings/check.js";
import type { Hint } from "../solving/hint.js";
import type { Contract, Loaders, PuzzleResult } from "./contract.js";

// A registered symbol is the same in every copy of this module.
const BRAND: symbol = /* @__PURE__ */ Symbol.for("@puzzles/Puzzle");

/** The types of the options that one puzzle's functions take. */
export interface OptionTypes<G> {
  readonly game: object;
  readonly deal: object;
  readonly solve: object;
  readonly hint: object;
  readonly compare: Experiment<G>;
}

type Described = "name" | "title" | "settings" | "solverSettings" | "setupKeys" | "loadSolver" | "draw";

/** A puzzle with all that can be done with it. With its default arguments, this is the type of every puzzle. */
export interface Puzzle<G extends AnyGame = AnyGame, Takes extends OptionTypes<G> = OptionTypes<G>>
  extends Engine<G, Takes["game"]>,
    Pick<Contract<G>, Described>,
    Loaders<G> {
  /**
   * Turns settings, given as text or as values, into the options of `deal` or of a session.
   * @throws PuzzleError for a name that is no setting. A bad value is refused when the game is dealt.
   */
  readSettings(given: object): Takes["deal"];
  /** Starts a game with a history, a clock and hints: from the options of `deal`, a game, or a save. */
  createSession(
    from?: Source<G, Takes["deal"]>,
    options?: SessionOptions<SessionSolver<G>>,
  ): Session<G, Takes["deal"], Takes["hint"]>;
  /** Finds moves that win from the game's position. It plans past the move limit. */
  solve(game: G, options?: Takes["solve"]): Promise<PuzzleResult<G>>;
  /** Finds the next move, with the plan that it belongs to. */
  hint(game: G, options?: Takes["hint"]): Promise<Hint>;
  /** Deals a game that can be won, with the length of its shortest known solution as `setup.par`. */
  deal(options?: Takes["deal"]): Promise<G>;
  /** Deals the game that a session has once it is `ready`. Unlike a session, it takes a `targetPar`. */
  dealFitted(options?: Takes["deal"], solver?: SessionSolver<G>): Promise<G>;
  /** Solves a series of boards by several methods and heuristics, and gives a table of the runs. */
  compare(experiment?: Takes["compare"]): Promise<Comparison>;
}

/** Gives a contract all its functions. They load the solver when it is first needed. */
export function createPuzzle<G extends AnyGame, Takes extends OptionTypes<G> = OptionTypes<G>>(
  contract: Contract<G>,
  loaders?: Loaders<G>,
): Puzzle<G, Takes> {
  const { name, title, settings, solverSettings, setupKeys, loadSolver, draw } = contract;
  const puzzle: Puzzle<G, Takes> = {
    ...{ name, title, settings, solverSettings, setupKeys, loadSolver, draw },
    ...loaders,
    ...createEngine(contract),
    readSettings: (given) => readPuzzleSettings(contract, given),
    createSession: (from = {}, options = {}) => new Session(contract, from, options),
    solve: async (game, options) => (await loadSolver()).solveAsync(game, options),
    hint: async (game, options) => (await loadSolver()).hintAsync(game, options),
    deal: async (options) => (await loadSolver()).dealAsync(options),
    dealFitted: (options = {}, solver = puzzle) => dealFitted(contract, options, solver),
    compare: async (experiment) => (await loadSolver()).compare(experiment),
  };
  return Object.assign(puzzle, { [BRAND]: true });
}

/** Whether a value is a {@link Puzzle}, even one that another copy of this package made. */
export function isPuzzle(value: unknown): value is Puzzle {
  return BRAND in Object(value);
}

/** As {@link Puzzle.readSettings}. */
export function readPuzzleSettings<G extends AnyGame>(contract: Contract<G>, given: object): object {
  const options = readSettings(contract.settings, given);
  return contract.resolveSettings?.(options) ?? options;
}

async function dealFitted<G extends AnyGame>(
  contract: Contract<G>,
  given: object,
  solver: SessionSolver<G>,
): Promise<G> {
  const options = checkDealOptions(contract, given);
  checkField("solver", solver, v.object({ deal: v.function() }), "what createSolver() gives");
  if (options.targetPar == null) {
    const session = new Session(contract, options, { solver });
    await session.ready;
    return session.getSnapshot().game;
  }
  // Where a session knows the limit without a solver, `deal` is held to that limit.
  const { allowance } = openGame(contract, omit(options, ["targetPar"])).history.game.setup;
  return solver.deal({ ...options, ...(allowance && { allowance }) });
}
