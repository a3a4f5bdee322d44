import { Command, type Option } from "commander";
import { version } from "../../package.json";
import { UsageError } from "../exit.js";
import type { AnyPuzzle } from "../games/puzzle.js";
import { printable } from "../terminal/text.js";
import type { Flags, GameName } from "./flags.js";
import { examples, solverNames } from "./help.js";
import { advice } from "./nearest.js";
import {
  countOption,
  dealingOptions,
  formatOption,
  jobsOption,
  playingOptions,
  printingOptions,
  readingOptions,
  servingOptions,
  solvingOptions,
} from "./options.js";

const GAMES: readonly (readonly [GameName, string])[] = [
  ["colorfill", "flood a board with one colour in few moves"],
  ["cogito", "shift rows and columns until they show the objective"],
];

// Everything that does work is imported on use, so that a start costs only what it needs.
async function load(game: GameName): Promise<AnyPuzzle> {
  return game === "cogito"
    ? (await import("../games/cogito.js")).cogito
    : (await import("../games/colorfill.js")).colorfill;
}

function withOptions(command: Command, ...groups: (Option | Option[])[]): Command {
  for (const option of groups.flat()) command.addOption(option);
  return command;
}

/** A command's flags, with those typed before its name, which must then be its own as well. */
function flagsOf(command: Command): Flags {
  const flags = { ...command.opts() };
  for (let above = command.parent; above; above = above.parent) {
    for (const option of above.options) {
      const key = option.attributeName();
      if (above.getOptionValueSource(key) !== "cli" || command.getOptionValueSource(key) === "cli") continue;
      if (!command.options.some(({ long }) => long === option.long))
        throw new UsageError(`${option.long} is not an option of ${command.name()}`);
      flags[key] = above.getOptionValue(key);
    }
  }
  return flags;
}

/** A command that has both an action and subcommands gets a mistyped subcommand as an argument. */
function refuseArguments({ args: [word], commands }: Command): void {
  if (word !== undefined)
    throw new UsageError(
      `unknown command "${word}". ${advice(
        word,
        commands.map((each) => each.name()),
      )}`,
    );
}

function addBatchCommands(parent: Command, game: GameName, solverHelp: string): void {
  const files = ["[files...]", "files of boards; - or none reads standard input"] as const;
  withOptions(
    parent.command("solve"),
    solvingOptions(game, "one of those below (default: auto)"),
    readingOptions(game),
    jobsOption(),
    printingOptions(),
  )
    .description("solve boards, and print the results in their order")
    .argument(...files)
    .addHelpText("after", () => `${solverHelp}\n${examples(`${game} solve`)}`)
    .action(async (paths: string[], _: unknown, command: Command) => {
      const [{ solveFiles }, puzzle] = await Promise.all([import("../batch/solve.js"), load(game)]);
      await solveFiles(puzzle, paths, flagsOf(command));
    });
  withOptions(parent.command("replay"), readingOptions(game), printingOptions())
    .description("play each record's moves, and print the board")
    .argument(...files)
    .addHelpText("after", () => examples(`${game} replay`))
    .action(async (paths: string[], _: unknown, command: Command) => {
      await (await import("../batch/replay.js")).replayFiles(await load(game), paths, flagsOf(command));
    });
  withOptions(parent.command("new"), countOption(), dealingOptions(game), formatOption(game, "json"))
    .description("deal boards")
    .option("--json", "the same as --format json")
    .addHelpText("after", () => examples(`${game} new`))
    .action(async (_: unknown, command: Command) => {
      await (await import("../batch/deal.js")).printDeals(await load(game), flagsOf(command));
    });
}

function defineGame(command: Command, game: GameName, solverHelp: string): void {
  command.usage("[options] [solve|replay|new]");
  addBatchCommands(command, game, solverHelp);
  withOptions(
    command,
    dealingOptions(game),
    playingOptions(),
    solvingOptions(game, "solve the dealt board instead of playing it"),
    printingOptions(),
    servingOptions(),
  )
    .allowExcessArguments()
    .addHelpText("after", () => `${solverHelp}\n${examples(game)}`)
    .action(async () => {
      refuseArguments(command);
      await (await import("../start.js")).start(await load(game), flagsOf(command));
    });
}

export async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command("puzzles")
    .description("Deal, play and solve Color Fill and Cogito.")
    .usage("[colorfill|cogito] [solve|replay|new] [options]")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) });
  for (const [game, description] of GAMES) {
    const command = program.command(game).description(description);
    // Defining all the options takes longer than the rest of a start, so only a game that is named gets its own.
    if (!args.includes(game)) continue;
    const wantsHelp = args.some((arg) => ["-h", "--help", "help"].includes(arg));
    defineGame(command, game, wantsHelp ? solverNames(await (await load(game)).loadSolver()) : "");
  }
  return withOptions(program, servingOptions())
    .allowExcessArguments()
    .helpCommand(true)
    .addHelpText("after", () => examples("puzzles"))
    .action(async () => {
      refuseArguments(program);
      await (await import("../browser/serve.js")).serve("", flagsOf(program));
    });
}
