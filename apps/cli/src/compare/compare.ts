import type { Comparison, Experiment } from "@puzzles/kit/session";
import { parseSetting, type Settings } from "@puzzles/kit/settings";
import { type Flags, limitsOf, refuse } from "../arguments/flags.js";
import { type BoardTask, inFile, readTasks, refuseDealing } from "../batch/input.js";
import { runBatch, timeLeft } from "../batch/run.js";
import { EXIT, raise } from "../exit.js";
import type { TerminalPuzzle } from "../games/puzzle.js";
import { note, print, printAside, printError } from "../terminal/output.js";
import { counted, figure, printable } from "../terminal/text.js";
import { summaryTable, valueText } from "./table.js";

type Method = { readonly name: string; readonly use: string; readonly options: object };

/** The options that only some methods have. The first of those is the default method where the option is given. */
const METHODS_WITH: Readonly<Record<string, readonly string[]>> = {
  weight: ["astar", "anytime"],
  width: ["beam"],
  effort: ["auto"],
};

/** The flags with a value that an experiment cannot vary. */
const SINGLE: readonly string[] = ["count", "format", "jobs", "timeLimit", "memoryLimit", "maxExpanded"];

/** A method for each value of an option that it has. A repeated option shows in their names. */
function withEach(method: Method, option: string, values: readonly unknown[]): Method[] {
  if (METHODS_WITH[option]?.includes(method.use) === false) return [method];
  return values.map((value) => {
    const suffix = typeof value === "number" ? `${option}=${value}` : value;
    const name = values.length > 1 ? `${method.name} ${suffix}` : method.name;
    return { name, use: method.use, options: { ...method.options, [option]: value } };
  });
}

/** The methods that the repeated flags name. */
function methodsOf({ given, solverSettings }: Flags): Method[] {
  const options = [...["weight", "width"].filter((key) => key in given), ...Object.keys(solverSettings)];
  const implied = options.flatMap((option) => METHODS_WITH[option]?.[0] ?? []);
  if (given.heuristic && !implied.some((name) => name !== "auto")) implied.push("astar");
  const typed = given.search_method?.values.map(String) ?? (implied.length > 0 ? implied : ["auto"]);
  const names = [...new Set(typed)];

  let methods = names.map((name): Method => ({ name, use: name, options: {} }));
  for (const option of options) {
    const { name: flag, values } = given[option] ?? given[`solverSettings.${option}`]!;
    const users = METHODS_WITH[option];
    if (users && !users.some((name) => names.includes(name)))
      note(`${flag} is only for ${users.join(" and ")}; add --search_method ${users[0]}`);
    methods = methods.flatMap((method) => withEach(method, option, [...new Set(values)]));
  }
  if (given.heuristic && names.every((name) => name === "auto"))
    note("the method is auto, which does not use --heuristic; choose another with --search_method");
  return methods;
}

function refuseRepeats(flags: Flags, keys: readonly string[], why: string): void {
  const repeated = keys.filter((key) => flags.given[key]?.values[1] !== undefined);
  refuse(flags, repeated, why);
}

function dealtBoards({ settings }: TerminalPuzzle, flags: Flags): Experiment<never> {
  refuse(flags, ["format"], "is for a file of boards; --csv and --json choose the output");
  const dealing: Record<string, unknown> = {};
  const vary: Record<string, unknown[]> = {};
  for (const name of Object.keys(flags.settings)) {
    const values = flags.given[`settings.${name}`]!.values.map((text) =>
      parseSetting(settings[name]!, `${text}`),
    );
    if (values.length > 1) vary[name] = values;
    else dealing[name] = values[0];
  }
  return { dealing, vary, count: flags.count };
}

async function readBoards(puzzle: TerminalPuzzle, flags: Flags): Promise<BoardTask[]> {
  refuseDealing(puzzle, flags, "a file");
  refuse(flags, ["count"], "is for dealing boards, and cannot be used with a file");
  const settings = Object.keys(flags.settings).map((name) => `settings.${name}`);
  refuseRepeats(flags, settings, "can be given only once with a file");
  const tasks: BoardTask[] = [];
  for await (const task of readTasks(puzzle, flags)) {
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
  flags: Flags,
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
export async function compareMethods(puzzle: TerminalPuzzle, flags: Flags): Promise<void> {
  refuseRepeats(flags, SINGLE, "can be given only once");
  const { files, given } = flags;
  const methods = methodsOf(flags);
  const tasks = files.length > 0 ? await readBoards(puzzle, flags) : undefined;
  if (tasks?.length === 0) return;
  const games = tasks?.map(({ game, id, file = "-" }) => ({ game, id, ...(files.length > 1 && { file }) }));
  const boards = games ? { games } : dealtBoards(puzzle, flags);
  const experiment = { ...limitsOf(flags), methods, heuristics: given.heuristic?.values ?? [], ...boards };

  let progress: { done: number; total: number; soFar?(): Comparison } = { done: 0, total: 0 };
  const describe = (elapsedMs: number): string[] => [
    `${figure(progress.done)} of ${counted(progress.total, "run")} done`,
    ...timeLeft(elapsedMs, progress.done / progress.total),
  ];
  await runBatch(puzzle, flags, describe, async ({ solvers, signal, trapSignals, hideProgress }) => {
    const onProgress = (latest: typeof progress): void => {
      progress = latest;
      if (latest.done > 0) trapSignals();
    };
    try {
      await puzzle.compare({ ...experiment, solvers, signal, onProgress });
    } finally {
      hideProgress();
      // The finished runs are printed also if a later board cannot be dealt, or a heuristic throws on it.
      if (progress.done > 0) await printComparison(progress.soFar!(), puzzle, tasks, flags);
    }
  });
}
