import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { FLAGS } from "./arguments/flags.js";
import { define, respell } from "./arguments/parser.js";
import { EXIT, isUsersFault } from "./exit.js";
import { GAMES, loadPuzzle } from "./games/registry.js";
import { isModule } from "./modules.js";
import { endOnOutputError, printError, write } from "./terminal/output.js";
import { printable } from "./terminal/text.js";

async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command("puzzles")
    .description("Deal, play and solve Color Fill, Cogito, or a puzzle of your own.")
    .usage(`[${Object.keys(GAMES).join("|")}|MODULE] [solve|compare|replay|new] [options]`)
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: write,
      outputError: (text, writeError) => writeError(text.split("\n").map(printable).join("\n")),
    });
  for (const [game, { summary }] of Object.entries(GAMES)) program.command(game).description(summary);
  // Only the puzzle that is named is loaded, so that a start stays quick.
  const named = args.find((arg) => !/^(?:-.*|help|\d+)$/s.test(arg)) ?? "";
  if (Object.hasOwn(GAMES, named) || isModule(named)) {
    const puzzle = await loadPuzzle(named);
    if (puzzle.path)
      program.addCommand(new Command(named).copyInheritedSettings(program).description(puzzle.title));
    const command = program.commands.find((each) => each.name() === named)!;
    const wantsHelp = args.some((arg) => ["-h", "--help", "help"].includes(arg));
    await (await import("./arguments/commands.js")).defineGame(command, puzzle, wantsHelp);
  }
  define(program, {
    flags: { Options: { port: FLAGS.port, open: FLAGS.open } },
    examples: {
      "": "open the menu in the browser",
      "colorfill -g false": "play Color Fill in the terminal",
      "cogito --level 8": "play Cogito's level 8 in the browser",
      "colorfill solve boards.txt": "find and prove the shortest solutions",
      "./lights.mjs": "play a puzzle that you made with definePuzzle",
      "colorfill solve --help": "list the options of a command",
    },
    run: async (flags) => (await import("./serve.js")).serve("", flags),
  });
  return program.allowExcessArguments().helpCommand(true);
}

process.stdout.on("error", endOnOutputError);
process.stderr.on("error", () => {});
try {
  const args = process.argv.slice(2);
  const program = await createProgram(args);
  await program.parseAsync(respell(args, program), { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  else if (isUsersFault(error)) printError(error.message);
  else throw error;
}
