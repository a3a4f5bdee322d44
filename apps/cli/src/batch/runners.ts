import { Worker } from "node:worker_threads";
import type { PlayedGame, Puzzle, PuzzleResult, PuzzleSolver } from "@puzzles/kit/session";
import type { Heuristic } from "@puzzles/search";
import type { CallOptions, Connection } from "@puzzles/search/worker";
import { isModule, loadHeuristic } from "./own-heuristic.js";
import type { SolveOptions } from "./solve-options.js";
import type { handlers } from "./thread.js";

/** Solves one board at a time. A heuristic of the user's is given as its path, which can cross to a thread. */
export interface Runner {
  solve(game: PlayedGame, options: SolveOptions & CallOptions): Promise<PuzzleResult>;
  close?(): void;
}

/** Solves in slices on this thread. */
export function runHere(solver: PuzzleSolver): Runner {
  const modules = new Map<string, Heuristic<unknown>>();
  return {
    async solve(game, options) {
      const path = options.heuristic;
      if (!isModule(path)) return solver.solveAsync(game, options);
      if (!modules.has(path)) modules.set(path, await loadHeuristic(path));
      return solver.solveAsync(game, { ...options, heuristic: modules.get(path) });
    },
  };
}

/** Solves in a thread that starts on first use, and again after it has died. */
function runInThread({ name }: Puzzle): Runner {
  let connection: Connection<typeof handlers> | undefined;
  return {
    async solve(game, { signal, onProgress, ...options }) {
      const { connect } = await import("@puzzles/search/worker");
      if (!connection || connection.closed)
        connection = connect(
          new Worker(new URL("./thread.js", import.meta.url), { workerData: name, execArgv: [] }),
        );
      return connection.call("solve", { game, options }, { signal, onProgress });
    },
    close: () => connection?.close(),
  };
}

/** A runner for each job. One job runs on this thread, to spare a worker's start. */
export function createRunners(puzzle: Puzzle, solver: PuzzleSolver, jobs: number = 1): Runner[] {
  return jobs === 1 ? [runHere(solver)] : Array.from({ length: jobs }, () => runInThread(puzzle));
}
