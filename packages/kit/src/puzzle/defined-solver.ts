import {
  type AlgorithmName,
  algorithms,
  guidedAlgorithms,
  type Heuristic,
  type Problem,
  type SearchResult,
  stableKey,
} from "@puzzles/search";
import { compare } from "../comparing/compare.js";
import { createEngine } from "../engine.js";
import { checkObject, type Options, pick } from "../fields.js";
import { checkMoves } from "../moves.js";
import { checkSeed } from "../random.js";
import { checkOwnGame, type Rules } from "../rules.js";
import { checkDealOptions } from "../session/opening.js";
import { type Hint, toHint } from "../solving/hint.js";
import { drive, type Job, runJobAsync } from "../solving/job.js";
import {
  checkSolveOptions,
  chooseHeuristic,
  createHeuristic,
  describeMethod,
  type MethodOptions,
  type OwnHeuristic,
  type OwnMethod,
  roundUp,
  startSearch,
} from "../solving/method.js";
import { countdown, LIMIT_NAMES, type SolverLimits } from "../solving/options.js";
import { boundsOf, mapResult, winnableOf } from "../solving/result.js";
import { haltOf } from "../solving/steps.js";
import { dealToPar, MAX_TRIALS, trialSeed, unsolvedError } from "../solving/target-par.js";
import type { PuzzleResult, PuzzleSolver } from "./contract.js";
import { type DefinedGame, gameAt, isWon, movesOf } from "./defined-rules.js";
import type { AnyDefinition, HeuristicDefinition } from "./definition.js";
import { freezeState } from "./state.js";

type Method = "auto" | AlgorithmName;
type Found = SearchResult<unknown, string>;
type Chosen = string | OwnHeuristic<DefinedGame, unknown>;
type SolveOptions = SolverLimits & { readonly method?: unknown; readonly heuristic?: Chosen };

/** The rules say how to go forward only, so `bidirectional` is not among them. */
const METHODS = ["auto", ...Object.keys(algorithms).filter((name) => name !== "bidirectional")] as Method[];
const NONE: HeuristicDefinition<unknown, unknown> = {
  estimate: () => 0,
  admissible: true,
  description: "Always 0.",
};

/** The JavaScript heap is smaller than most limits, and running out of it cannot be caught. */
const MAX_HEAP_MB: number = 1024;
const HINT_MEMORY_MB: number = 128;
/** A stored state takes a node, and for each character of its JSON a part of its key and of its own value. */
const BYTES_PER_NODE: number = 250;
const BYTES_PER_CHARACTER: number = 8;
/** A `play` that changes its argument would spoil a proof. It shows early, and checking every state would be slow. */
const CHECKED_STATES: number = 500;

/** The solver of a puzzle that has only its rules: the algorithms of `@puzzles/search`, on its states. */
export function solverOf(definition: AnyDefinition, rules: Rules<DefinedGame>): PuzzleSolver<DefinedGame> {
  const solver = new DefinedSolver(definition, rules);
  const solve = (game: DefinedGame, options: object = {}): Promise<PuzzleResult<DefinedGame>> =>
    runJobAsync(solver.solve(game, options), options);
  const deal = (options: object = {}): Promise<DefinedGame> => runJobAsync(solver.deal(options), options);
  const { createGame } = createEngine(rules);
  return {
    methods: METHODS,
    heuristics: solver.heuristics,
    solveAsync: solve,
    hintAsync: (game, options = {}) => runJobAsync(solver.hint(game, options), options),
    dealAsync: deal,
    compare: (experiment) => compare({ settings: rules.settings, createGame, deal, solve }, experiment),
  };
}

class DefinedSolver {
  readonly heuristics: NonNullable<AnyDefinition["heuristics"]>;
  readonly #definition: AnyDefinition;
  readonly #rules: Rules<DefinedGame>;
  /** The name of the default heuristic. */
  readonly #first: string;

  constructor(definition: AnyDefinition, rules: Rules<DefinedGame>) {
    this.heuristics = { ...definition.heuristics, none: NONE };
    this.#definition = definition;
    this.#rules = rules;
    this.#first = Object.keys(this.heuristics)[0]!;
  }

  *solve(game: DefinedGame, options: SolveOptions): Job<PuzzleResult<DefinedGame>> {
    checkOwnGame(this.#rules, game);
    const checked = checkSolveOptions(options, {
      methods: METHODS,
      heuristics: this.heuristics,
      settings: {},
    });
    const method = options.method === undefined && options.heuristic ? "astar" : checked.method;
    const heuristic = chooseHeuristic(method, options.heuristic, (name: string): string =>
      guidedAlgorithms.includes(name as AlgorithmName) ? this.#first : "none",
    );
    const found = yield* method === "auto"
      ? this.#findShortest(game, checked.methodOptions, options)
      : this.#search(game, method, heuristic, checked.methodOptions, options);
    const unlimited = { ...game.setup, allowance: null };
    const result = mapResult(found, ({ moves, state }) => ({
      moves,
      state: gameAt(this.#definition, unlimited, state, game.moveCount + moves.length),
    }));
    return { ...result, ...describeMethod(method, heuristic), winnable: winnableOf(game, boundsOf(found)) };
  }

  *hint(game: DefinedGame, options: object): Job<Hint> {
    const { plan = [], memoryLimitMb = HINT_MEMORY_MB, ...rest } = checkObject("options", options);
    const found = yield* this.solve(game, { ...rest, memoryLimitMb: memoryLimitMb as number });
    return toHint(game, found, this.#winningPart(game, checkMoves("plan", plan)));
  }

  *deal(given: object): Job<DefinedGame> {
    const options = checkDealOptions({ ...this.#rules, solverSettings: {} }, given);
    const game = yield* options.targetPar == null ? this.#dealWinnable(options) : this.#dealToPar(options);
    const { allowance, par } = game.setup;
    return { ...game, setup: { ...game.setup, allowance: allowance && Math.max(allowance, par!) } };
  }

  /** A definition may deal states that cannot be won. Those are passed over, unless the caller gave the state. */
  *#dealWinnable(options: Options & SolverLimits): Job<DefinedGame> {
    const first = checkSeed(options.seed);
    const timeLeft = countdown(options.timeLimitMs);
    for (let index = 0; ; index++) {
      const game = this.#rules.start({ ...options, seed: trialSeed(first, index) });
      const result = yield* this.#findShortest(game, {}, { ...options, timeLimitMs: timeLeft() });
      if (result.status === "solved") return { ...game, setup: { ...game.setup, par: result.cost } };
      const isLast = options.state !== undefined || index + 1 === MAX_TRIALS;
      if (result.status === "stopped" || isLast || (yield* haltOf(timeLeft()))) throw unsolvedError(result);
    }
  }

  #dealToPar(options: Options): Job<DefinedGame> {
    const solver = this;
    return dealToPar(options, function* ({ seed, targetPar, limits }) {
      const game = solver.#rules.start({ ...options, seed, par: targetPar });
      // A search that has passed the target has ruled the board out, however much longer its solution is.
      const result = yield* solver.#prove(
        game,
        { maxCost: targetPar },
        { ...pick(options, LIMIT_NAMES), ...limits },
      );
      return { game, result };
    });
  }

  /** If the proof does not fit in memory, a greedy search may still find some way to win. */
  *#findShortest(game: DefinedGame, options: MethodOptions<unknown>, limits: SolverLimits): Job<Found> {
    const timeLeft = countdown(limits.timeLimitMs);
    const proof = yield* this.#prove(game, options, limits);
    if (proof.status !== "stopped" || proof.reason.code !== "storage-limit" || this.#first === "none")
      return proof;
    const { expanded, generated, ms } = proof.stats;
    const maxExpanded = Math.max((limits.maxExpanded ?? Infinity) - expanded, 0);
    const rest = { ...limits, timeLimitMs: timeLeft(), maxExpanded };
    const greedy = yield* this.#search(game, "greedy", this.#first, options, rest);
    const stats = {
      ...proof.stats,
      expanded: expanded + greedy.stats.expanded,
      generated: generated + greedy.stats.generated,
      ms: ms + greedy.stats.ms,
    };
    if (greedy.status !== "solved") return { ...proof, stats };
    const { lowerBound, reason } = proof;
    return { ...greedy, optimal: greedy.cost <= lowerBound, lowerBound, reason, stats };
  }

  /** A* with the first admissible heuristic, or else breadth-first search. Both find the fewest moves. */
  #prove(game: DefinedGame, options: MethodOptions<unknown>, limits: SolverLimits): Job<Found> {
    const name = Object.keys(this.heuristics).find((each: string) => this.heuristics[each]!.admissible)!;
    return this.#search(game, name === "none" ? "bfs" : "astar", name, options, limits);
  }

  *#search(
    game: DefinedGame,
    method: AlgorithmName | OwnMethod,
    chosen: Chosen,
    options: MethodOptions<unknown>,
    limits: SolverLimits,
  ): Job<Found> {
    const bytes = Math.min(limits.memoryLimitMb ?? Infinity, MAX_HEAP_MB) * 2 ** 20;
    const storable = bytes / (BYTES_PER_NODE + BYTES_PER_CHARACTER * JSON.stringify(game.state).length);
    const search = startSearch(method, this.#problemOf(game), {
      ...options,
      heuristic: this.#heuristicOf(game, chosen),
    });
    const found = yield* drive(search, {
      ...limits,
      maxStored: Math.min(limits.maxStored ?? Infinity, Math.floor(storable)),
    });
    // A heuristic may count in fractions, but moves are whole.
    return found.status === "unsolvable" ? found : { ...found, lowerBound: roundUp(found.lowerBound) };
  }

  #problemOf({ setup, state: start }: DefinedGame): Problem<unknown, string> {
    const definition = this.#definition;
    let unchecked = CHECKED_STATES;
    const checked = (state: unknown): unknown => (unchecked-- > 0 ? freezeState(state) : state);
    return {
      start: freezeState(start),
      unitCost: true,
      key: definition.key ? (state) => definition.key!(state, setup) : stableKey,
      isGoal: (state) => isWon(definition, state, setup),
      successors: (state) =>
        movesOf(definition, state, setup).map((move) => ({
          move,
          state: checked(definition.play(state, move, setup)),
        })),
    };
  }

  #heuristicOf(game: DefinedGame, chosen: Chosen): Heuristic<unknown> {
    if (typeof chosen !== "string") return createHeuristic(chosen, game);
    const named = this.heuristics[chosen]!;
    return { estimate: (state) => named.estimate(state, game.setup), admissible: named.admissible === true };
  }

  /** A plan as far as its win, if it wins from here. */
  #winningPart({ setup, state: start }: DefinedGame, plan: readonly string[]): string[] | undefined {
    let state = start;
    for (const [index, move] of plan.entries()) {
      if (!movesOf(this.#definition, state, setup).includes(move)) return undefined;
      state = freezeState(this.#definition.play(state, move, setup));
      if (isWon(this.#definition, state, setup)) return plan.slice(0, index + 1);
    }
    return undefined;
  }
}
