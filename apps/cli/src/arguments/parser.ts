// Between tables of flags and commander, which splits the arguments and prints the help.
import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../exit.js";
import type { Flag, Flags, FlagTable } from "./flags.js";
import { advice, TRUTH } from "./values.js";

export interface CommandSpec {
  /** Its flags, under the headings of its help. */
  readonly flags: Readonly<Record<string, FlagTable>>;
  /** By key: the help of those flags that it words otherwise. */
  readonly help?: Readonly<Record<string, string>>;
  /** Arguments, and what they do. */
  readonly examples: Readonly<Record<string, string>>;
  run(flags: Flags): Promise<unknown>;
}

/** Only gathers its texts. They are parsed afterwards, since that may read a file or load a solver. */
class FlagOption extends Option {
  constructor(
    readonly key: string,
    readonly flag: Flag,
  ) {
    super(flag.syntax, flag.help);
    // To commander, a setting such as `noWrap` would be the opposite of another.
    this.negate = false;
    this.hidden = flag.help === "";
    this.conflicts([...(flag.conflicts ?? [])]);
    this.argParser((text: string, earlier: string[] = []) => [...earlier, text]);
  }

  override attributeName(): string {
    return this.key;
  }

  async parse(text: string): Promise<unknown> {
    try {
      return await this.flag.parse(text);
    } catch (error) {
      if (!(error instanceof InvalidArgumentError)) throw error;
      throw new UsageError(`option '${this.flags}' argument '${text}' is invalid. ${error.message}`);
    }
  }
}

async function parseFlags(command: Command): Promise<Flags> {
  const tables: Record<string, Record<string, unknown>> = { own: {}, settings: {}, solverSettings: {} };
  const given: Record<string, unknown> = {};
  for (const option of command.options) {
    const texts: string[] | undefined = command.getOptionValue(option.attributeName());
    if (!texts || !(option instanceof FlagOption)) continue;
    const values = await Promise.all(texts.map((text) => option.parse(text)));
    const [, table = "own", name] = /^(?:(\w+)\.)?(.*)$/s.exec(option.key)!;
    tables[table]![name!] = values.at(-1);
    given[option.key] = { name: option.long ?? option.short, values };
  }
  const { own, settings, solverSettings } = tables;
  const flags: object = { json: own!.trace, ...own, settings, solverSettings, given, files: command.args };
  return flags as Flags;
}

const pathOf = (command: Command): string =>
  command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();

function describeExamples(command: Command, examples: CommandSpec["examples"]): string {
  const width = Math.max(...Object.keys(examples).map((args) => args.length));
  const lines = Object.entries(examples).map(([args, meaning]) =>
    `  ${pathOf(command)} ${args.padEnd(width)}  ${meaning}`.trimEnd(),
  );
  return `\nExamples:\n${lines.join("\n")}`;
}

const dashed = (flag: string): string => flag.replaceAll("_", "-");

/** A puzzle's own setting, such as `width`, keeps its flag. The command's flag of that name becomes `--run-width`. */
function makeWay(key: string, syntax: string, settings: FlagTable): string {
  const isTaken = (name: string): boolean => {
    const has = ({ syntax }: Flag): boolean => dashed(syntax).split(/[ ,]+/).includes(dashed(name));
    const owner = Object.keys(settings).find((each) => has(settings[each]!));
    return owner !== undefined && owner !== key;
  };
  return syntax
    .replace(/^(-\w),? /, (both, short) => (isTaken(short) ? "" : both))
    .replace(/--(\S+)/, (long, name) => (isTaken(long) ? `--run-${name}` : long));
}

/** Gives a command its flags, its examples and its action. `settings` are those of a user's own puzzle. */
export function define(command: Command, spec: CommandSpec, settings: FlagTable = {}): void {
  for (const [heading, table] of Object.entries(spec.flags)) {
    for (const [key, flag] of Object.entries(table)) {
      const worded = {
        ...flag,
        syntax: makeWay(key, flag.syntax, settings),
        help: spec.help?.[key] ?? flag.help,
      };
      command.addOption(new FlagOption(key, worded).helpGroup(`${heading}:`));
    }
  }
  command.addHelpText("after", () => describeExamples(command, spec.examples));
  command.action(async () => {
    const parsed = await parseFlags(command);
    // A command that has subcommands gets a mistyped one as an argument.
    const [word] = command.args;
    const names = command.commands.map((each) => each.name());
    if (word !== undefined && names.length > 0)
      throw new UsageError(`unknown command "${word}". ${advice(word, names)}`);
    await spec.run(parsed);
  });
}

const optionsOf = (command: Command): Option[] => [
  ...command.options,
  ...command.commands.flatMap(optionsOf),
];

/** How many of the `next` arguments are the flag's value. A setting that is true or false takes no other word. */
function valueCount({ flags, optional, required }: Option, next: readonly string[]): number {
  if (optional) return Number(TRUTH.test(next[0] ?? ""));
  const isPair = flags.includes("> <") && next.length === 2 && next.every((each) => /^-?[\d.]+$/.test(each));
  return isPair ? 2 : Number(required && next.length > 0);
}

/**
 * Prepares arguments for commander. Any flag may be spelt with dashes or underscores, and may come before the name
 * of its command. A flag with two values gets them as one.
 */
export function respell(args: readonly string[], program: Command): string[] {
  const options = optionsOf(program);
  const [words, flags]: [string[], string[]] = [[], []];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at]!;
    if (arg === "--") return [...words, ...flags, ...args.slice(at)];
    const [, name = "", value = ""] = /^([^=]*)(.*)$/s.exec(arg)!;
    const option = options.find(
      ({ long, short }) => short === name || (long && dashed(long) === dashed(name)),
    );
    (/^-./.test(arg) ? flags : words).push((option?.long ?? name) + value);
    if (!option || value !== "") continue;
    const count = valueCount(option, args.slice(at + 1, at + 3));
    if (count > 0) flags.push(args.slice(at + 1, at + 1 + count).join(" "));
    else if (option.optional) flags.push("true");
    at += count;
  }
  return [...words, ...flags];
}
