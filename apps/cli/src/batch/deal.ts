import type { Puzzle } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { UsageError } from "../exit.js";
import { dealGame, sourceOf } from "../games/dealing.js";
import { Printer } from "../terminal/output.js";

/** `puzzles GAME new`. */
export async function printDeals(puzzle: Puzzle, flags: Flags): Promise<void> {
  const { count = 1, format = "json" } = flags;
  if (flags.json && format !== "json") throw new UsageError(`--json cannot be used with --format ${format}`);
  const holdsAllowance = format === "json" || format === "tatham";
  if (!holdsAllowance && (flags.starting_point ?? flags.move_allowance ?? flags.difficulty) !== undefined) {
    process.stderr.write(`note: the format ${format} holds neither the starting point nor the allowance\n`);
  }
  const { formatBoard } = await puzzle.loadFormats();
  const printer = new Printer(false);
  for (let index = 0; index < count; index++) {
    const { setup } = await dealGame(puzzle, sourceOf(puzzle, flags, index), () => holdsAllowance);
    await printer.print((format === "grid" && index > 0 ? "\n" : "") + formatBoard(setup, format));
  }
  printer.flush();
}
