import type { Option } from "commander";
import { limitSettings } from "../games/dealing.js";
import type { TerminalPuzzle } from "../games/types.js";
import type { CompareFlags, Flags } from "./flags.js";
import {
  countOption,
  formatOption,
  guiOption,
  jobsOption,
  option,
  printingOptions,
  savingOptions,
  servingOptions,
  solvingOptions,
  traceOption,
} from "./options.js";
import { settingOptions } from "./settings.js";

/** Something that the command does with any puzzle. */
export interface CommandSpec {
  readonly description: string;
  /** What its arguments are, if it takes files. */
  readonly files?: string;
  /** Whether its settings, and the flags in `REPEATABLE`, gather lists of values. */
  readonly repeats?: boolean;
  options(puzzle: TerminalPuzzle): Option[];
  /** The work is imported here, so that a start costs only what it needs. */
  run(puzzle: TerminalPuzzle, flags: Flags | CompareFlags, paths: readonly string[]): Promise<unknown>;
}

const FILES: string = "files of boards; with - or no file, standard input is read";

function readingOptions(puzzle: TerminalPuzzle): Option[] {
  const settings = settingOptions(puzzle, "settings", (name) => puzzle.readingSettings.includes(name));
  return [...settings, formatOption("detected")].map((each) =>
    each.helpGroup("For input that does not say:"),
  );
}

const dealingOptions = (puzzle: TerminalPuzzle, isWanted?: (name: string) => boolean): Option[] =>
  settingOptions(puzzle, "settings", isWanted).map((each) => each.helpGroup("Dealing:"));

const solverOptions = (puzzle: TerminalPuzzle, method: string): Option[] =>
  [...solvingOptions(method), ...settingOptions(puzzle, "solverSettings")].map((each) =>
    each.helpGroup("Solving:"),
  );

/** `puzzles GAME` itself. */
export const PLAY: Omit<CommandSpec, "description"> = {
  options: (puzzle) => [
    ...(puzzle.path ? [guiOption().hideHelp()] : [guiOption(), ...servingOptions()]),
    ...savingOptions(),
    ...dealingOptions(puzzle),
    ...solverOptions(puzzle, "solve the board by one of the methods below, and do not play it"),
    ...[...printingOptions(), traceOption()].map((each) => each.helpGroup("Solving:")),
  ],
  run: async (puzzle, flags: Flags) => (await import("../start.js")).start(puzzle, flags),
};

export const SUBCOMMANDS: Readonly<Record<string, CommandSpec>> = {
  solve: {
    description: "solve boards, and print the results in their order",
    files: FILES,
    options: (puzzle) => [
      ...printingOptions(),
      traceOption(),
      jobsOption(),
      ...solverOptions(puzzle, "one of the methods below (default: auto)"),
      ...readingOptions(puzzle),
    ],
    run: async (puzzle, flags: Flags, paths) =>
      (await import("../batch/solve.js")).solveBoards(puzzle, paths, flags),
  },
  compare: {
    description: "tabulate methods, heuristics and settings: repeat their flags",
    files: "files of boards; with - standard input is read, and with no file the boards are dealt",
    repeats: true,
    options: (puzzle) => [
      option("--json", "print a line of JSON for each run"),
      option("--csv", "print a line of CSV for each run").conflicts("json"),
      countOption("how many boards for each combination of settings (default: 10, from the seed 1)"),
      formatOption("detected"),
      jobsOption(),
      ...solverOptions(puzzle, "one of the methods below (default: auto, or astar with a --heuristic)"),
      // A solver ignores the move limit.
      ...dealingOptions(puzzle, (name) => !limitSettings(puzzle).includes(name)),
    ],
    run: async (puzzle, flags: CompareFlags, paths) =>
      (await import("../compare/compare.js")).compareMethods(puzzle, paths, flags),
  },
  replay: {
    description: "play each record's moves, and print the board",
    files: FILES,
    options: (puzzle) => [
      option("--moves <list>", "further moves to play on each board, with commas or spaces between"),
      ...printingOptions(),
      ...readingOptions(puzzle),
    ],
    run: async (puzzle, flags: Flags, paths) =>
      (await import("../batch/replay.js")).replayFiles(puzzle, paths, flags),
  },
  new: {
    description: "deal boards",
    options: (puzzle) => [
      countOption("how many boards to deal (default: 1)"),
      formatOption("json"),
      option("--json", "the same as --format json"),
      ...dealingOptions(puzzle),
    ],
    run: async (puzzle, flags: Flags) => (await import("../batch/deal.js")).printDeals(puzzle, flags),
  },
};
