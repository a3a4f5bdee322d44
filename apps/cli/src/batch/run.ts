// What `solve` and `compare` share: their solvers, the line of progress, and being interrupted.
import { setMaxListeners } from "node:events";
import { Worker } from "node:worker_threads";
import type { AnyGame } from "@puzzles/kit";
import { Remote } from "@puzzles/kit/remote";
import type { PuzzleWorker } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { ENDING_SIGNALS, exitBySignal, raise, statusOf } from "../exit.js";
import type { TerminalPuzzle } from "../games/puzzle.js";
import { isModule, loadHeuristic } from "../modules.js";
import { clearStatusLine, drawStatusLine, note } from "../terminal/output.js";
import { duration } from "../terminal/text.js";

export const SHOWS_PROGRESS: boolean = process.stderr.isTTY === true && process.env.TERM !== "dumb";
export const REDRAW_MS: number = 200;

/** GNU `timeout` and a closing terminal send their signal twice. So soon after the first, it is the same request. */
const ECHO_MS: number = 500;

/** A puzzle's solver that takes the path of a heuristic's module, since only data can cross to a thread. */
export async function loadSolver(puzzle: TerminalPuzzle): Promise<object> {
  const solver = await puzzle.loadSolver();
  const modules = new Map<string, object>();
  return {
    ...solver,
    async solveAsync(game: AnyGame, options: { heuristic?: string }) {
      const path = options.heuristic;
      if (!isModule(path)) return solver.solveAsync(game, options);
      if (!modules.has(path)) modules.set(path, await loadHeuristic(path));
      return solver.solveAsync(game, { ...options, heuristic: modules.get(path) });
    },
  };
}

export function createSolver(puzzle: TerminalPuzzle, inThread: boolean): PuzzleWorker {
  let solver: Promise<object> | undefined;
  const workerData = puzzle.path ?? puzzle.name;
  const worker = (): Worker =>
    new Worker(new URL("./thread.js", import.meta.url), { workerData, execArgv: [] });
  return new Remote(() => (solver ??= loadSolver(puzzle)), inThread ? { worker } : {});
}

/** The part of the progress that tells the time left, once this share of the work is done. */
export function timeLeft(elapsedMs: number, share: number): string[] {
  return share > 0 && share < 1 ? [`about ${duration((elapsedMs * (1 - share)) / share)} left`] : [];
}

export interface Batch {
  /** One for each job. */
  readonly solvers: readonly PuzzleWorker[];
  /** Ctrl-C, SIGTERM and SIGHUP abort it, so that the work can print what it has. A second Ctrl-C ends the process. */
  readonly signal: AbortSignal;
  /**
   * With a module of the user's, those signals end the process until this is called. A trapped signal has to wait
   * for this thread, which an endless loop in the module would never give up.
   */
  trapSignals(): void;
  /** Call it before the last output, which may reach the same terminal through a pipe. */
  hideProgress(): void;
}

/** Runs a batch. On a terminal, it shows the parts that `progress` gives. */
export async function runBatch(
  puzzle: TerminalPuzzle,
  flags: Flags,
  progress: (elapsedMs: number) => string[],
  work: (batch: Batch) => Promise<void>,
): Promise<void> {
  // A trace's lines come straight from the search, so it runs on this thread. So does a single job, to spare a
  // thread's start, unless it calls the user's code, which a signal must be able to end.
  const { trace, jobs = 1, given } = flags;
  const hasOwnCode = puzzle.path !== undefined || !!given.heuristic?.values.some(isModule);
  const inThreads = !trace && (jobs > 1 || hasOwnCode);
  const solvers = Array.from({ length: trace ? 1 : jobs }, () => createSolver(puzzle, inThreads));

  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  let firstAt: number | undefined;
  const onSignal = (signal: NodeJS.Signals): void => {
    // Only Ctrl-C is a person's, who may be tired of waiting. A program that is, sends SIGKILL.
    if (firstAt === undefined) raise(statusOf(signal));
    else if (signal === "SIGINT" && performance.now() - firstAt > ECHO_MS) exitBySignal(signal);
    firstAt ??= performance.now();
    controller.abort();
  };
  let isTrapping = false;
  const trapSignals = (): void => {
    if (!isTrapping) for (const signal of ENDING_SIGNALS) process.on(signal, onSignal);
    isTrapping = true;
  };
  if (!hasOwnCode) trapSignals();

  const started = performance.now();
  const draw = (): void => drawStatusLine(progress(performance.now() - started).join(" · "));
  const timer = SHOWS_PROGRESS ? setInterval(draw, REDRAW_MS).unref() : undefined;
  const hideProgress = (): void => {
    clearInterval(timer);
    clearStatusLine();
  };
  try {
    await work({ solvers, signal: controller.signal, trapSignals, hideProgress });
  } finally {
    hideProgress();
    for (const solver of solvers) solver.close();
    // After a signal the listeners stay, so that its echo cannot cut off output that is still on its way.
    if (controller.signal.aborted) note("interrupted");
    else for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
  }
}
