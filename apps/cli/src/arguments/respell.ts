import type { Command, Option } from "commander";
import { TRUTH } from "./values.js";

const dashed = (flag: string): string => flag.replaceAll("_", "-");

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
