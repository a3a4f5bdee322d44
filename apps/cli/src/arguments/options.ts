import { Option } from "commander";
import { type Parser, positive, truth, weight, whole } from "./values.js";

const MAX_JOBS: number = 256;

export function option(flags: string, description: string, parser?: Parser<unknown>): Option {
  const made = new Option(flags, description);
  return parser ? made.argParser(parser) : made;
}

export function solvingOptions(method: string): Option[] {
  return [
    option("--search_method <name>", method),
    option(
      "--heuristic <name|file>",
      "one of the heuristics below, or a module such as ./mine.mjs; null means none, and true the default",
    ),
    option("--weight <number>", "multiplies the heuristic, in astar and anytime", weight),
    option("--width <count>", "how many states beam keeps at each depth", whole(1)),
    option("--time-limit <seconds>", "the time for each board; then the best so far is given", positive),
    option("--memory-limit <MB>", "the memory for each board (default: 2048)", positive),
    option("--max-expanded <nodes>", "the most nodes to expand for each board", whole(1)),
  ];
}

export function printingOptions(): Option[] {
  return [
    option("--json", "print one line of JSON for each board"),
    option("--steps", "draw the board after each move"),
  ];
}

export function savingOptions(): Option[] {
  return [
    option("--resume <file>", "go on with a saved game, or play a board of your own"),
    option("--save <file>", "in the terminal, save to this file on request and on leaving"),
  ];
}

export function servingOptions(): Option[] {
  return [
    option("--port <number>", "the port for the browser (default: 7468, or a free one)", whole(0, 65_535)),
    option("--no-open", "print the address, but start no browser"),
  ];
}

export const guiOption = (): Option =>
  option(
    "-g, --gui <true|false>",
    "false plays in the terminal (default: true, but false with --search_method)",
    truth,
  );

export const jobsOption = (): Option =>
  option("--jobs <count>", "how many boards to solve at once, in threads (default: 1)", whole(1, MAX_JOBS));

export const countOption = (text: string): Option => option("--count <number>", text, whole(1));

export const formatOption = (fallback: string): Option =>
  option("--format <name>", `one of the formats below (default: ${fallback})`, (text) => text.toLowerCase());

export const traceOption = (): Option =>
  option("--trace", "print each expansion as a line of JSON; this implies --json");
