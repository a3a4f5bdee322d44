import type { Command } from "commander";

const PAIRS: readonly string[] = ["-s", "--size", "-p", "--starting_point"];
const SYNONYMS: readonly (readonly [string, string])[] = [
  ["--colours", "--colors"],
  ["--objective", "--goal"],
  ["--loopover", "--goal=loopover"],
  ["--load", "--resume"],
];

const dashed = (flag: string): string => flag.replaceAll("_", "-");

function longFlags(command: Command): string[] {
  return [...command.options.flatMap(({ long }) => long ?? []), ...command.commands.flatMap(longFlags)];
}

/**
 * Prepares arguments for commander: any flag may be spelt with dashes or underscores, and a flag with
 * two values, which commander lacks, gets them as one.
 */
export function respell(args: readonly string[], program: Command): string[] {
  const spellings = new Map([
    ...longFlags(program).map((flag) => [dashed(flag), flag] as const),
    ...SYNONYMS,
  ]);
  const result: string[] = [];
  for (let at = 0; at < args.length; at++) {
    if (args[at] === "--") return [...result, ...args.slice(at)];
    const [, name = "", value = ""] = /^([^=]*)(.*)$/s.exec(args[at]!)!;
    const flag = spellings.get(dashed(name)) ?? name;
    result.push(flag + value);
    const values = args.slice(at + 1, at + 3);
    if (
      !PAIRS.includes(flag) ||
      value !== "" ||
      values.length < 2 ||
      !values.every((each) => /^-?[\d.]+$/.test(each))
    )
      continue;
    result.push(values.join(" "));
    at += 2;
  }
  return result;
}
