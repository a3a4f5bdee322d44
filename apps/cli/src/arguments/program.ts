import { Command, type Option } from "commander";
import { version } from "../../package.json";
import { UsageError } from "../exit.js";
import { GAMES } from "../games/registry.js";
import type { Listing } from "../games/types.js";
import { printable } from "../terminal/text.js";
import { type CompareFlags, type Flags, REPEATABLE } from "./flags.js";
import { examples, FIRST_EXAMPLES, solverNames } from "./help.js";
import { advice } from "./nearest.js";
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

const ALLOWANCE_FLAGS: readonly string[] = ["move_allowance", "difficulty", "winRate"];
const REPEATS: string = "\nRepeat --search_method, --heuristic, --size or a method's setting to compare.\n";

function withOptions(command: Command, ...groups: (Option | Option[])[]): Command {
  for (const each of groups.flat()) command.addOption(each);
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
  return flags.trace ? { ...flags, json: true } : flags;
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

// Everything that does work is imported on use, so that a start costs only what it needs.
function defineGame(parent: Command, listing: Listing, solverHelp: string): void {
  const game = parent.name();
  const { dealing, reading, solving } = listing.options();
  const files = ["[files...]", "files of boards; - or none reads standard input"] as const;
  const detected = formatOption(game, "detected");
  const dealingFlags = async (command: Command): Promise<Flags> => {
    const flags = flagsOf(command);
    const { flag, names } = listing.rows;
    const given = flags[flag];
    if (given === undefined) return flags;
    return { ...flags, [flag]: await (await import("../files.js")).rowsOf(given, names) };
  };
  const subcommand = (name: string, description: string, help: string = ""): Command =>
    parent
      .command(name)
      .description(description)
      .addHelpText("after", () => help + examples(`puzzles ${game} ${name}`, listing.examples[name]!));

  withOptions(
    subcommand("solve", "solve boards, and print the results in their order", solverHelp),
    [...solvingOptions("one of those below (default: auto)"), ...solving],
    [...reading, detected, jobsOption(), ...printingOptions(), traceOption()],
  )
    .argument(...files)
    .action(async (paths: string[], _: unknown, command: Command) => {
      const [{ solveFiles }, puzzle] = await Promise.all([import("../batch/solve.js"), listing.load()]);
      await solveFiles(puzzle, paths, flagsOf(command));
    });
  // Made anew, since they parse their values in another way.
  const own = listing.options();
  const comparing = [
    ...solvingOptions("one of those below (default: auto, or astar with a --heuristic)"),
    ...own.solving,
    ...own.dealing.filter((each) => !ALLOWANCE_FLAGS.includes(each.attributeName())),
    ...dealingOptions("1"),
    countOption("boards of each size (default: 10)"),
    formatOption(game, "detected"),
    jobsOption(),
    option("--json", "print a line of JSON for each run"),
    option("--csv", "print a line of CSV for each run").conflicts("json"),
  ];
  withOptions(
    subcommand(
      "compare",
      "run each method with each heuristic on each board, and print a table",
      REPEATS + solverHelp,
    ),
    comparing.map(forComparing),
  )
    .argument(files[0], "files of boards; - reads standard input, and none deals them")
    .action(async (paths: string[], _: unknown, command: Command) => {
      const flags: Record<string, unknown> = { ...(await dealingFlags(command)) };
      // A flag that was typed before the command's name has one value.
      for (const name of REPEATABLE)
        if (flags[name] && command.getOptionValueSource(name) !== "cli") flags[name] = [flags[name]];
      await (await import("../compare/compare.js")).compareMethods(
        await listing.load(),
        paths,
        flags as CompareFlags,
      );
    });
  withOptions(
    subcommand("replay", "play each record's moves, and print the board"),
    reading,
    detected,
    printingOptions(),
  )
    .argument(...files)
    .action(async (paths: string[], _: unknown, command: Command) => {
      await (await import("../batch/replay.js")).replayFiles(await listing.load(), paths, flagsOf(command));
    });
  withOptions(
    subcommand("new", "deal boards"),
    countOption("how many boards (default: 1)"),
    dealing,
    dealingOptions("random"),
    formatOption(game, "json"),
  )
    .option("--json", "the same as --format json")
    .action(async (_: unknown, command: Command) => {
      await (await import("../batch/deal.js")).printDeals(await listing.load(), await dealingFlags(command));
    });
  withOptions(
    parent.usage("[options] [solve|compare|replay|new]"),
    [...dealing, ...dealingOptions("random"), ...playingOptions()],
    [...solvingOptions("solve the dealt board instead of playing it"), ...solving],
    [...printingOptions(), traceOption(), ...servingOptions()],
  )
    .allowExcessArguments()
    .addHelpText("after", () => solverHelp + examples(`puzzles ${game}`, listing.examples.play!))
    .action(async () => {
      refuseArguments(parent);
      await (await import("../start.js")).start(await listing.load(), await dealingFlags(parent));
    });
}

export async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command("puzzles")
    .description("Deal, play and solve Color Fill and Cogito.")
    .usage(`[${Object.keys(GAMES).join("|")}] [solve|compare|replay|new] [options]`)
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) });
  for (const [game, listing] of Object.entries(GAMES)) {
    const command = program.command(game).description(listing.summary);
    // Defining all the options takes longer than the rest of a start, so only a game that is named gets its own.
    if (!args.includes(game)) continue;
    const wantsHelp = args.some((arg) => ["-h", "--help", "help"].includes(arg));
    defineGame(
      command,
      listing,
      wantsHelp ? `${solverNames(await (await listing.load()).loadSolver())}\n` : "",
    );
  }
  return withOptions(program, servingOptions())
    .allowExcessArguments()
    .helpCommand(true)
    .addHelpText("after", () => examples("puzzles", FIRST_EXAMPLES))
    .action(async () => {
      refuseArguments(program);
      await (await import("../browser/serve.js")).serve("", flagsOf(program));
    });
}
