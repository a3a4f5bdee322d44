import { createInterface } from "node:readline";
import { UsageError } from "../exit.js";

/** No move or word is longer, so the rest of a line is not looked at. */
const MAX_LINE: number = 4096;
/** A line that runs on past this is not waited for. */
const MAX_LINE_BYTES: number = 2 ** 20;

/** Standard input, a line at a time, with a prompt where someone types it. */
export class Lines {
  private readonly reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  private readonly lines = this.reader[Symbol.asyncIterator]();
  private putBack: string | undefined;
  private lineBytes = 0;

  constructor() {
    process.stdin.on("data", (chunk: Buffer) => {
      const end = Math.max(chunk.lastIndexOf("\n"), chunk.lastIndexOf("\r"));
      this.lineBytes = end < 0 ? this.lineBytes + chunk.length : chunk.length - end - 1;
      if (this.lineBytes > MAX_LINE_BYTES) this.close();
    });
  }

  /** The next line that is neither blank nor a comment, or undefined at the end. */
  async next(): Promise<string | undefined> {
    let line = this.putBack;
    this.putBack = undefined;
    while (!line || line.startsWith("#")) {
      if (process.stdin.isTTY) process.stdout.write("> ");
      const { value, done } = await this.lines.next();
      if (done && this.lineBytes > MAX_LINE_BYTES)
        throw new UsageError(
          "a line of the input is over the limit of 1 MB; play takes one move or word a line",
        );
      if (done) return undefined;
      line = value.slice(0, MAX_LINE).trim();
    }
    return line;
  }

  unread(line: string): void {
    this.putBack = line;
  }

  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }
}
