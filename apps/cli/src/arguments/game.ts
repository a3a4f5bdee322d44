// The commands of the one puzzle that the arguments name.
import { type Command, InvalidArgumentError, type Option } from "commander";
import { isUsersFault, UsageError } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import { describe, moduleError } from "../modules.js";
import { type CommandSpec, PLAY, SUBCOMMANDS } from "./commands.js";
import { type Flags, REPEATABLE } from "./flags.js";
import { examples, refuseArguments } from "./help.js";
import { SettingOption, settingOptions } from "./settings.js";
import type { Parser } from "./values.js";

const isRepeatable = (option: Option): boolean =>
  option instanceof SettingOption || REPEATABLE.some((name) => name === option.attributeName());

/** Makes an option gather its values in a list if it can be repeated, and otherwise refuse a second. */
function gatherValues(option: Option): void {
  const parse = (option.parseArg ?? String) as Parser<unknown>;
  if (isRepeatable(option)) option.argParser((text, earlier: unknown[] = []) => [...earlier, parse(text)]);
  else if (option.required)
    option.argParser((text, earlier) => {
      if (earlier === undefined) return parse(text);
      throw new InvalidArgumentError("It can be given only once.");
    });
}

/** A puzzle's own setting, such as `width`, keeps its flag. The command's flag of that name becomes `--run-width`. */
function makeWay(option: Option, settings: readonly SettingOption[]): void {
  const first = settings.find(({ short }) => short !== undefined && short === option.short);
  if (first && first.attributeName() !== option.attributeName()) {
    option.flags = option.flags.replace(/^-\w,? /, "");
    option.short = undefined;
  }
  if (option instanceof SettingOption || !settings.some(({ long }) => long === option.long)) return;
  const key = option.attributeName();
  option.flags = option.flags.replace("--", "--run-");
  option.long = option.long!.replace("--", "--run-");
  option.attributeName = () => key;
}

/** A command's values, with those typed before its name, which must then be its own as well. */
function valuesOf(command: Command, repeats: boolean): Record<string, unknown> {
  const values = { ...command.opts() };
  for (let above = command.parent; above; above = above.parent) {
    for (const option of above.options) {
      const key = option.attributeName();
      if (above.getOptionValueSource(key) !== "cli") continue;
      if (!command.options.some(({ long }) => long === option.long))
        throw new UsageError(`${option.long} is not an option of ${command.name()}`);
      const value = above.getOptionValue(key);
      if (repeats && isRepeatable(option)) values[key] = [value, ...(values[key] ?? [])];
      else if (command.getOptionValueSource(key) !== "cli") values[key] = value;
    }
  }
  return values;
}

/** Sorts the settings into their tables, with a file's rows in place of its name. */
async function flagsOf(command: Command, repeats: boolean): Promise<Flags> {
  const values = valuesOf(command, repeats);
  const tables: Record<string, Record<string, unknown>> = { settings: {}, solverSettings: {} };
  for (const option of command.options) {
    const given = values[option.attributeName()] as string | string[] | undefined;
    if (!(option instanceof SettingOption) || given === undefined) continue;
    const { type, words = [] } = option.setting;
    const read = async (text: string): Promise<string> =>
      type === "rows" ? (await import("../files.js")).rowsOf(text, words) : text;
    tables[option.table]![option.key] = await (Array.isArray(given)
      ? Promise.all(given.map(read))
      : read(given));
  }
  return { ...values, ...tables, ...(values.trace === true && { json: true }) } as Flags;
}

/** For the end of `--help`: the names that each of these flags takes. */
async function namesByFlag(puzzle: TerminalPuzzle): Promise<Record<string, string>> {
  const { wrap } = await import("../terminal/layout.js");
  const { methods, heuristics } = await puzzle.loadSolver();
  const { formats } = await puzzle.loadFormats();
  const described = Object.entries(heuristics).map(([name, { description = "" }]) =>
    `${name.padEnd(16)} ${wrap(description, 60).join("\n".padEnd(20))}`.trimEnd(),
  );
  const section = (title: string, lines: readonly string[]): string =>
    `\n${[title, ...lines].join("\n  ")}\n`;
  return {
    search_method: section("Methods:", wrap(methods.join(", "), 76)),
    heuristic: section("Heuristics:", described),
    format: section("Formats:", [formats.join(", ")]),
  };
}

/** Gives a puzzle's command its options and its subcommands. */
export async function defineGame(parent: Command, puzzle: TerminalPuzzle, wantsHelp: boolean): Promise<void> {
  const names = wantsHelp ? await namesByFlag(puzzle) : {};
  const settings = puzzle.path ? settingOptions(puzzle, "settings") : [];
  const define = (command: Command, name: string, spec: Omit<CommandSpec, "description">): void => {
    const { repeats = false } = spec;
    for (const option of spec.options(puzzle)) {
      makeWay(option, settings);
      if (repeats) gatherValues(option);
      command.addOption(option);
    }
    const lists = command.options.map((option) => names[option.attributeName()] ?? "").join("");
    const typed = command === parent ? `puzzles ${parent.name()}` : `puzzles ${parent.name()} ${name}`;
    command.addHelpText("after", () => lists + examples(typed, puzzle.examples[name]!));
    command.action(async () => {
      if (command === parent) refuseArguments(parent);
      try {
        await spec.run(puzzle, await flagsOf(command, repeats), command.args);
      } catch (error) {
        if (puzzle.path === undefined || isUsersFault(error)) throw error;
        throw moduleError("puzzle", puzzle.path, `threw ${describe(error, puzzle.path)}`);
      }
    });
  };
  for (const [name, spec] of Object.entries(SUBCOMMANDS)) {
    const command = parent.command(name).description(spec.description);
    if (spec.files) command.argument("[files...]", spec.files);
    define(command, name, spec);
  }
  define(parent.usage("[options] [command]").allowExcessArguments(), "play", PLAY);
}
