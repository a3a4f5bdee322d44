import type { Flags } from "../arguments/flags.js";
import { ENDING_SIGNALS, EXIT, exitBySignal, isUsersFault } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import { Lines } from "../terminal/lines.js";
import { print } from "../terminal/output.js";
import { Screen } from "../terminal/screen.js";
import { createStyle, isFancy } from "../terminal/style.js";
import { printable } from "../terminal/text.js";
import { playByKeys } from "./by-keys.js";
import { playByLines } from "./by-lines.js";
import type { Opening } from "./opening.js";
import { SaveFile } from "./save-file.js";
import type { Seat, Table } from "./table.js";

/** Saves before the screen is given back, which can fail after a hang-up, and says so afterwards. */
function saveOnExit({ session, file }: Seat): void {
  let message = "";
  for (const signal of ENDING_SIGNALS) process.on(signal, exitBySignal);
  process.prependListener("exit", () => {
    try {
      message = file.autosave();
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      message = `error: ${error.message}. The moves were: ${session.getSnapshot().moves.join(" ")}`;
      process.exitCode = EXIT.badInput;
    }
  });
  process.on("exit", () => message && process.stderr.write(`${printable(message)}\n`));
}

async function playAt(table: Table, seat: Seat): Promise<void> {
  const { session, lines } = seat;
  const screen = lines ? undefined : new Screen();
  saveOnExit(seat);
  if (!screen) return playByLines(table, session, lines!);
  await playByKeys(table, screen).finally(() => screen.close());
  await print([...table.describe(createStyle(true)), table.outcome()].join("\n").trimEnd());
}

/** `puzzles GAME -g false`: plays until the player leaves. */
export async function playInTerminal(
  puzzle: TerminalPuzzle,
  flags: Flags,
  { session, path }: Opening,
): Promise<void> {
  session.pause();
  await session.ready;
  const resumed = flags.resume === undefined ? undefined : { path };
  const file = new SaveFile(puzzle.name, session, { named: flags.save, resumed });
  const lines = isFancy(process.stdin) && isFancy(process.stdout) ? undefined : new Lines();
  const seat = { puzzle, session, flags, lines, file };
  try {
    const table = await puzzle.openTable(seat);
    session.resume();
    if (table) await playAt(table, seat);
  } finally {
    lines?.close();
  }
}
