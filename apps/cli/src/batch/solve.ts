import type { AnyGame } from "@puzzles/kit";
import type { PuzzleResult } from "@puzzles/kit/session";
import type { Expansion } from "@puzzles/search";
import type { Flags } from "../arguments/flags.js";
import { EXIT, isUsersFault, raise } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import { describe } from "../modules.js";
import { note, write } from "../terminal/output.js";
import { counted, duration, figure, printable } from "../terminal/text.js";
import { type BoardTask, type Failure, invalidOf, readTasks, type Task } from "./input.js";
import { interruptible } from "./interruption.js";
import { BatchProgress } from "./progress.js";
import { Report } from "./report.js";
import { resultFields, resultText } from "./results.js";
import { createRunners, runsOwnCode } from "./runners.js";
import { solveOptions } from "./solve-options.js";

/** How far the workers may run ahead of a slow board. It bounds the results held in memory. */
const MAX_WAITING: number = 1024;

function failureOf(thrown: unknown, { line }: Task, { path }: TerminalPuzzle): Failure {
  const { code = "solver-failed", message } = Object(thrown);
  const isWorkers = String(code).startsWith("worker-");
  if (isUsersFault(thrown) && !isWorkers) return invalidOf(thrown, line);
  const error = path && !isWorkers ? `the puzzle ${path} threw ${describe(thrown, path)}` : message;
  return { status: "failed", code, error };
}

/** The `onExpand` that prints each expansion of a board's search as a line of JSON. */
function tracer(puzzle: TerminalPuzzle, { index, game }: BoardTask): object {
  // A search cannot wait for a slow reader, so the writes must, or the lines would pile up in memory.
  Object(process.stdout)._handle?.setBlocking?.(true);
  const positionOf = (state: unknown): unknown =>
    state === undefined ? null : puzzle.positionOf(state, game);
  let count = 0;
  return ({ state, parent, move, cost, estimate, backward }: Expansion<unknown, string>): void => {
    const positions = { [puzzle.positionKey]: positionOf(state), parent: positionOf(parent) };
    const fields = { index, expansion: count++, move: move ?? null, cost, estimate, backward, ...positions };
    write(`${printable(JSON.stringify(fields))}\n`);
  };
}

/** Names the flags that a tuned solver does not use. */
function noteUnused(flags: Flags): void {
  const names = ["heuristic", "weight", "width", "trace"] as const;
  const given = names.filter((name) => flags[name] !== undefined && flags[name] !== "true");
  if (given.length === 0) return;
  note(
    `the method is auto, which does not use ${given.map((name) => flags.typed[name]).join(" or ")}; choose another with --search_method`,
  );
}

/** `puzzles GAME solve`: solves and prints the boards of these files, or else one `game`. Gives the last result. */
export async function solveBoards(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  flags: Flags,
  game?: AnyGame,
): Promise<PuzzleResult | undefined> {
  const options = await solveOptions(flags, await puzzle.loadSolver());
  if (!puzzle.path && (options.method ?? "auto") === "auto") noteUnused(flags);
  const hasOwnCode = runsOwnCode(puzzle, [options.heuristic]);
  // A trace's lines come straight from the search, so it runs on this thread.
  const runners = flags.trace
    ? createRunners(puzzle, 1, false)
    : createRunners(puzzle, flags.jobs, hasOwnCode);
  const idle = [...runners];
  const progress = new BatchProgress(paths);
  const report = new Report(puzzle, flags);
  const started = performance.now();
  const totals = { solved: 0, proved: 0, moves: 0 };
  let last: PuzzleResult | undefined;

  /** Gives no outcome for a board whose turn comes after an interruption. */
  async function solve(task: Task, signal: AbortSignal): Promise<[Task, (PuzzleResult | Failure)?]> {
    if (signal.aborted) return [task];
    if (task.failure) return [task, task.failure];
    const onProgress = progress.line.isShown ? progress.searching.bind(progress, task.index) : undefined;
    const onExpand = flags.trace ? tracer(puzzle, task) : undefined;
    const runner = idle.pop()!;
    try {
      return [task, await runner.solve(task.game, { ...options, onExpand, onProgress, signal })];
    } catch (error) {
      return [task, failureOf(error, task, puzzle)];
    } finally {
      idle.push(runner);
    }
  }

  async function emit([task, outcome]: [Task, (PuzzleResult | Failure)?]): Promise<void> {
    if (!outcome) return;
    progress.finished(task);
    if ("error" in outcome) return report.failure(task, outcome);
    const board = task as BoardTask;
    const { moves = [], optimal = false } = outcome.status === "solved" ? outcome : {};
    last = outcome;
    report.count(outcome.status);
    totals.solved += Number(outcome.status === "solved");
    totals.proved += Number(optimal);
    totals.moves += moves.length;
    if (outcome.status !== "solved" || (flags.solverSettings.effort === "optimal" && !optimal))
      raise(EXIT.unsolved);
    if (flags.json) return report.json(task, resultFields(outcome, board), [board.game, moves]);
    await report.text(task, ...resultText(outcome, board));
    await report.drawSteps(board, board.game, moves);
  }

  await interruptible(async (signal, trapSignals) => {
    if (!hasOwnCode) trapSignals();
    const run = (task: Task): ReturnType<typeof solve> => {
      if (!flags.trace) trapSignals();
      return solve(task, signal);
    };
    try {
      const tasks = game ? [{ index: 0, game, moves: [] }] : readTasks(puzzle, paths, flags, signal);
      if (runners.length === 1) for await (const task of tasks) await emit(await run(task));
      else {
        const { pMapIterable } = await import("p-map");
        const limits = { concurrency: runners.length, backpressure: MAX_WAITING };
        for await (const done of pMapIterable(tasks, run, limits)) await emit(done);
      }
    } finally {
      progress.line.close();
      for (const runner of runners) runner.close();
    }
    const solved = `${figure(totals.solved)} solved (${figure(totals.proved)} proved shortest)`;
    const counts = [solved, ...report.tally("stopped", "unsolvable", "invalid", "failed")].join(", ");
    const time = duration(performance.now() - started);
    await report.close(`${counts}; ${counted(totals.moves, "move")} in total; ${time}`);
  });
  return last;
}
