import { InvalidArgumentError, Option } from "commander";
import { REPEATABLE } from "./flags.js";
import { oneOf, type Parser, positive, truth, weight, whole } from "./values.js";

// Stated here again, since loading the cores to ask would slow every start. A test holds them equal.
export const FORMATS: Readonly<Record<string, readonly string[]>> = {
  colorfill: ["json", "grid", "lines", "tatham"],
  cogito: ["json", "grid", "lines"],
};

const MAX_JOBS: number = 256;

export function option(flags: string, description: string, parser?: Parser<unknown>): Option {
  const made = new Option(flags, description);
  return parser ? made.argParser(parser) : made;
}

export function formatOption(game: string, fallback: string): Option {
  const names = FORMATS[game]!;
  return option("--format <name>", `${names.join(", ")} (default: ${fallback})`, oneOf(names));
}

export function dealingOptions(seed: string): Option[] {
  return [
    option("--target-par <moves>", "deal a board whose shortest solution has this length", whole(1)),
    option("--seed <text>", `the same seed deals the same board (default: ${seed})`),
  ];
}

export function effortOption(fallback: string): Option {
  const text = `for auto: quick, thorough or optimal (default: ${fallback})`;
  return option("--effort <name>", text, oneOf(["quick", "thorough", "optimal"]));
}

export function solvingOptions(method: string): Option[] {
  return [
    option("--search_method <name>", method),
    option(
      "--heuristic <name|file>",
      "one of those below, or a module such as ./mine.mjs; null means none, and true the default",
    ),
    option("--weight <number>", "for astar and anytime: multiplies the heuristic", weight),
    option("--width <count>", "for beam: the states kept at each depth", whole(1)),
    option(
      "--time-limit <seconds>",
      "for each board; then the best so far is given (default: none)",
      positive,
    ),
    option("--memory-limit <MB>", "for each board, likewise (default: 2048)", positive),
    option("--max-expanded <nodes>", "for each board, likewise (default: none)", whole(1)),
  ];
}

export function printingOptions(): Option[] {
  return [
    option("--json", "print one line of JSON for each board"),
    option("--steps", "draw the board after each move"),
  ];
}

export function playingOptions(): Option[] {
  return [
    option(
      "-g, --gui <true|false>",
      "false plays in the terminal (default: true; false with --search_method)",
      truth,
    ),
    option("--resume <file>", "go on with a save, or play a board of your own"),
    option("--save <file>", "in the terminal: where to save, which is then also done on leaving"),
  ];
}

export function servingOptions(): Option[] {
  return [
    option("--port <number>", "the port for the browser (default: 7468, or a free one)", whole(0, 65_535)),
    option("--no-open", "print the address, but start no browser"),
  ];
}

export const jobsOption = (): Option =>
  option("--jobs <count>", "boards to solve at once, in worker threads (default: 1)", whole(1, MAX_JOBS));

export const countOption = (text: string): Option => option("--count <number>", text, whole(1));

export const traceOption = (): Option =>
  option("--trace", "print each expansion as a line of JSON, as the results then are");

/** An option that gathers its values in a list. */
export class Repeatable extends Option {}

/** Makes an option repeatable if `compare` multiplies its values, and else has it refuse a second. */
export function forComparing(made: Option): Option {
  if (!made.required) return made;
  const { parseArg = (text: string): unknown => text } = made as { parseArg?: Parser<unknown> };
  if (REPEATABLE.some((name) => name === made.attributeName()))
    return new Repeatable(made.flags, made.description).argParser((text: string, earlier: unknown[] = []) => [
      ...earlier,
      parseArg(text),
    ]);
  return made.argParser((text: string, earlier: unknown) => {
    if (earlier === undefined) return parseArg(text);
    throw new InvalidArgumentError("It can be given only once.");
  });
}
