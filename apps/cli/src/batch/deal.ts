import type { Puzzle } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { UsageError } from "../exit.js";
import { createDealer, dealingOf } from "../games/dealing.js";
import { note, Printer } from "../terminal/output.js";

/** `puzzles GAME new`. */
export async function printDeals(puzzle: Puzzle, flags: Flags): Promise<void> {
  const { count = 1, format = "json" } = flags;
  if (flags.json && format !== "json") throw new UsageError(`--json cannot be used with --format ${format}`);
  const holdsAllowance = format === "json" || format === "tatham";
  if (
    !holdsAllowance &&
    ["start", "allowance", "difficulty", "winRate"].some((name) => name in dealingOf(puzzle, flags))
  )
    note(`the format ${format} holds neither the starting point nor the allowance`);
  const { formatBoard } = await puzzle.loadFormats();
  const noted = new Set<string>();
  const onNote = ({ code, message }: { code: string; message: string }): void => {
    if (!noted.has(code)) note(message);
    noted.add(code);
  };
  const deal = await createDealer(puzzle, flags, () => holdsAllowance);
  const printer = new Printer(false);
  for (let index = 0; index < count; index++) {
    const { setup } = await deal(index);
    await printer.print(
      (format === "grid" && index > 0 ? "\n" : "") + formatBoard(setup, format, { onNote }),
    );
  }
  printer.flush();
}
