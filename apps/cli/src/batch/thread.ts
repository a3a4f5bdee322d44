// The file of each worker thread of `--jobs`.
import { workerData } from "node:worker_threads";
import type { PlayedGame, PuzzleResult } from "@puzzles/kit/session";
import { type CallContext, serve } from "@puzzles/search/worker";
import { GAMES } from "../games/registry.js";
import { type Runner, runHere } from "./runners.js";
import type { SolveOptions } from "./solve-options.js";

const runner: Runner = runHere(await (await GAMES[workerData]!.load()).loadSolver());

export const handlers = serve({
  solve: (
    { game, options }: { game: PlayedGame; options: SolveOptions },
    context: CallContext,
  ): Promise<PuzzleResult> => runner.solve(game, { ...options, ...context }),
});
