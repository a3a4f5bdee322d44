import type { Flags } from "../arguments/flags.js";
import { UsageError } from "../exit.js";
import type { AnyPuzzle } from "../games/puzzle.js";
import { Printer } from "../terminal/output.js";

/** The seed of a later board in a series. The first has the seed itself, as a game with that seed does. */
export function nthSeed(seed: string | undefined, index: number): string | undefined {
  return seed === undefined || index === 0 ? seed : `${seed}/${index}`;
}

/** `puzzles GAME new`. */
export async function printDeals(puzzle: AnyPuzzle, flags: Flags): Promise<void> {
  const { count = 1, format = "json" } = flags;
  if (flags.json && format !== "json") throw new UsageError(`--json cannot be used with --format ${format}`);
  const holdsAllowance = format === "json" || format === "tatham";
  if (!holdsAllowance && (flags.starting_point ?? flags.move_allowance ?? flags.difficulty) !== undefined) {
    process.stderr.write(`note: the format ${format} holds neither the starting point nor the allowance\n`);
  }
  const printer = new Printer(false);
  for (let index = 0; index < count; index++) {
    const { setup } = await puzzle.deal({ ...flags, seed: nthSeed(flags.seed, index) }, holdsAllowance);
    await printer.print((format === "grid" && index > 0 ? "\n" : "") + puzzle.write(setup, format));
  }
  printer.flush();
}
