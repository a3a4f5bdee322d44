import { checkObject } from "../fields.js";
import { type Board, boardsOf, type Contestant, contestantsOf } from "./design.js";
import { columnsOf, summarize } from "./summary.js";
import type { Compared, Comparison, Experiment, Row, Runner } from "./types.js";

/** What a core supplies to be experimented on. */
export interface Subject<G> extends Runner<G> {
  createGame(options: object): G;
  deal(options: object): Promise<G>;
  /** The moves that a run may use, in a game that has modes. */
  modesOf?(game: G, options: object): string;
}

type Outcome = Omit<Row, "index" | "height" | "width">;

/** Runs an experiment. Any further options, such as the limits, go to each run's `solve`. */
export async function compare<G extends Compared>(
  subject: Subject<G>,
  experiment: Experiment<G>,
): Promise<Comparison> {
  checkObject("options", experiment);
  const { games, dealing, sizes, count, seed, methods, heuristics, solvers, onProgress, ...options } =
    experiment;
  const { signal } = options;
  const contestants = contestantsOf(experiment);
  const boards = boardsOf(experiment, subject.createGame);

  const total = boards.length * contestants.length;
  const rows: Row[] = [];
  let done = 0;
  let next = 0;
  let latest: { index: number; game: Promise<G> } | undefined;
  const soFar = (): Comparison => {
    // filter() skips the places of the runs that are still going.
    const finished = rows.filter(Boolean);
    return {
      rows: finished,
      columns: columnsOf(finished),
      summary: summarize(finished),
      complete: done === total,
    };
  };
  const work = async (solver: Runner<G>): Promise<void> => {
    while (next < total && !signal?.aborted) {
      const place = next++;
      const index = Math.floor(place / contestants.length);
      const board = boards[index]!;
      if (latest?.index !== index) latest = { index, game: gameOf(subject, solver, board, options) };
      const game = await latest.game;
      const contestant = contestants[place % contestants.length]!;
      const settings = { ...options, ...contestant.method.options };
      const outcome = await runOne(solver, game, contestant, settings);
      if (signal?.aborted) return;
      rows[place] = {
        ...outcome,
        height: game.board.length,
        width: game.board[0]!.length,
        ...(subject.modesOf && { modes: subject.modesOf(game, settings) }),
        index,
        ...(board.dealing ? { seed: board.dealing.seed } : board.id !== undefined && { id: board.id }),
      };
      done++;
      onProgress?.({ done, total, soFar });
    }
  };

  onProgress?.({ done, total, soFar });
  try {
    await Promise.all((solvers?.length ? solvers : [subject]).map(work));
  } catch (error) {
    next = total;
    if (!signal?.aborted) throw error;
  }
  return soFar();
}

async function gameOf<G>(
  subject: Subject<G>,
  solver: Runner<G>,
  board: Board<G>,
  { signal }: Experiment<G>,
): Promise<G> {
  if (!board.dealing) return board.game;
  if (Object(board.dealing).targetPar == null) return subject.createGame(board.dealing);
  const options = { ...board.dealing, signal };
  return solver.deal?.(options) ?? subject.deal(options);
}

async function runOne<G>(
  solver: Runner<G>,
  game: G,
  { method, heuristic }: Contestant,
  options: object,
): Promise<Outcome> {
  const names = { method: method.name!, heuristic: heuristic.name ?? null };
  const unsolved = { moves: null, length: null, optimal: false };
  try {
    const result = await solver.solve(game, { ...options, method: method.use, heuristic: heuristic.use });
    const { expanded, generated, peakStored = 0, ms } = result.stats;
    return {
      method: names.method,
      heuristic: names.heuristic ?? result.heuristic ?? null,
      status: result.status,
      ...(result.status === "solved"
        ? { moves: result.moves, length: result.moves.length, optimal: result.optimal }
        : unsolved),
      expanded,
      generated,
      peakStored,
      ms,
      ...(result.reason && { reason: result.reason.message }),
    };
  } catch (error) {
    // A worker that ran out of memory costs only its own run.
    if (Object(error).code !== "worker-died") throw error;
    const figures = { expanded: 0, generated: 0, peakStored: 0, ms: 0 };
    return { ...names, status: "failed", ...unsolved, ...figures, reason: (error as Error).message };
  }
}
