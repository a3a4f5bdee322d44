import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField, type Options } from "../fields.js";
import type { AnyGame } from "../rules.js";
import { checkOptions } from "../settings/check.js";
import type { Settings } from "../settings/table.js";
import type { Entry, Note, Notify } from "./entries.js";
import { errorEntry, fault, notUtf8, printable, UNDECODED } from "./entries.js";
import { type Context, Lookahead, MORE, type Reading, type TextItem } from "./input.js";
import { Itemizer } from "./items.js";
import { Decoder, LineSplitter } from "./lines.js";

/** The options that every game's readers take. */
export interface ReadOptions<Format extends string> {
  /** Default: detected, board by board. */
  readonly format?: Format;
  /** Told what was skipped or decided, once for each kind. Default: nobody is. */
  readonly onNote?: (note: Note) => void;
}

/** How to write a board. */
export interface WriteOptions {
  /** Told what the format leaves out, and when another program will refuse what is written. Default: nobody is. */
  readonly onNote?: (note: Omit<Note, "line">) => void;
}

/** Text, or its bytes in UTF-8, or in UTF-16 after a byte-order mark. */
export type Chunk = string | Uint8Array;

const MAX_NOTES: number = 100;
/** A zero byte in the first lines shows a file that is not text, such as a workbook or an image. */
const FIRST_LINES: number = 3;

/** Checks the options of a reader: `format`, `onNote`, and the `settings` for input that leaves them out. */
export function checkReading(given: unknown, formats: readonly string[], settings: Settings = {}): Options {
  const options = checkOptions(given, settings, ["format", "onNote"]);
  const names = formats.join(", ").replace(/, (?=\w+$)/, " or ");
  checkField("format", options.format, v.optional(v.picklist(formats)), names);
  checkField("onNote", options.onNote, v.optional(v.function()), "a function");
  return options;
}

/** Checks the format and the options of a writer. */
export function checkWriting(format: unknown, given: unknown, formats: readonly string[]): void {
  checkReading({ ...checkOptions(given, {}, ["onNote"]), format }, formats);
}

/** Reads one input. It takes chunks through each stage: bytes, text, lines, items, entries. */
export class Reader<Game extends AnyGame> {
  private readonly decoder = new Decoder();
  private readonly splitter = new LineSplitter();
  private readonly input = new Lookahead();
  private readonly itemizer: Itemizer;
  private readonly reading: Reading<Game>;
  private readonly undecodedLines = new Set<number>();
  private hasEntries = false;

  /** @param isRow tells a row from a comment, for a game in which `#` is a cell. */
  constructor(
    read: (context: Context) => Reading<Game>,
    { format, onNote }: ReadOptions<string>,
    isRow: (item: TextItem) => boolean = () => false,
  ) {
    const noted = new Set<string>();
    const notify: Notify = (code, line, message, subject = "") => {
      const key = `${code} ${subject}`;
      if (noted.has(key) || (subject !== "" && noted.size >= MAX_NOTES)) return;
      noted.add(key);
      onNote?.({ code, line, message: `line ${line}: ${printable(message)}` });
    };
    this.itemizer = new Itemizer((item) => this.input.push(item), notify, isRow);
    this.reading = read({ input: this.input, notify, format });
  }

  /** Reads all the boards of a whole text. */
  parse(input: Chunk): Entry<Game>[] {
    return [...this.write(input, true)];
  }

  /** Reads boards as their text arrives. */
  async *stream(
    source: AsyncIterable<Chunk> | Iterable<Chunk>,
  ): AsyncGenerator<Entry<Game>, void, undefined> {
    for await (const chunk of source) {
      yield* this.write(chunk, false);
      if (this.input.ended) return;
    }
    yield* this.write(new Uint8Array(0), true);
  }

  private *write(chunk: Chunk, last: boolean): Generator<Entry<Game>> {
    if (typeof chunk !== "string" && !ArrayBuffer.isView(chunk)) {
      throw new PuzzleError("bad-input-type", {}, "boards are read from a string or a Uint8Array");
    }
    const text = typeof chunk === "string" ? chunk : this.decoder.decode(chunk, last);
    for (const part of this.splitter.split(text, last)) {
      if (part.line <= FIRST_LINES && part.text.includes("\0")) {
        this.input.ended = true;
        const message = "this is not a text file in UTF-8; save the board as UTF-8 text or CSV";
        return yield errorEntry(fault(part.line, "not-text", {}, message));
      }
      if (part.text.includes(UNDECODED)) this.undecodedLines.add(part.line);
      this.itemizer.add(part);
      yield* this.drain();
    }
    if (!last) return;
    this.itemizer.end();
    this.input.ended = true;
    yield* this.drain();
    if (this.hasEntries) return;
    const [undecodedLine] = this.undecodedLines;
    if (undecodedLine !== undefined) return yield errorEntry(notUtf8(undecodedLine));
    const message = "no board found: the input is empty, or has only titles and comments";
    yield { error: new PuzzleError("no-board", {}, message), line: 1 };
  }

  private *drain(): Generator<Entry<Game>> {
    for (let step = this.reading.next(); !step.done && step.value !== MORE; step = this.reading.next()) {
      this.hasEntries = true;
      const entry = step.value;
      // Whatever else seems wrong with such a line, its encoding is the thing to mend.
      yield entry.error && this.undecodedLines.has(entry.line) ? errorEntry(notUtf8(entry.line)) : entry;
    }
  }
}
