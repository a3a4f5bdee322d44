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

/** Writes a line to standard output, and waits while its reader is behind. */
export async function print(text: string): Promise<void> {
  write(`${text}\n`);
  if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
}

const BUNDLE_SIZE: number = 2 ** 14;
const BUNDLE_MS: number = 100;

/** Prints many lines in few writes, since a write costs about as much as dealing or reading a board. */
export class Printer {
  private text = "";
  private since = 0;
  private timer: NodeJS.Timeout | undefined;

  /** @param isEager writes each line at once, for a reader that may be waiting for it. */
  constructor(private readonly isEager: boolean) {}

  /** Prints a line that may come in many pieces, and waits while the reader is behind. */
  async print(...pieces: (string | Iterable<string>)[]): Promise<void> {
    for (const group of pieces) {
      for (const piece of typeof group === "string" ? [group] : group) {
        this.add(piece);
        if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
      }
    }
    this.text += "\n";
    // The clock serves work that never lets a timer fire, and the timer work that prints nothing for long.
    if (this.isEager || performance.now() - this.since >= BUNDLE_MS) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), BUNDLE_MS);
  }

  /** Adds text without waiting. */
  add(text: string): void {
    this.text += text;
    if (this.text.length >= BUNDLE_SIZE) this.flush();
  }

  flush(): void {
    if (this.text !== "") write(this.text);
    clearTimeout(this.timer);
    [this.text, this.since, this.timer] = ["", performance.now(), undefined];
  }
}
