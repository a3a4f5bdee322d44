import { Worker } from "node:worker_threads";
import type { AnyGame } from "@puzzles/kit";
import { Remote } from "@puzzles/kit/remote";
import type { PuzzleWorker } from "@puzzles/kit/session";
import type { TerminalPuzzle } from "../games/types.js";
import { isModule, loadHeuristic } from "../modules.js";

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

/** A solver for each job. With `inThreads` false, a single job runs on this thread, to spare a worker's start. */
export function createRunners(puzzle: TerminalPuzzle, jobs: number = 1, inThreads = true): PuzzleWorker[] {
  let solver: Promise<object> | undefined;
  const workerData = puzzle.path ?? puzzle.name;
  const worker = (): Worker =>
    new Worker(new URL("./thread.js", import.meta.url), { workerData, execArgv: [] });
  const options = inThreads || jobs > 1 ? { worker } : {};
  return Array.from({ length: jobs }, () => new Remote(() => (solver ??= loadSolver(puzzle)), options));
}

/** Whether a search calls the user's code. That gets a thread, so that a signal can end an endless loop in it. */
export function runsOwnCode(
  { path }: TerminalPuzzle,
  heuristics: readonly (string | undefined)[] = [],
): boolean {
  return path !== undefined || heuristics.some(isModule);
}
