import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { EXIT, fileError } from "../exit.js";
import { printable } from "./text.js";

/** Tells the user something on standard error. */
export function note(text: string): void {
  process.stderr.write(`note: ${printable(text)}\n`);
}

/** Ends the command, since its output cannot be written. */
export function endOnOutputError(error: unknown): never {
  // The reader has seen enough, as `head` has after its lines.
  if (Object(error).code === "EPIPE") process.exit();
  process.stderr.write(`error: ${fileError("write", "the output", error).message}\n`);
  process.exit(EXIT.badInput);
}

const STDOUT: number = 1;

/** Writes to standard output. For a file, `process.stdout` would take a short write for a whole one. */
export function write(text: string): void {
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
