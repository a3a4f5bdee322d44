// The commands of the one puzzle that the arguments name.

import { limitSettingsOf } from "@puzzles/kit/settings";
import type { Command } from "commander";
import { isUsersFault } from "../exit.js";
import type { TerminalPuzzle } from "../games/puzzle.js";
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
const READING: string = "For input that does not say";

/** The subcommands by name, and `play` for `puzzles GAME` itself. */
function commandsOf(puzzle: TerminalPuzzle): Record<string, GameCommand> {
  const { gui, port, open, resume, save, count, format, moves, jobs, json, csv, steps, trace } = FLAGS;
  const dealing = settingFlags(puzzle, "settings");
  const reading = settingFlags(puzzle, "settings", (name) => puzzle.readingSettings.includes(name));
  const solving = { ...solverFlags(puzzle), ...settingFlags(puzzle, "solverSettings") };
  const serving: FlagTable = puzzle.path ? { gui: { ...gui, help: "" } } : { gui, port, open };
  const deals = (verb: string): Record<string, string> =>
    Object.fromEntries(Object.entries(puzzle.examples).map(([args, board]) => [args, `${verb} ${board}`]));
  return {
    solve: {
      description: "solve boards, and print the results in their order",
      files: FILES,
      flags: { Options: { json, steps, trace, jobs }, Solving: solving, [READING]: { ...reading, format } },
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
        Options: { json, csv, count, format, jobs },
        Solving: solving,
        // A solver ignores the move limit.
        Dealing: settingFlags(puzzle, "settings", (name) => !limitSettingsOf(puzzle.settings).includes(name)),
      },
      help: {
        count: "how many boards for each combination of settings (default: 10, from the seed 1)",
        search_method: "one of the methods below (default: auto, or astar with a --heuristic)",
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
      flags: { Options: { moves, json, steps }, [READING]: { ...reading, format } },
      examples: { "game.json --steps": "look through a saved game" },
      load: async () => (await import("../batch/replay.js")).replayFiles,
    },
    new: {
      description: "deal boards",
      flags: { Options: { count, format, json }, Dealing: dealing },
      help: { format: "one of the formats below (default: json)", json: "the same as --format json" },
      examples: { "--count 100 --seed 7": "deal 100 boards", ...deals("deal") },
      load: async () => (await import("../batch/deal.js")).printDeals,
    },
    play: {
      flags: {
        Options: { ...serving, resume, save },
        Dealing: dealing,
        Solving: { ...solving, json, steps, trace },
      },
      help: { search_method: "solve the board by one of the methods below, and do not play it" },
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
  for (const [name, { description, files, load, ...spec }] of Object.entries(commandsOf(puzzle))) {
    const command = description ? game.command(name).description(description) : game;
    if (files) command.argument("[files...]", files);
    command.addHelpText("after", () =>
      command.options.flatMap((option) => names[option.attributeName()] ?? []).join("\n"),
    );
    const run = async (parsed: Flags): Promise<void> => {
      try {
        await (await load())(puzzle, parsed);
      } catch (error) {
        if (puzzle.path === undefined || isUsersFault(error)) throw error;
        throw moduleError("puzzle", puzzle.path, `threw ${describe(error, puzzle.path)}`);
      }
    };
    define(command, { ...spec, run }, settings);
  }
  game.usage("[options] [command]").allowExcessArguments();
}
