import type { Command } from "commander";
import { UsageError } from "../exit.js";
import type { Example } from "./flags.js";
import { advice } from "./values.js";

export function examples(command: string, rows: readonly Example[]): string {
  const width = Math.max(...rows.map(([args]) => args.length));
  const lines = rows.map(([args, meaning]) => `  ${command} ${args.padEnd(width)}  ${meaning}`.trimEnd());
  return `\nExamples:\n${lines.join("\n")}`;
}

/** A command that has both an action and subcommands gets a mistyped subcommand as an argument. */
export function refuseArguments({ args: [word], commands }: Command): void {
  const names = commands.map((each) => each.name());
  if (word !== undefined) throw new UsageError(`unknown command "${word}". ${advice(word, names)}`);
}
