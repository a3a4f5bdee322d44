import type { Command, Option } from "commander";
import { TRUTH } from "./values.js";

const dashed = (flag: string): string => flag.replaceAll("_", "-");

const optionsOf = (command: Command): Option[] => [
  ...command.options,
  ...command.commands.flatMap(optionsOf),
];

/**
 * Prepares arguments for commander. Any flag may be spelt with dashes or underscores, a flag with two values gets
 * them as one, and a setting that is true or false takes no other word as its value.
 */
export function respell(args: readonly string[], program: Command): string[] {
  const options = optionsOf(program);
  const result: string[] = [];
  for (let at = 0; at < args.length; at++) {
    if (args[at] === "--") return [...result, ...args.slice(at)];
    const [, name = "", value = ""] = /^([^=]*)(.*)$/s.exec(args[at]!)!;
    const option = options.find(
      ({ long = "", short }) => short === name || (long && dashed(long) === dashed(name)),
    );
    result.push((option?.long ?? name) + value);
    if (!option || value !== "") continue;
    const next = args.slice(at + 1, at + 3);
    if (option.optional && !TRUTH.test(next[0] ?? "")) result.push("true");
    if (option.flags.includes("> <") && next.length === 2 && next.every((each) => /^-?[\d.]+$/.test(each))) {
      result.push(next.join(" "));
      at += 2;
    }
  }
  return result;
}
