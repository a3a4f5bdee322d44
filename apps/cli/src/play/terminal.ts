import { existsSync } from "node:fs";
import type { Flags } from "../arguments/flags.js";
import { EXIT, exitBySignal, isUsersFault } from "../exit.js";
import { Lines } from "../terminal/lines.js";
import { print } from "../terminal/output.js";
import { Screen } from "../terminal/screen.js";
import { createStyle, isFancy } from "../terminal/style.js";
import { printable } from "../terminal/text.js";
import { playByKeys } from "./by-keys.js";
import { playByLines } from "./by-lines.js";
import type { Table } from "./table.js";

/** The player's lines, or undefined where the terminal takes single keys. */
export function openLines(): Lines | undefined {
  return isFancy(process.stdin) && isFancy(process.stdout) ? undefined : new Lines();
}

function saveOnExit({ session }: Table): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.once(signal, exitBySignal);
  process.on("exit", () => {
    try {
      process.stderr.write(`${printable(session.save())}\n`);
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      process.stderr.write(`error: ${printable(error.message)}\n`);
      process.exitCode = EXIT.badInput;
    }
  });
}

/** Plays until the player leaves. */
export async function playAt(table: Table, { save }: Flags, lines: Lines | undefined): Promise<void> {
  // A path that cannot be written is better found out now than after the game.
  if (save !== undefined && !existsSync(save)) table.session.save();
  const screen = lines ? undefined : new Screen();
  // After the screen's own listener, so that the message is not wiped with the screen.
  if (save !== undefined) saveOnExit(table);
  try {
    await (screen ? playByKeys(table, screen) : playByLines(table, lines!));
  } finally {
    screen?.close();
    lines?.close();
  }
  if (screen) await print([...table.describe(createStyle(true)), table.outcome()].join("\n").trimEnd());
}
