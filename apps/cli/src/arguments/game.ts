// The commands of the one puzzle that the arguments name.
import { type Command, InvalidArgumentError, type Option } from "commander";
import { isUsersFault } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import { describe, moduleError } from "../modules.js";
import { type CommandSpec, PLAY, SUBCOMMANDS } from "./commands.js";
import { type Flags, REPEATABLE } from "./flags.js";
import { examples, refuseArguments } from "./help.js";
import { SettingOption, settingOptions } from "./settings.js";
import type { Parser } from "./values.js";

/** Makes an option gather its values in a list if it can be repeated, and otherwise refuse a second. */
function gatherValues(option: Option): void {
  const parse = (option.parseArg ?? String) as Parser<unknown>;
  if (option instanceof SettingOption || REPEATABLE.some((name) => name === option.attributeName()))
    option.argParser((text, earlier: unknown[] = []) => [...earlier, parse(text)]);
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

/** Sorts the settings into their tables, with a file's rows in place of its name. */
async function flagsOf(command: Command): Promise<Flags> {
  const values = command.opts();
  const tables: Record<string, Record<string, unknown>> = { settings: {}, solverSettings: {}, typed: {} };
  for (const option of command.options) {
    const key = option.attributeName();
    if (command.getOptionValueSource(key) !== "cli") continue;
    tables.typed![key] = option.long ?? option.short;
    if (!(option instanceof SettingOption)) continue;
    const given: string | string[] = values[key];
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
    for (const option of spec.options(puzzle)) {
      makeWay(option, settings);
      if (spec.repeats) gatherValues(option);
      command.addOption(option);
    }
    const lists = command.options.map((option) => names[option.attributeName()] ?? "").join("");
    const typed = command === parent ? `puzzles ${parent.name()}` : `puzzles ${parent.name()} ${name}`;
    command.addHelpText("after", () => lists + examples(typed, puzzle.examples[name]!));
    command.action(async () => {
      if (command === parent) refuseArguments(parent);
      try {
        await spec.run(puzzle, await flagsOf(command), command.args);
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
