import { Command } from "commander";
import { version } from "../../package.json";
import { UsageError } from "../exit.js";
import { GAMES } from "../games/registry.js";
import type { Listing } from "../games/types.js";
import { printable } from "../terminal/text.js";
import { type GameCommand, PLAY, SUBCOMMANDS } from "./commands.js";
import type { Flags } from "./flags.js";
import { examples, FIRST_EXAMPLES, solverNames } from "./help.js";
import { advice } from "./nearest.js";
import { Repeatable, servingOptions } from "./options.js";

const USAGE: string = `[${Object.keys(SUBCOMMANDS).join("|")}]`;

/** A command's flags, with those typed before its name, which must then be its own as well. */
function flagsOf(command: Command): Flags {
  const flags = { ...command.opts() };
  for (let above = command.parent; above; above = above.parent) {
    for (const option of above.options) {
      const key = option.attributeName();
      if (above.getOptionValueSource(key) !== "cli" || command.getOptionValueSource(key) === "cli") continue;
      const own = command.options.find(({ long }) => long === option.long);
      if (!own) throw new UsageError(`${option.long} is not an option of ${command.name()}`);
      flags[key] = own instanceof Repeatable ? [above.getOptionValue(key)] : above.getOptionValue(key);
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

function defineGame(parent: Command, listing: Listing, solverHelp: string): void {
  const game = parent.name();
  const define = (
    command: Command,
    name: string,
    { options, run }: Omit<GameCommand, "description">,
  ): void => {
    const own = options(game, listing.options());
    for (const option of own) command.addOption(option);
    const help = own.some(({ long }) => long === "--search_method") ? solverHelp : "";
    const typed = command === parent ? `puzzles ${game}` : `puzzles ${game} ${name}`;
    command.addHelpText("after", () => help + examples(typed, listing.examples[name]!));
    command.action(async () => {
      if (command === parent) refuseArguments(parent);
      const flags = flagsOf(command);
      const { flag, names } = listing.rows;
      const read = async (text: string): Promise<string> => (await import("../files.js")).rowsOf(text, names);
      const given = flags[flag];
      const rows = given && (await (Array.isArray(given) ? Promise.all(given.map(read)) : read(given)));
      await run(await listing.load(), { ...flags, [flag]: rows }, command.args);
    });
  };
  for (const [name, subcommand] of Object.entries(SUBCOMMANDS)) {
    const command = parent.command(name).description(subcommand.description);
    if (subcommand.files) command.argument("[files...]", subcommand.files);
    define(command, name, subcommand);
  }
  define(parent.usage(`[options] ${USAGE}`).allowExcessArguments(), "play", PLAY);
}

export async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command("puzzles")
    .description("Deal, play and solve Color Fill and Cogito.")
    .usage(`[${Object.keys(GAMES).join("|")}] ${USAGE} [options]`)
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
  for (const option of servingOptions()) program.addOption(option);
  return program
    .allowExcessArguments()
    .helpCommand(true)
    .addHelpText("after", () => examples("puzzles", FIRST_EXAMPLES))
    .action(async () => {
      refuseArguments(program);
      await (await import("../browser/serve.js")).serve("", flagsOf(program));
    });
}
