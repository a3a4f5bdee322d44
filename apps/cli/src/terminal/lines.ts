import { createInterface } from "node:readline";

const MAX_LINE: number = 4096;

/** Standard input, a line at a time, with a prompt where someone types it. */
export class Lines {
  private readonly reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  private readonly lines = this.reader[Symbol.asyncIterator]();
  private putBack: string | undefined;

  /** The next line that is neither blank nor a comment, or undefined at the end. */
  async next(): Promise<string | undefined> {
    let line = this.putBack;
    this.putBack = undefined;
    while (!line || line.startsWith("#")) {
      if (process.stdin.isTTY) process.stdout.write("> ");
      const { value, done } = await this.lines.next();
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
