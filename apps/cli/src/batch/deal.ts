import type { Flags } from "../arguments/flags.js";
import { UsageError } from "../exit.js";
import { dealingOf, dealUnfitted, limitSettings } from "../games/dealing.js";
import type { TerminalPuzzle } from "../games/types.js";
import { note, print } from "../terminal/output.js";

/** `puzzles GAME new`. */
export async function printDeals(puzzle: TerminalPuzzle, flags: Flags): Promise<void> {
  const { count = 1, format = "json" } = flags;
  if (flags.json && format !== "json") throw new UsageError(`--json cannot be used with --format ${format}`);
  const holdsLimit = !puzzle.formatsWithoutLimit?.includes(format);
  if (!holdsLimit && limitSettings(puzzle).some((name) => name in flags.settings))
    note(`the format ${format} cannot hold the move limit, so it is left out`);
  const { formatBoard } = await puzzle.loadFormats();
  const noted = new Set<string>();
  const onNote = ({ code, message }: { code: string; message: string }): void => {
    if (!noted.has(code)) note(message);
    noted.add(code);
  };
  for (let index = 0; index < count; index++) {
    const options = dealingOf(puzzle, flags, index);
    const { setup } = await (holdsLimit ? puzzle.dealFitted(options) : dealUnfitted(puzzle, options));
    const board = formatBoard(setup, format, { onNote });
    await print(index > 0 && board.includes("\n") ? `\n${board}` : board);
  }
}
