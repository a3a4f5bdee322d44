import { PuzzleError } from "../errors.js";
import { checkObject, type Options, omit } from "../fields.js";
import { checkKnown } from "../settings/check.js";
import { METHOD_OPTIONS } from "../solving/method.js";
import { checkLimits, LIMIT_NAMES } from "../solving/options.js";
import { type Board, boardsOf, checkList, DEALING_OPTIONS } from "./boards.js";
import { type Strategy, strategiesOf } from "./strategies.js";
import { type FinishedRun, toComparison } from "./summary.js";
import type { ComparablePuzzle, Comparison, Experiment, Outcome, Runner } from "./types.js";

const OWN_OPTIONS: readonly string[] = [
  ...DEALING_OPTIONS,
  "games",
  "methods",
  "heuristics",
  "solvers",
  "onProgress",
];

/** Each strategy warms up for this long, or for this many rounds if its runs are shorter. */
const WARM_UP_MS: number = 60;
const WARM_UP_ROUNDS: number = 20;

/** Runs an experiment on a puzzle. Any further options, such as the limits, go to each run's `solve`. */
export async function compare<G, Facts extends object = object>(
  puzzle: ComparablePuzzle<G, Facts>,
  experiment: Experiment<G> = {},
): Promise<Comparison<Facts>> {
  checkLimits(checkObject("options", experiment));
  const { signal, onProgress } = experiment;
  const strategies = strategiesOf(experiment);
  const options = solveOptionsOf(puzzle, experiment, strategies);
  const boards = boardsOf(puzzle, experiment);
  const solvers = checkList("solvers", experiment.solvers);

  const total = boards.length * strategies.length;
  const runs: FinishedRun[] = [];
  let done = 0;
  let next = 0;
  // filter() skips the places of the runs that are still going.
  const soFar = (): Comparison => toComparison(runs.filter(Boolean), done === total);

  const gameOf = (board: Board<G>, solver: Runner<G>): G | Promise<G> => {
    board.game ??= board.dealing && deal(puzzle, solver, board.dealing, signal);
    return board.game!;
  };
  const work = async (solver: Runner<G>): Promise<void> => {
    if (total > 0) await warmUp(solver, await gameOf(boards[0]!, solver), strategies, options);
    while (next < total && !signal?.aborted) {
      const turn = next % strategies.length;
      const board = boards[Math.floor(next++ / strategies.length)]!;
      // The first run on a board fills its caches, so the strategies take turns to go first.
      const index = (turn + board.placeInSeries) % strategies.length;
      const strategy = strategies[index]!;
      const dealing = gameOf(board, solver);
      if (turn === strategies.length - 1 && board !== boards[0]) board.game = undefined;
      const game = await dealing;
      const own = { ...options, ...strategy.options };
      const outcome = await runOne(solver, game, strategy, own);
      if (signal?.aborted) return;
      const [boardFacts = {}, facts = {}] = [options, own].map((each) => puzzle.describe?.(game, each));
      const row = { ...outcome, ...facts, ...board.keys };
      const place = board.keys.index * strategies.length + index;
      runs[place] = { row, group: board.group, board: board.keys, strategy: index, boardFacts, facts };
      done++;
      onProgress?.({ done, total, soFar });
    }
  };

  onProgress?.({ done, total, soFar });
  try {
    // Each group's first board is dealt now, so that a bad setting is refused before any run.
    for (const [index, board] of boards.entries()) {
      if (board.dealing && board.group !== boards[index - 1]?.group)
        await gameOf(board, solvers[0] ?? puzzle);
    }
    await Promise.all((solvers.length > 0 ? solvers : [puzzle]).map(work));
  } catch (error) {
    next = total;
    if (!signal?.aborted) throw error;
  }
  return soFar() as Comparison<Facts>;
}

/** The options that are not the experiment's own. Only an algorithm of the user's may get unknown ones. */
function solveOptionsOf<G>(
  puzzle: ComparablePuzzle<G>,
  experiment: object,
  strategies: readonly Strategy[],
): Options {
  const others = omit(experiment, OWN_OPTIONS);
  const tabled = Object.keys({ ...METHOD_OPTIONS, ...puzzle.solverSettings });
  const known = [...OWN_OPTIONS, ...LIMIT_NAMES, ...tabled, "method", "heuristic", "onExpand"];
  // Even a setting that is named as an option of `solve` is, such as a width, is more likely meant for the boards.
  const option = Object.keys(puzzle.settings).find((name) => others[name] !== undefined);
  if (option !== undefined) {
    const message = `${option} is a setting of the boards: give it in dealing, or its values in vary`;
    throw new PuzzleError("unknown-option", { option, suggestion: "dealing" }, message);
  }
  if (strategies.every(({ options }) => typeof options.method !== "function")) checkKnown(others, known);
  return others;
}

/** Only a `targetPar` needs a solver. */
async function deal<G>(
  puzzle: ComparablePuzzle<G>,
  solver: Runner<G>,
  dealing: Options,
  signal: unknown,
): Promise<G> {
  if (dealing.targetPar == null) return puzzle.createGame(dealing);
  return solver.deal?.({ ...dealing, signal }) ?? puzzle.deal({ ...dealing, signal });
}

/**
 * Runs every strategy, unrecorded, so that none is timed while its code is still being compiled. They take
 * turns, since code that they share is compiled again when it meets another heuristic.
 */
async function warmUp<G>(
  solver: Runner<G>,
  game: G,
  strategies: readonly Strategy[],
  options: Options,
): Promise<void> {
  const msLeft = strategies.map(() => WARM_UP_MS);
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    for (const [index, strategy] of strategies.entries()) {
      if (msLeft[index]! <= 0 || Object(options.signal).aborted) continue;
      const own = { ...options, ...strategy.options, timeLimitMs: WARM_UP_MS / 2, onExpand: undefined };
      const { status, ms } = await runOne(solver, game, strategy, own);
      msLeft[index]! -= status === "failed" ? WARM_UP_MS : ms;
    }
  }
}

async function runOne<G>(solver: Runner<G>, game: G, strategy: Strategy, options: object): Promise<Outcome> {
  const { method, heuristic = null, takenNames } = strategy;
  const unsolved = { moves: null, length: null, optimal: false };
  try {
    const result = await solver.solve(game, options);
    const reported = result.heuristic ?? null;
    const { expanded, generated, peakStored, ms } = result.stats;
    return {
      method,
      heuristic: heuristic ?? (takenNames.includes(reported!) ? "default" : reported),
      status: result.status,
      ...(result.status === "solved"
        ? { moves: result.moves, length: result.moves.length, optimal: result.optimal }
        : unsolved),
      expanded,
      generated,
      peakStored,
      ms,
      ...(result.reason && { reason: result.reason.message, reasonCode: result.reason.code }),
    };
  } catch (error) {
    // A worker that ran out of memory costs only its own run.
    if (Object(error).code !== "worker-died") throw error;
    const figures = { expanded: 0, generated: 0, peakStored: 0, ms: 0 };
    return { method, heuristic, status: "failed", ...unsolved, ...figures, reason: (error as Error).message };
  }
}
