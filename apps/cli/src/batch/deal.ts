import type { AnyGame } from "@puzzles/kit";
import type { Flags } from "../arguments/flags.js";
import { UsageError } from "../exit.js";
import { dealingOf, dealUnfitted, hasLimitFlag, type Options, type TerminalPuzzle } from "../games/puzzle.js";
import { note, print } from "../terminal/output.js";

/** Deals a board whose default move limit can be met. A quick solution mostly shows that, and spares finding par. */
async function dealWithinLimit(puzzle: TerminalPuzzle, options: object): Promise<AnyGame> {
  const game = puzzle.createGame(options);
  const { winnable } = await puzzle.solve(game, { effort: "quick" });
  return winnable === "yes" ? game : puzzle.dealFitted(options);
}

/** `puzzles GAME new`. */
export async function printDeals(puzzle: TerminalPuzzle, flags: Flags): Promise<void> {
  const { count = 1, format = "json" } = flags;
  if (flags.json && format !== "json") throw new UsageError(`--json cannot be used with --format ${format}`);
  const holdsLimit = !puzzle.formatsWithoutLimit?.includes(format);
  if (!holdsLimit && hasLimitFlag(puzzle, flags))
    note(`the format ${format} cannot hold the move limit, so it is left out`);
  const isAsked = hasLimitFlag(puzzle, flags) || "targetPar" in flags.settings;
  const hasDefaultLimit = !isAsked && puzzle.createGame(dealingOf(puzzle, flags)).setup.allowance;
  const deal = (options: Options): Promise<AnyGame> => {
    if (!holdsLimit) return dealUnfitted(puzzle, options);
    return hasDefaultLimit ? dealWithinLimit(puzzle, options) : puzzle.dealFitted(options);
  };
  const { formatBoard } = await puzzle.loadFormats();
  const noted = new Set<string>();
  const onNote = ({ code, message }: { code: string; message: string }): void => {
    if (!noted.has(code)) note(message);
    noted.add(code);
  };
  for (let index = 0; index < count; index++) {
    const { setup } = await deal(dealingOf(puzzle, flags, index));
    const board = formatBoard(setup, format, { onNote });
    await print(index > 0 && board.includes("\n") ? `\n${board}` : board);
  }
}
