import { CommanderError } from "commander";
import { createProgram } from "./arguments/program.js";
import { respell } from "./arguments/respell.js";
import { EXIT, isUsersFault } from "./exit.js";
import { endOnOutputError, printError } from "./terminal/output.js";

async function main(args: readonly string[]): Promise<void> {
  process.stdout.on("error", endOnOutputError);
  process.stderr.on("error", () => {});
  try {
    const program = await createProgram(args);
    await program.parseAsync(respell(args, program), { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    else if (isUsersFault(error)) printError(error.message);
    else throw error;
  }
}

await main(process.argv.slice(2));
