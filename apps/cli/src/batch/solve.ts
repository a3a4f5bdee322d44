import type { AnyGame } from "@puzzles/kit";
import type { PuzzleResult } from "@puzzles/kit/session";
import type { Expansion } from "@puzzles/search";
import type { Flags } from "../arguments/flags.js";
import { EXIT, isUsersFault, raise } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import { describe } from "../modules.js";
import { note } from "../terminal/output.js";
import { printable } from "../terminal/text.js";
import { type BoardTask, type Invalid, invalidOf, readTasks, type Task } from "./input.js";
import { interruptible } from "./interruption.js";
import { BatchProgress } from "./progress.js";
import { Report } from "./report.js";
import { resultFields, resultText, Tally } from "./results.js";
import { createRunners } from "./runners.js";
import { solveOptions } from "./solve-options.js";

/** How far the workers may run ahead of a slow board. It bounds the results held in memory. */
const MAX_WAITING: number = 1024;

/** A board is `invalid` by the user's fault, and has `failed` by the solver's, as when its worker dies. */
type Outcome =
  | PuzzleResult
  | { readonly status: "invalid"; readonly invalid: Invalid }
  | ({ readonly status: "failed" } & Invalid);

function outcomeOfError(thrown: unknown, { line }: Task, { path }: TerminalPuzzle): Outcome {
  const { code = "solver-failed", message } = Object(thrown);
  const isWorkers = String(code).startsWith("worker-");
  if (isUsersFault(thrown) && !isWorkers) return { status: "invalid", invalid: invalidOf(thrown, line) };
  const error = path && !isWorkers ? `the puzzle ${path} threw ${describe(thrown, path)}` : message;
  return { status: "failed", code, error };
}

/** The `onExpand` that prints each expansion of a board's search as a line of JSON. */
function tracer(puzzle: TerminalPuzzle, { index, game }: BoardTask, report: Report): object {
  // A search cannot wait for a slow reader, so the writes must, or the lines would pile up in memory.
  Object(process.stdout)._handle?.setBlocking?.(true);
  const positionOf = (state: unknown): unknown =>
    state === undefined ? null : puzzle.positionOf(state, game);
  let count = 0;
  return ({ state, parent, move, cost, estimate, backward }: Expansion<unknown, string>): void => {
    const positions = { [puzzle.positionKey]: positionOf(state), parent: positionOf(parent) };
    report.trace({ index, expansion: count++, move: move ?? null, cost, estimate, backward, ...positions });
  };
}

/** Names the flags that a tuned solver does not use. */
function noteUnused(flags: Flags): void {
  const names = ["heuristic", "weight", "width", "trace"] as const;
  const given = names.filter((name) => flags[name] !== undefined && flags[name] !== "true");
  if (given.length === 0) return;
  note(
    `the method is auto, which does not use --${given.join(" or --")}; choose another with --search_method`,
  );
}

async function printResult(
  task: BoardTask,
  result: PuzzleResult,
  flags: Flags,
  report: Report,
): Promise<void> {
  const moves = result.status === "solved" ? result.moves : [];
  if (result.status !== "solved" || (flags.solverSettings.effort === "optimal" && !result.optimal))
    raise(EXIT.unsolved);
  if (flags.json) return report.json(task, resultFields(result, task), [task.game, moves]);
  await report.text(task, ...resultText(result, task));
  await report.drawSteps(task, task.game, moves);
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
  // A trace's lines come straight from the search, so it runs on this thread.
  const runners = createRunners(puzzle, flags.trace ? 1 : flags.jobs);
  const idle = [...runners];
  const progress = new BatchProgress(paths);
  const report = new Report(puzzle, flags, () => progress.line.clear());
  const tally = new Tally();
  let last: PuzzleResult | undefined;

  /** Gives no outcome for a board whose turn comes after an interruption. */
  async function solve(task: Task, signal: AbortSignal): Promise<[Task, Outcome?]> {
    if (signal.aborted) return [task];
    if (task.invalid) return [task, { status: "invalid", invalid: task.invalid }];
    const onProgress = progress.line.isShown ? progress.searching.bind(progress, task.index) : undefined;
    const onExpand = flags.trace ? tracer(puzzle, task, report) : undefined;
    const runner = idle.pop()!;
    try {
      return [task, await runner.solve(task.game, { ...options, onExpand, onProgress, signal })];
    } catch (error) {
      return [task, outcomeOfError(error, task, puzzle)];
    } finally {
      idle.push(runner);
    }
  }

  async function emit([task, outcome]: [Task, Outcome?]): Promise<void> {
    if (!outcome) return;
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
      const tasks = game ? [{ index: 0, game, moves: [] }] : readTasks(puzzle, paths, flags, report, signal);
      if (runners.length === 1) for await (const task of tasks) await emit(await solve(task, signal));
      else {
        const { pMapIterable } = await import("p-map");
        const limits = { concurrency: runners.length, backpressure: MAX_WAITING };
        for await (const done of pMapIterable(tasks, (task) => solve(task, signal), limits)) await emit(done);
      }
    } finally {
      progress.line.close();
      for (const runner of runners) runner.close();
    }
    await report.close(tally.boards, String(tally));
  });
  return last;
}
