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

/** Solves in a thread that starts on first use, and again after it has died; or `here`, if none can start. */
function runInThread({ name }: Puzzle, here: Runner): Runner {
  let connection: Connection<typeof handlers> | undefined;
  let hasNoThread = false;
  return {
    async solve(game, options) {
      const { signal, onProgress, ...data } = options;
      if (hasNoThread) return here.solve(game, options);
      try {
        if (!connection || connection.closed) {
          const { connect } = await import("@puzzles/search/worker");
          const file = new URL("./thread.js", import.meta.url);
          connection = connect(new Worker(file, { workerData: name, execArgv: [] }));
        }
        return await connection.call("solve", { game, options: data }, { signal, onProgress });
      } catch (error) {
        hasNoThread = !connection || Object(error).code === "worker-not-started";
        if (hasNoThread) return here.solve(game, options);
        throw error;
      }
    },
    close: () => connection?.close(),
  };
}

/** A runner for each job. One job runs on this thread, to spare a worker's start. */
export function createRunners(puzzle: Puzzle, solver: PuzzleSolver, jobs: number = 1): Runner[] {
  const here = runHere(solver);
  return jobs === 1 ? [here] : Array.from({ length: jobs }, () => runInThread(puzzle, here));
}
