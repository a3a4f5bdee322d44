import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField, type Options } from "../fields.js";
import type { AnyGame } from "../rules.js";
import { checkOptions } from "../settings/check.js";
import type { Settings } from "../settings/table.js";
import { Decoder } from "./decoder.js";
import { fault, notUtf8, printable, UNDECODED } from "./faults.js";
import { Itemizer } from "./items.js";
import { LineSplitter } from "./line-splitter.js";
import { Lookahead, MORE, type Reading } from "./lookahead.js";
import type { Entry, Note, Notify, TextItem } from "./types.js";

/** What a game adds to the shared reader. */
export interface Grammar<Game extends AnyGame> {
  read(input: Lookahead, notify: Notify): Reading<Game>;
  /** Tells a row from a comment, for a game in which `#` is a cell. */
  isRow?(item: TextItem): boolean;
  onNote?: ((note: Note) => void) | undefined;
}

/** Text, or its bytes in UTF-8, or in UTF-16 after a byte-order mark. */
export type Chunk = string | Uint8Array;

const MAX_NOTES: number = 100;
/** A zero byte in the first lines shows a file that is not text, such as a workbook or an image. */
const FIRST_LINES: number = 3;

/** Checks the options of a reader or a writer: `format`, `onNote`, and the `settings` for input that leaves them out. */
export function checkFormatOptions(
  given: unknown,
  formats: readonly string[],
  settings: Settings = {},
): Options {
  const options = checkOptions(given, settings, ["format", "onNote"]);
  checkField(
    "format",
    options.format,
    v.optional(v.picklist(formats)),
    formats.join(", ").replace(/, (?=\w+$)/, " or "),
  );
  checkField("onNote", options.onNote, v.optional(v.function()), "a function");
  return options;
}

function notifyOnce(onNote: Grammar<AnyGame>["onNote"]): Notify {
  const seen = new Set<string>();
  return (code, line, message, subject = "") => {
    const key = `${code} ${subject}`;
    if (seen.has(key) || (subject !== "" && seen.size >= MAX_NOTES)) return;
    seen.add(key);
    onNote?.({ code, line, message: `line ${line}: ${printable(message)}` });
  };
}

/** Takes chunks through each stage: bytes, text, lines, items, entries. */
class Reader<Game extends AnyGame> {
  finished = false;
  private readonly decoder = new Decoder();
  private readonly splitter = new LineSplitter();
  private readonly input = new Lookahead();
  private readonly itemizer: Itemizer;
  private readonly reading: Reading<Game>;
  private readonly undecodedLines = new Set<number>();
  private entries = 0;

  constructor(grammar: Grammar<Game>) {
    const notify = notifyOnce(grammar.onNote);
    this.itemizer = new Itemizer((item) => this.input.push(item), notify, grammar.isRow);
    this.reading = grammar.read(this.input, notify);
  }

  *write(chunk: Chunk, last: boolean): Generator<Entry<Game>> {
    if (typeof chunk !== "string" && !ArrayBuffer.isView(chunk)) {
      throw new PuzzleError("bad-input-type", {}, "boards are read from a string or a Uint8Array");
    }
    const text = typeof chunk === "string" ? chunk : this.decoder.decode(chunk, last);
    for (const part of this.splitter.split(text, last)) {
      if (part.line <= FIRST_LINES && part.text.includes("\0")) {
        this.finished = true;
        const message = "this is not a text file in UTF-8; save the board as UTF-8 text or CSV";
        return yield { error: fault(part.line, "not-text", {}, message), line: part.line };
      }
      if (part.text.includes(UNDECODED)) this.undecodedLines.add(part.line);
      this.itemizer.add(part);
      yield* this.drain();
    }
    if (!last) return;
    this.itemizer.end();
    this.input.ended = true;
    yield* this.drain();
    if (this.entries > 0) return;
    const [undecodedLine] = this.undecodedLines;
    if (undecodedLine !== undefined) return yield notUtf8(undecodedLine);
    const message = "no board found: the input is empty, or has only titles and comments";
    yield { error: new PuzzleError("no-board", {}, message), line: 1 };
  }

  private *drain(): Generator<Entry<Game>> {
    for (let step = this.reading.next(); !step.done && step.value !== MORE; step = this.reading.next()) {
      this.entries++;
      const entry = step.value;
      // Whatever else seems wrong with such a line, its encoding is the thing to mend.
      yield entry.error && this.undecodedLines.has(entry.line) ? notUtf8(entry.line) : entry;
    }
  }
}

/** Reads all the boards of a whole text. */
export function parseWith<Game extends AnyGame>(grammar: Grammar<Game>, input: Chunk): Entry<Game>[] {
  return [...new Reader(grammar).write(input, true)];
}

/** Reads boards as their text arrives. */
export async function* streamWith<Game extends AnyGame>(
  grammar: Grammar<Game>,
  source: AsyncIterable<Chunk> | Iterable<Chunk>,
): AsyncGenerator<Entry<Game>, void, undefined> {
  const reader = new Reader(grammar);
  for await (const chunk of source) {
    yield* reader.write(chunk, false);
    if (reader.finished) return;
  }
  yield* reader.write(new Uint8Array(0), true);
}
