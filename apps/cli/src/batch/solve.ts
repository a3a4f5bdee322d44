import type { PlayedGame, PuzzleResult } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { EXIT, isUsersFault, raise } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import { printable } from "../terminal/text.js";
import { type BoardTask, type Invalid, invalidOf, readTasks, type Task } from "./input.js";
import { interruptible } from "./interruption.js";
import { runInOrder } from "./pool.js";
import { BatchProgress } from "./progress.js";
import { Report } from "./report.js";
import { resultFields, resultText, Tally } from "./results.js";
import { createRunners } from "./runners.js";
import { noteUnused, solveOptions } from "./solve-options.js";
import { tracer } from "./trace.js";

type Source = (report: Report, signal: AbortSignal) => AsyncIterable<Task> | Iterable<Task>;

/** A board is `invalid` by the user's fault, and has `failed` by the solver's, as when its worker dies. */
type Outcome =
  | PuzzleResult
  | { readonly status: "invalid"; readonly invalid: Invalid }
  | ({ readonly status: "failed" } & Invalid);

function troubleOf(thrown: unknown, { line }: Task): Outcome {
  const { code = "solver-failed", message } = thrown as NodeJS.ErrnoException;
  if (isUsersFault(thrown) && !code.startsWith("worker-"))
    return { status: "invalid", invalid: invalidOf(thrown, line) };
  return { status: "failed", code, error: message };
}

async function printResult(
  task: BoardTask,
  result: PuzzleResult,
  flags: Flags,
  report: Report,
): Promise<void> {
  const moves = result.status === "solved" ? result.moves : [];
  if (result.status !== "solved" || (flags.effort === "optimal" && !result.optimal)) raise(EXIT.unsolved);
  if (flags.json) return report.json(task, resultFields(result, task), [task.game, moves]);
  await report.text(task, ...resultText(result, task));
  await report.drawSteps(task, task.game, moves);
}

/** Solves and prints boards, and returns the last result. */
async function solveAll(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  source: Source,
  flags: Flags,
): Promise<PuzzleResult | undefined> {
  const solver = await puzzle.loadSolver();
  const options = await solveOptions(flags, solver);
  if (options.method === "auto") noteUnused(flags);
  // A trace's lines come straight from the search, so it runs on this thread.
  const runners = createRunners(puzzle, solver, flags.trace ? 1 : flags.jobs);
  const progress = new BatchProgress(paths);
  const report = new Report(puzzle, flags, paths, () => progress.line.clear());
  const tally = new Tally();
  let last: PuzzleResult | undefined;

  async function solve(task: Task, slot: number, signal: AbortSignal): Promise<Outcome> {
    if (task.invalid) return { status: "invalid", invalid: task.invalid };
    const onProgress = progress.line.isShown ? progress.searching.bind(progress, task.index) : undefined;
    const tracing = flags.trace && { onExpand: tracer(puzzle, task, report) };
    return runners[slot]!.solve(task.game, { ...options, ...tracing, signal, onProgress }).catch(
      (error: unknown) => troubleOf(error, task),
    );
  }

  async function emit(task: Task, outcome: Outcome): Promise<void> {
    progress.finished(task);
    tally.add(outcome);
    if (outcome.status === "invalid") return report.invalid(task, outcome.invalid);
    if (outcome.status === "failed") {
      raise(EXIT.unsolved);
      return flags.json
        ? report.json(task, outcome)
        : report.text(task, "failed", [printable(outcome.error)]);
    }
    last = outcome;
    await printResult(task as BoardTask, outcome, flags, report);
  }

  await interruptible(async (signal) => {
    try {
      await runInOrder(
        source(report, signal),
        runners.length,
        (task, slot) => solve(task, slot, signal),
        emit,
        signal,
      );
    } finally {
      progress.line.close();
      for (const runner of runners) runner.close?.();
    }
    await report.close(tally.boards, String(tally));
  });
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
