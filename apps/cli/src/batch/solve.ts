import { setMaxListeners } from "node:events";
import type { PlayedGame, PuzzleResult, PuzzleWorker } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { EXIT } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import { type Invalid, invalidOf, readTasks, type Task } from "./input.js";
import { runInOrder } from "./pool.js";
import { ProgressLine } from "./progress.js";
import { Report } from "./report.js";
import { resultFields, resultText, Tally } from "./results.js";
import { solveOptions } from "./solve-options.js";

type Source = (report: Report, signal: AbortSignal) => AsyncIterable<Task> | Iterable<Task>;

/** The first Ctrl-C ends the searches, so that their best is printed. The second ends the process. */
function interruption(): { signal: AbortSignal; release(): void } {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  setMaxListeners(0, controller.signal);
  process.once("SIGINT", abort);
  return { signal: controller.signal, release: () => process.off("SIGINT", abort) };
}

async function printResult(
  task: Task & { game: PlayedGame },
  result: PuzzleResult,
  flags: Flags,
  report: Report,
): Promise<void> {
  const allowance = task.game.setup.allowance ?? null;
  const moves = result.status === "solved" ? result.moves : [];
  if (result.status !== "solved" || (flags.effort === "optimal" && !result.optimal))
    report.raise(EXIT.unsolved);
  if (flags.json)
    return report.json(task, {
      ...resultFields(result, allowance),
      steps: report.boardsAfter(task.game, moves),
    });
  await report.text(task, ...resultText(result, allowance));
  await report.drawSteps(task.game, moves);
}

/** Solves and prints boards, and returns the last result. One job runs on this thread, to spare a worker's start. */
async function solveAll(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  source: Source,
  flags: Flags,
): Promise<PuzzleResult | undefined> {
  const solver = await puzzle.loadSolver();
  const options = solveOptions(flags, solver);
  const jobs = flags.jobs ?? 1;
  const workers: Promise<PuzzleWorker>[] = [];
  const progress = new ProgressLine(paths);
  const report = new Report(puzzle, flags, paths, () => progress.clear());
  const tally = new Tally();
  const { signal, release } = interruption();
  let last: PuzzleResult | undefined;

  async function solve(task: Task, slot: number): Promise<PuzzleResult | Invalid> {
    if (task.invalid) return task.invalid;
    const onProgress = progress.isShown ? progress.searching.bind(progress, task.index) : undefined;
    try {
      if (jobs === 1) return await solver.solveAsync(task.game, { ...options, signal, onProgress });
      workers[slot] ??= puzzle.loadWorker().then(({ createSolver }) => createSolver());
      return await (await workers[slot]).solve(task.game, { ...options, signal, onProgress });
    } catch (error) {
      return invalidOf(error, task.line);
    }
  }

  async function emit(task: Task, outcome: PuzzleResult | Invalid): Promise<void> {
    last = "status" in outcome ? outcome : undefined;
    progress.finished(task);
    tally.add(last);
    if (last && !task.invalid) await printResult(task, last, flags, report);
    else await report.invalid(task, outcome as Invalid);
  }

  try {
    await runInOrder(source(report, signal), jobs, solve, emit, signal);
  } finally {
    release();
    progress.close();
    for (const worker of await Promise.all(workers)) worker?.close();
  }
  await report.close(tally.boards, String(tally));
  if (signal.aborted) {
    report.note("interrupted");
    report.raise(EXIT.interrupted);
  }
  return last;
}

/** `puzzles GAME solve`. */
export async function solveFiles(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  flags: Flags,
): Promise<void> {
  await solveAll(puzzle, paths, (report, signal) => readTasks(puzzle, paths, flags, report, signal), flags);
}

/** Solves and prints one game. */
export function solveGame(
  puzzle: TerminalPuzzle,
  game: PlayedGame,
  flags: Flags,
): Promise<PuzzleResult | undefined> {
  return solveAll(puzzle, [], () => [{ index: 0, game, moves: [] }], flags);
}
