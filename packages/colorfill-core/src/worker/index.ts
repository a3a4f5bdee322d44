import { Remote, type SolverOptions, startThread } from "@puzzles/kit/remote";
import type { WorkerLike } from "@puzzles/search/worker";
import { loadSolver } from "../load-solver.js";
import type { dealAsync, hintAsync, rateAsync, reviewAsync, solveAsync } from "../solver/index.js";

declare const Worker: (new (url: unknown, options: { type: "module" }) => WorkerLike) | undefined;
declare const URL: new (path: string, base: string) => unknown;

export type { SolverOptions };

/** The solver's async functions, off the calling thread. Only data crosses, so give heuristics by name. */
export interface Solver {
  readonly solve: typeof solveAsync;
  readonly hint: typeof hintAsync;
  readonly deal: typeof dealAsync;
  readonly review: typeof reviewAsync;
  readonly rate: typeof rateAsync;
  /** Ends the worker. Pending and later calls reject with the code `worker-closed`. */
  close(): void;
}

/**
 * Makes a solver with one worker, which starts on first use and keeps no process alive while idle.
 * Where no worker can start, it works in short slices on the calling thread.
 */
export function createSolver(options: SolverOptions = {}): Solver {
  const remote = new Remote(loadSolver, options, startWorker);
  const { solve, hint, deal, close } = remote;
  return {
    solve,
    hint,
    deal,
    close,
    review: (setup, moves, limits) => remote.call("review", [setup, moves], limits),
    rate: (game, limits) => remote.call("rate", [game], limits),
  };
}

function startWorker(): WorkerLike {
  // Deno's own Worker would keep it from exiting.
  if (typeof Worker === "undefined" || "Deno" in globalThis)
    return startThread("./worker/serve.js", import.meta.url);
  // Bundlers find a worker's file by this exact form. The path is from the built file.
  return new Worker(new URL("./worker/serve.js", import.meta.url), { type: "module" });
}
