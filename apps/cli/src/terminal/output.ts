import { once } from "node:events";
import { printable } from "./text.js";

/** Tells the user something on standard error. */
export function note(text: string): void {
  process.stderr.write(`note: ${printable(text)}\n`);
}

/** Writes a line to standard output, and waits while its reader is behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

const BUNDLE_SIZE: number = 2 ** 14;
const BUNDLE_MS: number = 100;

/** Prints many lines in few writes, since a write costs about as much as dealing or reading a board. */
export class Printer {
  private lines: string[] = [];
  private size = 0;
  private since = 0;
  private timer: NodeJS.Timeout | undefined;

  /** @param isEager writes each line at once, for a reader that may be waiting for it. */
  constructor(private readonly isEager: boolean) {}

  async print(line: string): Promise<void> {
    this.lines.push(line);
    this.size += line.length;
    // The clock serves work that never lets a timer fire, and the timer work that prints nothing for long.
    if (this.isEager || this.size >= BUNDLE_SIZE || performance.now() - this.since >= BUNDLE_MS) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), BUNDLE_MS);
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }

  flush(): void {
    if (this.lines.length > 0) process.stdout.write(`${this.lines.join("\n")}\n`);
    clearTimeout(this.timer);
    [this.lines, this.size, this.since, this.timer] = [[], 0, performance.now(), undefined];
  }
}
