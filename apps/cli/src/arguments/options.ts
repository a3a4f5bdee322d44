import { Option } from "commander";
import type { GameName } from "./flags.js";
import { allowance, oneOf, type Parser, pair, palette, positive, truth, whole } from "./values.js";

// Stated here again, since loading the core to ask would slow every start. A test holds them equal.
const MAX_SIDE: number = 256;
export const FORMATS: Readonly<Record<GameName, readonly string[]>> = {
  colorfill: ["json", "grid", "lines", "tatham"],
  cogito: ["json", "grid", "lines"],
};

const MAX_JOBS: number = 256;

function option(flags: string, description: string, parser?: Parser<unknown>): Option {
  const made = new Option(flags, description);
  return parser ? made.argParser(parser) : made;
}

const size = (text: string): Option =>
  option("-s, --size <height> <width>", text, pair("height and width", 1, MAX_SIDE));
const start = (text: string): Option =>
  option("-p, --starting_point <row> <column>", text, pair("row and column", 0, MAX_SIDE - 1));
const rule = (text: string): Option => option("--rule <1-12>", text, whole(1, 12));

export function formatOption(game: GameName, fallback: string): Option {
  return option(
    "--format <name>",
    `${FORMATS[game].join(", ")} (default: ${fallback})`,
    oneOf(FORMATS[game]),
  );
}

export function dealingOptions(game: GameName): Option[] {
  const seed = option("--seed <text>", "the same seed deals the same board (default: random)");
  if (game === "cogito") {
    return [
      option("--level <number>", "the level, from 1 (default: 1)", whole(1)),
      rule("a rule other than the level's"),
      seed,
    ];
  }
  return [
    size("from 1 to 256 each (default: 20 10)"),
    start("counted from 0 (default: 0 0)"),
    option(
      "-m, --move_allowance <count>",
      "or none (default: 21; for another size or palette, from the solver)",
      allowance,
    ),
    option("-j, --num_jokers <count>", "jokers to scatter (default: 0)", whole(0)),
    option("--colors <count|letters>", "from 2 to 36 colours (default: YBGR)", palette),
    option(
      "--difficulty <name>",
      "easy, normal or perfect: the solver sets the allowance",
      oneOf(["easy", "normal", "perfect"]),
    ).conflicts("move_allowance"),
    seed,
  ];
}

export function readingOptions(game: GameName): Option[] {
  const unsaid = "for input that does not say";
  const own =
    game === "cogito"
      ? [rule(`the rule, ${unsaid}`)]
      : [size(`the size, ${unsaid}`), start(`the start, ${unsaid} (default: 0 0)`)];
  return [...own, formatOption(game, "detected")];
}

export function solvingOptions(game: GameName, method: string): Option[] {
  const modes = option(
    "--modes <name>",
    "orthogonal, knight or both (default: orthogonal)",
    oneOf(["orthogonal", "knight", "both"]),
  );
  const effort = `for auto: quick, thorough or optimal (default: ${game === "cogito" ? "thorough" : "optimal"})`;
  return [
    option("--search_method <name>", method),
    option("--heuristic <name>", "one of those below; null means none, and true the default"),
    option("--effort <name>", effort, oneOf(["quick", "thorough", "optimal"])),
    ...(game === "colorfill" ? [modes] : []),
    option(
      "--time-limit <seconds>",
      "for each board; then the best so far is given (default: none)",
      positive,
    ),
    option("--memory-limit <MB>", "for each board, likewise (default: 2048)", positive),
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

export const countOption = (): Option => option("--count <number>", "how many boards (default: 1)", whole(1));
