import type { Comparison, Experiment, Puzzle } from "@puzzles/kit/session";
import { type CompareFlags, DEALING_ONLY, type Flags, refuse } from "../arguments/flags.js";
import { type BoardTask, readTasks } from "../batch/input.js";
import { interruptible } from "../batch/interruption.js";
import { Report } from "../batch/report.js";
import { createRunners } from "../batch/runners.js";
import { limitsOf } from "../batch/solve-options.js";
import { EXIT, raise, UsageError } from "../exit.js";
import { dealingOf } from "../games/dealing.js";
import type { TerminalPuzzle } from "../games/types.js";
import { print } from "../terminal/output.js";
import { StatusLine } from "../terminal/status-line.js";
import { counted, figure, printable } from "../terminal/text.js";
import { contestantsOf } from "./contestants.js";
import { summaryTable } from "./table.js";

/** The flags that hold for every run. */
function commonFlags(flags: CompareFlags): Flags {
  const { size, search_method, heuristic, weight, width, effort, modes, ...common } = flags;
  return { ...common, size: size?.[0] };
}

function dealtBoards(puzzle: Puzzle, flags: CompareFlags): Experiment<never> {
  const { size: sizes, count, seed } = flags;
  return {
    sizes,
    count,
    seed,
    dealing: (size: Flags["size"]) => dealingOf(puzzle, { ...commonFlags(flags), size }),
  };
}

async function readBoards(
  puzzle: Puzzle,
  paths: readonly string[],
  flags: CompareFlags,
  report: Report,
): Promise<BoardTask[]> {
  refuse(flags, DEALING_ONLY, "is for dealing boards, and cannot be used with a file");
  if (flags.size && flags.size.length > 1) throw new UsageError("with a file, --size can be given only once");
  const tasks: BoardTask[] = [];
  for await (const task of readTasks(puzzle, paths, commonFlags(flags), report)) {
    if (task.invalid) report.refuse(task, task.invalid);
    else tasks.push(task);
  }
  return tasks;
}

async function printCsv({ rows, columns }: Comparison): Promise<void> {
  const { stringify } = await import("csv-stringify/sync");
  const object = (value: object): string => printable(JSON.stringify(value));
  const cast = { boolean: String, string: printable, object };
  const csv = stringify([...rows], {
    columns: [...columns],
    header: true,
    escape_formulas: true,
    eof: false,
    cast,
  });
  await print(csv);
}

/** `puzzles GAME compare`. */
export async function compareMethods(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  flags: CompareFlags,
): Promise<void> {
  const solver = await puzzle.loadSolver();
  const common = commonFlags(flags);
  const contestants = await contestantsOf(flags, solver);
  const report = new Report(puzzle, common, paths);
  if (paths.length === 0)
    refuse(flags, ["format"], "is for a file of boards; --csv and --json choose the output");
  const tasks = paths.length > 0 ? await readBoards(puzzle, paths, flags, report) : undefined;
  if (tasks?.length === 0) return;

  let [done, total] = [0, 0];
  const status: StatusLine = new StatusLine(() => [
    `${figure(done)} of ${counted(total, "run")} done`,
    ...status.timeLeft(done / total),
  ]);
  const solvers = createRunners(puzzle, solver, flags.jobs);
  const experiment = {
    ...limitsOf(common),
    ...contestants,
    ...(tasks ? { games: tasks } : dealtBoards(puzzle, flags)),
    solvers,
  };

  await interruptible(async (signal) => {
    const comparison = await solver
      .compare({ ...experiment, signal, onProgress: (progress) => ({ done, total } = progress) })
      .finally(() => {
        status.close();
        for (const runner of solvers) runner.close?.();
      });
    // A board that could not be read keeps its place in the count.
    const rows = comparison.rows.map((row) => ({
      ...row,
      ...(row.moves && { asWritten: tasks?.[row.index]?.numbering?.asWritten(row.moves) }),
      index: tasks ? tasks[row.index]!.index : row.index,
      ms: Math.round(row.ms * 1000) / 1000,
    }));
    for (const { index, method, reason } of rows.filter((row) => row.status === "failed")) {
      report.note(`${method} failed on board ${index + 1}. ${reason}`);
      raise(EXIT.unsolved);
    }
    if (flags.csv) await printCsv({ ...comparison, rows });
    else if (flags.json) for (const row of rows) await report.json(row, row);
    else if (rows.length > 0) await print(summaryTable(comparison).join("\n"));
    report.flush();
  });
}
