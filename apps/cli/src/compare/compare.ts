import type { Comparison, Experiment, Puzzle } from "@puzzles/kit/session";
import { type CompareFlags, DEALING_ONLY, type Flags, REPEATABLE, refuse } from "../arguments/flags.js";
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
import { methodsOf } from "./methods.js";
import { type GroupNames, summaryTable } from "./table.js";

const METHOD_FLAGS: readonly string[] = ["search_method", "heuristic", "weight", "width", "effort", "modes"];
const SETTING_NAMES: Readonly<Record<string, string>> = { starting_point: "start", num_jokers: "jokers" };
const GROUPS: GroupNames = {
  title: (key) => key[0]!.toUpperCase() + key.slice(1),
  value: (key, value) => (Array.isArray(value) ? value.join(key === "size" ? "x" : ",") : String(value)),
};

/** The flags that hold for every run, and the values of each setting that was repeated. */
function splitFlags(flags: CompareFlags): { common: Flags; vary: Record<string, readonly unknown[]> } {
  const common: Record<string, unknown> = { ...flags };
  const vary: Record<string, readonly unknown[]> = {};
  for (const flag of REPEATABLE) {
    const values = METHOD_FLAGS.includes(flag) ? [] : (flags[flag] ?? []);
    common[flag] = values[0];
    if (values.length > 1) vary[SETTING_NAMES[flag] ?? flag] = values;
  }
  return { common, vary };
}

function dealtBoards(puzzle: Puzzle, flags: CompareFlags): Experiment<never> {
  refuse(flags, ["format"], "is for a file of boards; --csv and --json choose the output");
  const { common, vary } = splitFlags(flags);
  const dealing = ({ start = common.starting_point, jokers = common.num_jokers, ...values }): object =>
    dealingOf(puzzle, { ...common, ...values, starting_point: start, num_jokers: jokers });
  return { vary, dealing, count: flags.count };
}

async function readBoards(
  puzzle: Puzzle,
  paths: readonly string[],
  flags: CompareFlags,
  report: Report,
): Promise<BoardTask[]> {
  refuse(flags, DEALING_ONLY, "is for dealing boards, and cannot be used with a file");
  const { common, vary } = splitFlags(flags);
  const [repeated] = Object.keys(vary);
  if (repeated) throw new UsageError(`with a file, --${repeated} can be given only once`);
  const tasks: BoardTask[] = [];
  for await (const task of readTasks(puzzle, paths, common, report)) {
    if (task.invalid) report.refuse(task, task.invalid);
    else tasks.push(task);
  }
  return tasks;
}

async function printCsv({ rows, columns, groupKeys }: Comparison): Promise<void> {
  const { stringify } = await import("csv-stringify/sync");
  const cast = {
    boolean: String,
    string: printable,
    object: (value: object) => printable(JSON.stringify(value)),
  };
  const cell = (key: string, value: unknown): unknown =>
    groupKeys.includes(key) && typeof value === "object" ? GROUPS.value(key, value) : value;
  // As lists, since the library would read a dot in a key as a path.
  const records = rows.map((row) => columns.map((key) => cell(key, row[key])));
  await print(
    stringify(records, { columns: [...columns], header: true, escape_formulas: true, eof: false, cast }),
  );
}

/** Prints the runs or their summary, and then what went wrong in them. */
async function printComparison(
  comparison: Comparison,
  tasks: readonly BoardTask[] | undefined,
  flags: CompareFlags,
  report: Report,
): Promise<void> {
  // A board that could not be read keeps its place in the count.
  const placeOf = (index: number): number => tasks?.[index]?.index ?? index;
  const rows = comparison.rows.map((row) => ({
    ...row,
    ...(row.moves && { asWritten: tasks?.[row.index]?.numbering?.asWritten(row.moves) }),
    index: placeOf(row.index),
    ms: Math.round(row.ms * 1000) / 1000,
  }));
  if (flags.csv) await printCsv({ ...comparison, rows });
  else if (flags.json) for (const row of rows) await report.json(row, row);
  else if (rows.length > 0) await print(summaryTable(comparison, GROUPS).join("\n"));

  for (const { index, method, reason } of rows.filter((row) => row.status === "failed")) {
    report.note(`${method} failed on board ${index + 1}. ${reason}`);
    raise(EXIT.unsolved);
  }
  for (const conflict of comparison.conflicts) {
    const keys = [...new Set([...comparison.groupKeys, "id", "seed"])].filter((key) => key in conflict);
    const origin = keys.map((key) => `${key} ${GROUPS.value(key, conflict[key])}`).join(", ");
    const board = `board ${placeOf(conflict.index) + 1}${origin && ` (${origin})`}`;
    process.stderr.write(`${printable(`conflict: on ${board}, ${conflict.message}`)}\n`);
    raise(EXIT.unsolved);
  }
  if (comparison.conflicts.length > 0)
    report.note("a heuristic that overestimates must not say `admissible: true`, since proofs rest on that");
  report.flush();
}

/** `puzzles GAME compare`. */
export async function compareMethods(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  flags: CompareFlags,
): Promise<void> {
  const solver = await puzzle.loadSolver();
  const { common } = splitFlags(flags);
  const methods = await methodsOf(flags, solver);
  const report = new Report(puzzle, common, paths);
  const tasks = paths.length > 0 ? await readBoards(puzzle, paths, flags, report) : undefined;
  if (tasks?.length === 0) return;
  const games = tasks?.map(({ game, id, file = "-" }) => ({ game, id, ...(paths.length > 1 && { file }) }));
  const boards = games ? { games } : dealtBoards(puzzle, flags);

  let progress: { done: number; total: number; soFar?(): Comparison } = { done: 0, total: 0 };
  const status: StatusLine = new StatusLine(() => [
    `${figure(progress.done)} of ${counted(progress.total, "run")} done`,
    ...status.timeLeft(progress.done / progress.total),
  ]);
  const solvers = createRunners(puzzle, solver, flags.jobs);
  const experiment = { ...limitsOf(common), ...methods, ...boards, solvers };
  await interruptible(async (signal) => {
    try {
      await solver.compare({ ...experiment, signal, onProgress: (latest) => (progress = latest) });
    } finally {
      status.close();
      for (const runner of solvers) runner.close?.();
      // The finished runs are printed also if a later board cannot be dealt, or a heuristic throws on it.
      if (progress.done > 0) await printComparison(progress.soFar!(), tasks, flags, report);
    }
  });
}
