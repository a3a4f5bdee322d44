import type { Comparison, Experiment } from "@puzzles/kit/session";
import { formatSetting, parseSetting, type Settings } from "@puzzles/kit/settings";
import { type CompareFlags, type Flags, refuse } from "../arguments/flags.js";
import { type BoardTask, readTasks, refuseDealing } from "../batch/input.js";
import { interruptible } from "../batch/interruption.js";
import { Report } from "../batch/report.js";
import { createRunners } from "../batch/runners.js";
import { limitsOf } from "../batch/solve-options.js";
import { EXIT, raise } from "../exit.js";
import { dealingOf } from "../games/dealing.js";
import type { TerminalPuzzle } from "../games/types.js";
import { print } from "../terminal/output.js";
import { StatusLine } from "../terminal/status-line.js";
import { counted, figure, printable } from "../terminal/text.js";
import { methodsOf } from "./methods.js";
import { summaryTable, valueText } from "./table.js";

/** The flags that hold for every run: the first value of each setting, and nothing of the methods. */
function commonFlags({ search_method, heuristic, weight, width, ...flags }: CompareFlags): Flags {
  const settings = Object.entries(flags.settings).map(([name, [first]]) => [name, first]);
  return { ...flags, settings: Object.fromEntries(settings), solverSettings: {} };
}

const repeatedSettings = ({ settings }: CompareFlags): string[] =>
  Object.keys(settings).filter((name) => settings[name]!.length > 1);

function dealtBoards(puzzle: TerminalPuzzle, flags: CompareFlags): Experiment<never> {
  refuse(flags, ["format"], "is for a file of boards; --csv and --json choose the output");
  const common = commonFlags(flags);
  const vary = repeatedSettings(flags).map((name) => [
    name,
    flags.settings[name]!.map((text) => parseSetting(puzzle.settings[name]!, text)),
  ]);
  const dealing = (values: Readonly<Record<string, unknown>>): object => {
    const texts = Object.entries(values).map(([name, value]) => [
      name,
      formatSetting(puzzle.settings[name]!, value),
    ]);
    return dealingOf(puzzle, { ...common, settings: { ...common.settings, ...Object.fromEntries(texts) } });
  };
  return { vary: Object.fromEntries(vary), dealing, count: flags.count };
}

async function readBoards(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  flags: CompareFlags,
  report: Report,
): Promise<BoardTask[]> {
  refuseDealing(puzzle, flags.settings, "a file");
  refuse(flags, ["count"], "is for dealing boards, and cannot be used with a file");
  refuse(flags.settings, repeatedSettings(flags), "can be given only once with a file", puzzle.settings);
  const common = commonFlags(flags);
  const tasks: BoardTask[] = [];
  for await (const task of readTasks(puzzle, paths, common, report)) {
    if (task.invalid) report.refuse(task, task.invalid);
    else tasks.push(task);
  }
  return tasks;
}

async function printCsv({ rows, columns, groupKeys }: Comparison, settings: Settings): Promise<void> {
  const { stringify } = await import("csv-stringify/sync");
  const cast = {
    boolean: String,
    string: printable,
    object: (value: object) => printable(JSON.stringify(value)),
  };
  const cell = (key: string, value: unknown): unknown =>
    groupKeys.includes(key) && typeof value === "object" ? valueText(settings, key, value) : value;
  // As lists, since the library would read a dot in a key as a path.
  const records = rows.map((row) => columns.map((key) => cell(key, row[key])));
  await print(
    stringify(records, { columns: [...columns], header: true, escape_formulas: true, eof: false, cast }),
  );
}

/** Prints the runs or their summary, and then what went wrong in them. */
async function printComparison(
  comparison: Comparison,
  { settings }: TerminalPuzzle,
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
  if (flags.csv) await printCsv({ ...comparison, rows }, settings);
  else if (flags.json) for (const row of rows) await report.json(row, row);
  else if (rows.length > 0) await print(summaryTable(comparison, settings).join("\n"));

  for (const { index, method, reason } of rows.filter((row) => row.status === "failed")) {
    report.note(`${method} failed on board ${index + 1}. ${reason}`);
    raise(EXIT.unsolved);
  }
  for (const conflict of comparison.conflicts) {
    const keys = [...new Set([...comparison.groupKeys, "id", "seed"])].filter((key) => key in conflict);
    const origin = keys.map((key) => `${key} ${valueText(settings, key, conflict[key])}`).join(", ");
    const board = `board ${placeOf(conflict.index) + 1}${origin && ` (${origin})`}`;
    process.stderr.write(`${printable(`conflict: on ${board}, ${conflict.message}`)}\n`);
    raise(EXIT.unsolved);
  }
  if (comparison.conflicts.length > 0)
    report.note("a heuristic that overestimates must not say `admissible: true`, since proofs rest on that");
}

/** `puzzles GAME compare`. */
export async function compareMethods(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  flags: CompareFlags,
): Promise<void> {
  const solver = await puzzle.loadSolver();
  const common = commonFlags(flags);
  const methods = await methodsOf(flags, solver);
  const report = new Report(puzzle, common);
  const tasks = paths.length > 0 ? await readBoards(puzzle, paths, flags, report) : undefined;
  if (tasks?.length === 0) return;
  const games = tasks?.map(({ game, id, file = "-" }) => ({ game, id, ...(paths.length > 1 && { file }) }));
  const boards = games ? { games } : dealtBoards(puzzle, flags);

  let progress: { done: number; total: number; soFar?(): Comparison } = { done: 0, total: 0 };
  const status: StatusLine = new StatusLine(() => [
    `${figure(progress.done)} of ${counted(progress.total, "run")} done`,
    ...status.timeLeft(progress.done / progress.total),
  ]);
  const solvers = createRunners(puzzle, flags.jobs);
  const experiment = { ...limitsOf(common), ...methods, ...boards, solvers };
  await interruptible(async (signal) => {
    try {
      await solver.compare({ ...experiment, signal, onProgress: (latest) => (progress = latest) });
    } finally {
      status.close();
      for (const runner of solvers) runner.close();
      // The finished runs are printed also if a later board cannot be dealt, or a heuristic throws on it.
      if (progress.done > 0) await printComparison(progress.soFar!(), puzzle, tasks, flags, report);
    }
  });
}
