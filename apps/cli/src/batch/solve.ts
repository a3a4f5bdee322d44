import type { AnyGame } from "@puzzles/kit";
import type { PuzzleResult } from "@puzzles/kit/session";
import type { Expansion, Progress } from "@puzzles/search";
import { type Flags, limitsOf } from "../arguments/flags.js";
import { EXIT, isUsersFault, raise } from "../exit.js";
import type { TerminalPuzzle } from "../games/puzzle.js";
import { describe } from "../modules.js";
import { note, write } from "../terminal/output.js";
import { counted, duration, figure, moveList, printable } from "../terminal/text.js";
import { type BoardTask, type Failure, invalidOf, readTasks, type Task } from "./input.js";
import { SolveProgress } from "./progress.js";
import { Report } from "./report.js";
import { runBatch, SHOWS_PROGRESS } from "./run.js";

/** How far the workers may run ahead of a slow board. It bounds the results held in memory. */
const MAX_WAITING: number = 1024;

/** A result as the fields of its line of JSON. `winnable` is only of interest with a move limit. */
function resultFields(result: PuzzleResult, { game, numbering }: BoardTask): object {
  const { allowance = null } = game.setup;
  const { status, reason, stats, engine, method, heuristic } = result;
  return {
    status,
    ...(status === "solved" && { moves: result.moves, length: result.moves.length, optimal: result.optimal }),
    ...(status === "solved" && { asWritten: numbering?.asWritten(result.moves) }),
    reason,
    ...(status !== "unsolvable" && { lowerBound: result.lowerBound }),
    ...(status === "stopped" && { partial: result.partial.moves }),
    ...(allowance !== null && { winnable: result.winnable }),
    engine,
    method,
    heuristic,
    expanded: stats.expanded,
    peakStored: stats.peakStored,
    ms: Math.round(stats.ms * 1000) / 1000,
  };
}

function verdict(result: PuzzleResult): string {
  if (result.status === "unsolvable") return "unsolvable";
  const bound = `at least ${figure(result.lowerBound)}`;
  if (result.status === "stopped") return `stopped with no solution; it takes ${bound}`;
  return `${counted(result.moves.length, "move")}, ${result.optimal ? "proved shortest" : `not proved shortest (${bound})`}`;
}

/** A result in words: a headline, and the lines below it. */
function resultText(
  result: PuzzleResult,
  { game, numbering }: BoardTask,
): [headline: string, lines: string[]] {
  const { allowance = null } = game.setup;
  const list = (moves: readonly string[]): string => moveList(numbering?.asWritten(moves) ?? moves);
  const { stats, reason, winnable, method, heuristic } = result;
  const lines: string[] = [];
  if (result.status === "solved" && result.moves.length > 0) lines.push(list(result.moves));
  if (reason) lines.push(reason.message);
  if (result.status === "stopped" && result.partial.moves.length > 0) {
    const { moves } = result.partial;
    lines.push(`most promising start: ${list(moves.slice(0, 100))}${moves.length > 100 ? " …" : ""}`);
  }
  if (allowance !== null && result.status === "solved" && winnable !== "yes") {
    lines.push(
      `the move limit of ${allowance} ${winnable === "no" ? "cannot be met" : "is not met by these moves"}`,
    );
  }
  if (heuristic)
    lines.push(
      `by ${method} with the heuristic ${heuristic}; at most ${counted(stats.peakStored, "state")} stored`,
    );
  return [`${verdict(result)}; ${counted(stats.expanded, "node")} expanded in ${duration(stats.ms)}`, lines];
}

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
  const keys = (["heuristic", "weight", "width", "trace"] as const).filter((key) => flags[key]);
  const names = keys.map((key) => flags.given[key]!.name).join(" or ");
  if (names) note(`the method is auto, which does not use ${names}; choose another with --search_method`);
}

/** `puzzles GAME solve`: solves and prints the boards of the files, or else one `game`. Gives the last result. */
export async function solveBoards(
  puzzle: TerminalPuzzle,
  flags: Flags,
  game?: AnyGame,
): Promise<PuzzleResult | undefined> {
  const { search_method: method, heuristic, weight, width } = flags;
  const options = { ...limitsOf(flags), ...flags.solverSettings, method, heuristic, weight, width };
  // A puzzle of the user's own takes a heuristic without a method to mean A*.
  if (!puzzle.path && (method ?? "auto") === "auto") noteUnused(flags);
  const progress = new SolveProgress(flags.files);
  const report = new Report(puzzle, flags);
  const started = performance.now();
  const totals = { solved: 0, proved: 0, moves: 0 };
  let last: PuzzleResult | undefined;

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

  await runBatch(puzzle, flags, progress.describe, async ({ solvers, signal, trapSignals, hideProgress }) => {
    const idle = [...solvers];

    /** Gives no outcome for a board whose turn comes after an interruption. */
    async function solve(task: Task): Promise<[Task, (PuzzleResult | Failure)?]> {
      if (!flags.trace) trapSignals();
      if (signal.aborted) return [task];
      if (task.failure) return [task, task.failure];
      const onProgress = SHOWS_PROGRESS
        ? (now: Progress) => progress.searches.set(task.index, now)
        : undefined;
      const onExpand = flags.trace ? tracer(puzzle, task) : undefined;
      const solver = idle.pop()!;
      try {
        return [task, await solver.solve(task.game, { ...options, onExpand, onProgress, signal })];
      } catch (error) {
        return [task, failureOf(error, task, puzzle)];
      } finally {
        idle.push(solver);
      }
    }

    const tasks = game ? [{ index: 0, game, moves: [] }] : readTasks(puzzle, flags, signal);
    if (solvers.length === 1) for await (const task of tasks) await emit(await solve(task));
    else {
      const { pMapIterable } = await import("p-map");
      const limits = { concurrency: solvers.length, backpressure: MAX_WAITING };
      for await (const done of pMapIterable(tasks, solve, limits)) await emit(done);
    }
    hideProgress();
    const solved = `${figure(totals.solved)} solved (${figure(totals.proved)} proved shortest)`;
    const counts = [solved, ...report.tally("stopped", "unsolvable", "invalid", "failed")].join(", ");
    const time = duration(performance.now() - started);
    await report.close(`${counts}; ${counted(totals.moves, "move")} in total; ${time}`);
  });
  return last;
}
