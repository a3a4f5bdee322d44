import type { Flags } from "../arguments/flags.js";
import { EXIT, exitBySignal, isUsersFault } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import { Lines } from "../terminal/lines.js";
import { print } from "../terminal/output.js";
import { Screen } from "../terminal/screen.js";
import { createStyle, isFancy } from "../terminal/style.js";
import { printable } from "../terminal/text.js";
import { playByKeys } from "./by-keys.js";
import { playByLines } from "./by-lines.js";
import type { Opening } from "./opening.js";
import { checkWritable, SaveFile } from "./save-file.js";
import type { Seat, Table } from "./table.js";

function saveOnExit({ session, file, flags }: Seat): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.once(signal, exitBySignal);
  process.on("exit", () => {
    try {
      process.stderr.write(`${printable(file.write(session.toSave(), flags.save))}\n`);
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      process.stderr.write(`error: ${printable(error.message)}\n`);
      process.exitCode = EXIT.badInput;
    }
  });
}

async function playAt(table: Table, seat: Seat): Promise<void> {
  const { session, flags, lines } = seat;
  const screen = lines ? undefined : new Screen();
  // After the screen's own listener, so that the message is not wiped with the screen.
  if (flags.save !== undefined) saveOnExit(seat);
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
  // A path that cannot be written is better found out now than after the game.
  if (flags.save !== undefined) checkWritable(flags.save);
  session.pause();
  await session.ready;
  const lines = isFancy(process.stdin) && isFancy(process.stdout) ? undefined : new Lines();
  const seat = { puzzle, session, flags, lines, file: new SaveFile(puzzle.name, flags.save ?? path) };
  try {
    const table = await puzzle.openTable(seat);
    session.resume();
    if (table) await playAt(table, seat);
  } finally {
    lines?.close();
  }
}
