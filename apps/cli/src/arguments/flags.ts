// The command's own flags. Their help, their checks and the type of their values all come from these tables.
import type { Puzzle } from "@puzzles/kit";
import { UsageError } from "../exit.js";
import { isModule, loadHeuristic } from "../modules.js";
import { oneOf, positive, truth, weight, whole } from "./values.js";

export interface Flag<Value = unknown> {
  /** As commander takes it, such as `-g, --gui <true|false>`. */
  readonly syntax: string;
  readonly help: string;
  /** Throws an `InvalidArgumentError` for a bad text. */
  parse(text: string): Value | Promise<Value>;
  /** The keys of the flags that it cannot be used with. */
  readonly conflicts?: readonly string[];
}

/** Flags by their keys. A setting's key names its table, as `settings.size` does. */
export type FlagTable = Readonly<Record<string, Flag>>;

function flag<Value>(syntax: string, help: string, parse: Flag<Value>["parse"]): Flag<Value> {
  return { syntax, help, parse };
}

export const FLAGS = {
  gui: flag(
    "-g, --gui <true|false>",
    "false plays in the terminal (default: true, but false with --search_method)",
    truth,
  ),
  port: flag("--port <number>", "the port for the browser (default: 7468, or a free one)", whole(0, 65_535)),
  open: flag("--no-open", "print the address, but start no browser", () => false),
  resume: flag("--resume <file>", "go on with a saved game, or play a board of your own", String),
  save: flag("--save <file>", "in the terminal, save to this file on request and on leaving", String),
  count: flag("--count <number>", "how many boards to deal (default: 1)", whole(1)),
  format: flag("--format <name>", "one of the formats below (default: detected)", (text) =>
    text.toLowerCase(),
  ),
  moves: flag("--moves <list>", "further moves to play on each board, with commas or spaces between", String),
  jobs: flag("--jobs <count>", "how many boards to solve at once, in threads (default: 1)", whole(1, 256)),
  json: flag("--json", "print one line of JSON for each result", () => true),
  csv: { ...flag("--csv", "print a line of CSV for each run", () => true), conflicts: ["json"] },
  steps: flag("--steps", "draw the board after each move", () => true),
  trace: flag("--trace", "print each expansion as a line of JSON; this implies --json", () => true),
} satisfies FlagTable;

async function parseMethod(puzzle: Puzzle, text: string): Promise<string> {
  return oneOf(text.replace("*", "star"), (await puzzle.loadSolver()).methods);
}

/** Gives undefined for the default. The original game's `--heuristic` took `true` and `null`. */
async function parseHeuristic(puzzle: Puzzle, text: string): Promise<string | undefined> {
  // Loaded now, so that a bad module is reported once and not for each board.
  if (isModule(text)) return loadHeuristic(text).then(() => text);
  if (/^true$/i.test(text)) return undefined;
  if (/^(?:null|false)$/i.test(text)) return "none";
  return oneOf(text, Object.keys((await puzzle.loadSolver()).heuristics));
}

/** The flags that steer a puzzle's solver. */
export function solverFlags(puzzle: Puzzle) {
  return {
    search_method: flag("--search_method <name>", "one of the methods below (default: auto)", (text) =>
      parseMethod(puzzle, text),
    ),
    heuristic: flag(
      "--heuristic <name|file>",
      "one of the heuristics below, or a module such as ./mine.mjs; null means none, and true the default",
      (text) => parseHeuristic(puzzle, text),
    ),
    weight: flag("--weight <number>", "multiplies the heuristic, in astar and anytime", weight),
    width: flag("--width <count>", "how many states beam keeps at each depth", whole(1)),
    timeLimit: flag(
      "--time-limit <seconds>",
      "the time for each board; then the best so far is given",
      positive,
    ),
    memoryLimit: flag("--memory-limit <MB>", "the memory for each board (default: 2048)", positive),
    maxExpanded: flag("--max-expanded <nodes>", "the most nodes to expand for each board", whole(1)),
  } satisfies FlagTable;
}

type ValuesOf<Table> = {
  readonly [Key in keyof Table]?: Table[Key] extends Flag<infer Value> ? Value : never;
};

/** Settings as they were typed, by their names in the puzzle's table. */
export type SettingTexts = Readonly<Record<string, string | undefined>>;

/** The parsed arguments of any command. A flag that was repeated has its last value. */
export interface Flags extends ValuesOf<typeof FLAGS & ReturnType<typeof solverFlags>> {
  readonly files: readonly string[];
  readonly settings: SettingTexts;
  readonly solverSettings: SettingTexts;
  /** Each flag that was typed, by its key: its name, and all of its values. */
  readonly given: Readonly<Record<string, { readonly name: string; readonly values: readonly unknown[] }>>;
}

/** Refuses flags that would have no effect, so that none is silently dropped. */
export function refuse({ given }: Flags, keys: readonly string[], why: string): void {
  const key = keys.find((each) => each in given);
  if (key !== undefined) throw new UsageError(`${given[key]!.name} ${why}`);
}

/** How long a solver may work, and in how much memory. */
export function limitsOf({ timeLimit, memoryLimit, maxExpanded }: Flags): object {
  return { timeLimitMs: timeLimit && timeLimit * 1000, memoryLimitMb: memoryLimit, maxExpanded };
}
