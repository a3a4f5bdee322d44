import type { Option } from "commander";
import type { Listing, TerminalPuzzle } from "../games/types.js";
import type { CompareFlags, Flags } from "./flags.js";
import {
  countOption,
  dealingOptions,
  forComparing,
  formatOption,
  jobsOption,
  option,
  playingOptions,
  printingOptions,
  servingOptions,
  solvingOptions,
  traceOption,
} from "./options.js";
import { moveList } from "./values.js";

/** Something that the command does with any game. */
export interface GameCommand {
  readonly description: string;
  /** What its arguments are, if it takes files. */
  readonly files?: string;
  options(game: string, own: ReturnType<Listing["options"]>): Option[];
  /** The work is imported here, so that a start costs only what it needs. */
  run(puzzle: TerminalPuzzle, flags: Flags | CompareFlags, paths: readonly string[]): Promise<void>;
}

const FILES: string = "files of boards; - or none reads standard input";
const ALLOWANCE_FLAGS: readonly string[] = ["move_allowance", "difficulty", "winRate"];

/** `puzzles GAME` itself. */
export const PLAY: Omit<GameCommand, "description"> = {
  options: (_, { dealing, solving }) => [
    ...dealing,
    ...dealingOptions("random"),
    ...playingOptions(),
    ...solvingOptions("solve the dealt board instead of playing it"),
    ...solving,
    ...printingOptions(),
    traceOption(),
    ...servingOptions(),
  ],
  run: async (puzzle, flags: Flags) => (await import("../start.js")).start(puzzle, flags),
};

export const SUBCOMMANDS: Readonly<Record<string, GameCommand>> = {
  solve: {
    description: "solve boards, and print the results in their order",
    files: FILES,
    options: (game, { reading, solving }) => [
      ...solvingOptions("one of those below (default: auto)"),
      ...solving,
      ...reading,
      formatOption(game, "detected"),
      jobsOption(),
      ...printingOptions(),
      traceOption(),
    ],
    run: async (puzzle, flags: Flags, paths) =>
      (await import("../batch/solve.js")).solveFiles(puzzle, paths, flags),
  },
  compare: {
    description: "tabulate methods, heuristics and settings: repeat their flags",
    files: "files of boards; - reads standard input, and none deals them",
    options: (game, { dealing, solving }) =>
      [
        ...solvingOptions("one of those below (default: auto, or astar with a --heuristic)"),
        ...solving,
        ...dealing.filter((each) => !ALLOWANCE_FLAGS.includes(each.attributeName())),
        ...dealingOptions("1"),
        countOption("boards for each combination of settings (default: 10)"),
        formatOption(game, "detected"),
        jobsOption(),
        option("--json", "print a line of JSON for each run"),
        option("--csv", "print a line of CSV for each run").conflicts("json"),
      ].map(forComparing),
    run: async (puzzle, flags: CompareFlags, paths) =>
      (await import("../compare/compare.js")).compareMethods(puzzle, paths, flags),
  },
  replay: {
    description: "play each record's moves, and print the board",
    files: FILES,
    options: (game, { reading }) => [
      option(
        "--moves <list>",
        "further moves to play on each board, with commas or spaces between",
        moveList,
      ),
      ...reading,
      formatOption(game, "detected"),
      ...printingOptions(),
    ],
    run: async (puzzle, flags: Flags, paths) =>
      (await import("../batch/replay.js")).replayFiles(puzzle, paths, flags),
  },
  new: {
    description: "deal boards",
    options: (game, { dealing }) => [
      countOption("how many boards (default: 1)"),
      ...dealing,
      ...dealingOptions("random"),
      formatOption(game, "json"),
      option("--json", "the same as --format json"),
    ],
    run: async (puzzle, flags: Flags) => (await import("../batch/deal.js")).printDeals(puzzle, flags),
  },
};
