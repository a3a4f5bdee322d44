import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { EXIT, fileError, raise } from "../exit.js";
import { printable } from "./text.js";

const CLEAR_LINE: string = "\r\x1b[K";

let hasStatusLine: boolean = false;

/** Draws one line in place on a terminal's standard error. Other output clears it. */
export function drawStatusLine(text: string): void {
  if (text === "") return;
  process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
  hasStatusLine = true;
}

export function clearStatusLine(): void {
  if (hasStatusLine) process.stderr.write(CLEAR_LINE);
  hasStatusLine = false;
}

/** Writes a line to standard error. */
export function printAside(text: string): void {
  clearStatusLine();
  process.stderr.write(`${printable(text)}\n`);
}

export const note = (text: string): void => printAside(`note: ${text}`);

/** Tells of bad input, which also sets the exit status. */
export function printError(text: string): void {
  printAside(`error: ${text}`);
  raise(EXIT.badInput);
}

/** Ends the command, since its output cannot be written. */
export function endOnOutputError(error: unknown): never {
  // The reader has seen enough, as `head` has after its lines.
  if (Object(error).code === "EPIPE") process.exit();
  printError(fileError("write", "the output", error).message);
  process.exit(EXIT.badInput);
}

const STDOUT: number = 1;

/** Writes to standard output. For a file, `process.stdout` would take a short write for a whole one. */
export function write(text: string): void {
  if (process.stdout.isTTY) clearStatusLine();
  try {
    // A terminal and a pipe are sockets.
    if (process.stdout instanceof Socket) process.stdout.write(text);
    else writeFileSync(STDOUT, text);
  } catch (error) {
    endOnOutputError(error);
  }
}

/** Writes a line to standard output, and waits while its reader is behind. A long line may come in pieces. */
export async function print(text: string, end: string = "\n"): Promise<void> {
  write(text + end);
  if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
}
