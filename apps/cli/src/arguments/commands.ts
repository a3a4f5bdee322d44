// The commands of the one puzzle that the arguments name.
import type { Command } from "commander";
import { isUsersFault } from "../exit.js";
import { limitSettings, type TerminalPuzzle } from "../games/puzzle.js";
import { describe, moduleError } from "../modules.js";
import { FLAGS, type Flags, type FlagTable, solverFlags } from "./flags.js";
import { type CommandSpec, define } from "./parser.js";
import { settingFlags } from "./settings.js";

interface GameCommand extends Omit<CommandSpec, "run"> {
  readonly description?: string;
  /** What its arguments are, if it takes files. */
  readonly files?: string;
  /** The work is imported only here, so that a start costs only what it needs. */
  load(): Promise<(puzzle: TerminalPuzzle, flags: Flags) => Promise<unknown>>;
}

const FILES: string = "files of boards; with - or no file, standard input is read";

/** The subcommands by name, and `play` for `puzzles GAME` itself. */
function commandsOf(puzzle: TerminalPuzzle): Record<string, GameCommand> {
  const { gui, port, open, resume, save, count, format, moves, jobs, json, csv, steps, trace } = FLAGS;
  const dealing = settingFlags(puzzle, "settings");
  const reading = {
    ...settingFlags(puzzle, "settings", (name) => puzzle.readingSettings.includes(name)),
    format,
  };
  const solving = (methodHelp: string): FlagTable => ({
    ...solverFlags(puzzle, methodHelp),
    ...settingFlags(puzzle, "solverSettings"),
  });
  const deals = (verb: string): Record<string, string> =>
    Object.fromEntries(Object.entries(puzzle.examples).map(([args, board]) => [args, `${verb} ${board}`]));
  return {
    solve: {
      description: "solve boards, and print the results in their order",
      files: FILES,
      flags: {
        Options: { json, steps, trace, jobs },
        Solving: solving("one of the methods below (default: auto)"),
        "For input that does not say": reading,
      },
      examples: {
        "game.json --steps": "show the solution move by move",
        "--jobs 4 --json set.jsonl": "solve a batch in four threads",
      },
      load: async () => (await import("../batch/solve.js")).solveBoards,
    },
    compare: {
      description: "tabulate methods, heuristics and settings: repeat their flags",
      files: "files of boards; with - standard input is read, and with no file the boards are dealt",
      flags: {
        Options: {
          json: { ...json, help: "print a line of JSON for each run" },
          csv,
          count: {
            ...count,
            help: "how many boards for each combination of settings (default: 10, from the seed 1)",
          },
          format,
          jobs,
        },
        Solving: solving("one of the methods below (default: auto, or astar with a --heuristic)"),
        // A solver ignores the move limit.
        Dealing: settingFlags(puzzle, "settings", (name) => !limitSettings(puzzle).includes(name)),
      },
      examples: {
        "set.jsonl --search_method astar --search_method bfs": "",
        "set.jsonl --heuristic none --heuristic ./mine.mjs": "",
      },
      load: async () => (await import("../compare/compare.js")).compareMethods,
    },
    replay: {
      description: "play each record's moves, and print the board",
      files: FILES,
      flags: { Options: { moves, json, steps }, "For input that does not say": reading },
      examples: { "game.json --steps": "look through a saved game" },
      load: async () => (await import("../batch/replay.js")).replayFiles,
    },
    new: {
      description: "deal boards",
      flags: {
        Options: {
          count,
          format: { ...format, help: "one of the formats below (default: json)" },
          json: { ...json, help: "the same as --format json" },
        },
        Dealing: dealing,
      },
      examples: { "--count 100 --seed 7": "deal 100 boards", ...deals("deal") },
      load: async () => (await import("../batch/deal.js")).printDeals,
    },
    play: {
      flags: {
        Options: puzzle.path
          ? { gui: { ...gui, help: "" }, resume, save }
          : { gui, port, open, resume, save },
        Dealing: dealing,
        Solving: {
          ...solving("solve the board by one of the methods below, and do not play it"),
          json,
          steps,
          trace,
        },
      },
      examples: {
        ...deals("play"),
        ...(!puzzle.path && { "-g false": "play in the terminal" }),
        "--search_method auto": "deal a board, and solve it",
        "--resume game.json": "go on with a saved game",
      },
      load: async () => (await import("../start.js")).start,
    },
  };
}

/** A puzzle's own setting, such as `width`, keeps its flag. The command's flag of that name becomes `--run-width`. */
function makeWay(flags: FlagTable, settings: FlagTable): FlagTable {
  const ownerOf = (name: string): string | undefined =>
    Object.keys(settings).find((key) => settings[key]!.syntax.split(/[ ,]+/).includes(name));
  const renamed = Object.entries(flags).map(([key, flag]) => {
    const isTaken = (name: string): boolean => (ownerOf(name) ?? key) !== key;
    const syntax = flag.syntax
      .replace(/^(-\w),? /, (both, short) => (isTaken(short) ? "" : both))
      .replace(/--(\S+)/, (long, name) => (isTaken(long) ? `--run-${name}` : long));
    return [key, { ...flag, syntax }];
  });
  return Object.fromEntries(renamed);
}

/** For the end of `--help`: the names that each of these flags takes. */
async function namesByFlag(puzzle: TerminalPuzzle): Promise<Record<string, string>> {
  const { wrap } = await import("../terminal/layout.js");
  const { methods, heuristics } = await puzzle.loadSolver();
  const { formats } = await puzzle.loadFormats();
  const described = Object.entries(heuristics).map(([name, { description = "" }]) =>
    `${name.padEnd(16)} ${wrap(description, 60).join("\n".padEnd(20))}`.trimEnd(),
  );
  return {
    search_method: ["\nMethods:", ...wrap(methods.join(", "), 76)].join("\n  "),
    heuristic: ["\nHeuristics:", ...described].join("\n  "),
    format: `\nFormats:\n  ${formats.join(", ")}`,
  };
}

/** Gives a puzzle's command its flags and its subcommands. */
export async function defineGame(game: Command, puzzle: TerminalPuzzle, wantsHelp: boolean): Promise<void> {
  const names = wantsHelp ? await namesByFlag(puzzle) : {};
  const settings = puzzle.path ? settingFlags(puzzle, "settings") : {};
  for (const [name, { description, files, flags, examples, load }] of Object.entries(commandsOf(puzzle))) {
    const command = description ? game.command(name).description(description) : game;
    if (files) command.argument("[files...]", files);
    command.addHelpText("after", () =>
      command.options.flatMap((option) => names[option.attributeName()] ?? []).join("\n"),
    );
    const groups = Object.entries(flags).map(([heading, table]) => [heading, makeWay(table, settings)]);
    const run = async (parsed: Flags): Promise<void> => {
      try {
        await (await load())(puzzle, parsed);
      } catch (error) {
        if (puzzle.path === undefined || isUsersFault(error)) throw error;
        throw moduleError("puzzle", puzzle.path, `threw ${describe(error, puzzle.path)}`);
      }
    };
    define(command, { flags: Object.fromEntries(groups), examples, run });
  }
  game.usage("[options] [command]").allowExcessArguments();
}
