import { UsageError } from "../exit.js";

/** No move or word is longer, so the rest of a line is not looked at. */
const MAX_LINE: number = 4096;
/** A line that runs on past this is not waited for. */
const MAX_LINE_BYTES: number = 2 ** 20;

async function* readLines(): AsyncGenerator<string, void> {
  let unfinished = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines = `${unfinished}${chunk}`.split(/\r\n?|\n/);
    unfinished = lines.pop()!;
    yield* lines;
    if (Buffer.byteLength(unfinished) > MAX_LINE_BYTES)
      throw new UsageError(
        "a line of the input is over the limit of 1 MB; play takes one move or word a line",
      );
  }
  if (unfinished !== "") yield unfinished;
}

/** Standard input, a line at a time, with a prompt where someone types it. */
export class Lines {
  /** A line to be read again. */
  putBack: string = "";
  private readonly lines = readLines();

  /** The next line that is neither blank nor a comment, or undefined at the end. */
  async next(): Promise<string | undefined> {
    let line = this.putBack;
    this.putBack = "";
    while (line === "" || line.startsWith("#")) {
      if (process.stdin.isTTY) process.stdout.write("> ");
      const { value, done } = await this.lines.next();
      if (done) return undefined;
      line = value.slice(0, MAX_LINE).trim();
    }
    return line;
  }
}
