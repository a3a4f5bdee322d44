import type { Comparison, Experiment } from "@puzzles/kit/session";
import { parseSetting, type Settings } from "@puzzles/kit/settings";
import { type CompareFlags, refuse } from "../arguments/flags.js";
import { type BoardTask, inFile, readTasks, refuseDealing } from "../batch/input.js";
import { interruptible } from "../batch/interruption.js";
import { createRunners, runsOwnCode } from "../batch/runners.js";
import { limitsOf } from "../batch/solve-options.js";
import { EXIT, raise } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import { note, print, printAside, printError } from "../terminal/output.js";
import { StatusLine } from "../terminal/status-line.js";
import { counted, figure, printable } from "../terminal/text.js";
import { methodsOf } from "./methods.js";
import { summaryTable, valueText } from "./table.js";

function dealtBoards({ settings }: TerminalPuzzle, flags: CompareFlags): Experiment<never> {
  refuse(flags, ["format"], "is for a file of boards; --csv and --json choose the output");
  const dealing: Record<string, unknown> = {};
  const vary: Record<string, unknown[]> = {};
  for (const [name, texts] of Object.entries(flags.settings)) {
    const values = texts.map((text) => parseSetting(settings[name]!, text));
    if (values.length > 1) vary[name] = values;
    else dealing[name] = values[0];
  }
  return { dealing, vary, count: flags.count };
}

async function readBoards(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  flags: CompareFlags,
): Promise<BoardTask[]> {
  refuseDealing(puzzle, flags, "a file");
  refuse(flags, ["count"], "is for dealing boards, and cannot be used with a file");
  const settings: Record<string, string | undefined> = {};
  for (const [name, texts] of Object.entries(flags.settings)) {
    if (texts.length > 1) refuse(flags, [`settings.${name}`], "can be given only once with a file");
    settings[name] = texts[0];
  }
  const tasks: BoardTask[] = [];
  for await (const task of readTasks(puzzle, paths, { format: flags.format, settings })) {
    if (task.failure) printError(inFile(task.file, task.failure.error));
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
  else if (flags.json) for (const row of rows) await print(printable(JSON.stringify(row)));
  else if (rows.length > 0) await print(summaryTable(comparison, settings).join("\n"));

  for (const { index, method, reason } of rows.filter((row) => row.status === "failed")) {
    note(`${method} failed on board ${index + 1}. ${reason}`);
    raise(EXIT.unsolved);
  }
  for (const conflict of comparison.conflicts) {
    const keys = [...new Set([...comparison.groupKeys, "id", "seed"])].filter((key) => key in conflict);
    const origin = keys.map((key) => `${key} ${valueText(settings, key, conflict[key])}`).join(", ");
    const board = `board ${placeOf(conflict.index) + 1}${origin && ` (${origin})`}`;
    printAside(`conflict: on ${board}, ${conflict.message}`);
    raise(EXIT.unsolved);
  }
  if (comparison.conflicts.length > 0)
    note("a heuristic that overestimates must not say `admissible: true`, since proofs rest on that");
}

/** `puzzles GAME compare`. */
export async function compareMethods(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  flags: CompareFlags,
): Promise<void> {
  const solver = await puzzle.loadSolver();
  const methods = await methodsOf(flags, solver);
  const tasks = paths.length > 0 ? await readBoards(puzzle, paths, flags) : undefined;
  if (tasks?.length === 0) return;
  const games = tasks?.map(({ game, id, file = "-" }) => ({ game, id, ...(paths.length > 1 && { file }) }));
  const boards = games ? { games } : dealtBoards(puzzle, flags);

  let progress: { done: number; total: number; soFar?(): Comparison } = { done: 0, total: 0 };
  const status: StatusLine = new StatusLine(() => [
    `${figure(progress.done)} of ${counted(progress.total, "run")} done`,
    ...status.timeLeft(progress.done / progress.total),
  ]);
  const hasOwnCode = runsOwnCode(puzzle, flags.heuristic);
  const solvers = createRunners(puzzle, flags.jobs, hasOwnCode);
  const experiment = { ...limitsOf(flags), ...methods, ...boards, solvers };
  await interruptible(async (signal, trapSignals) => {
    if (!hasOwnCode) trapSignals();
    const onProgress = (latest: typeof progress): void => {
      progress = latest;
      if (latest.done > 0) trapSignals();
    };
    try {
      await solver.compare({ ...experiment, signal, onProgress });
    } finally {
      status.close();
      for (const runner of solvers) runner.close();
      // The finished runs are printed also if a later board cannot be dealt, or a heuristic throws on it.
      if (progress.done > 0) await printComparison(progress.soFar!(), puzzle, tasks, flags);
    }
  });
}
