import { quote } from "../quote.js";
import { MAX_RECORD_BYTES } from "../save.js";
import { fault, tooLarge } from "./faults.js";
import { normalize, textItem } from "./fields.js";
import {
  beginsBoard,
  bracketedRow,
  DIVIDER,
  isHexRow,
  openedValue,
  TABLE_RULE,
  withoutComment,
  withPlainLabels,
} from "./line-kinds.js";
import type { LinePart } from "./line-splitter.js";
import type { Item, Notify, TextItem } from "./types.js";
import { ValueScanner } from "./value-scanner.js";

/** The cells of the largest board. */
const MAX_CELLS: number = 256 * 256;

/** Sorts lines into blanks, comments, text and bracketed values. */
export class Itemizer {
  private scanner: ValueScanner | undefined;
  /** Whether the last line ended a record. */
  private afterRecord = false;

  /** @param isRow tells a row from a comment, for a game in which `#` is a cell. */
  constructor(
    private readonly emit: (item: Item) => void,
    private readonly notify: Notify,
    private readonly isRow: (item: TextItem) => boolean = () => false,
  ) {}

  add({ text, line, first, last }: LinePart): void {
    let rest = first ? text.replace(/^\ufeff/, "") : text;
    if (first && this.scanner?.isInterruptedBy(rest)) this.scanner.interrupt();
    if (this.scanner?.done) this.scanner = undefined;
    if (!this.scanner && !first) return;
    for (let fresh = !this.scanner; ; fresh = false) {
      if (!this.scanner) rest = this.begin(withPlainLabels(rest), line, fresh);
      if (!this.scanner) return;
      rest = this.scanner.scan(rest, line, last).replace(/^[\s,;]+/, "");
      if (!this.scanner.done) return;
      this.afterRecord = this.scanner.holdsRecords;
      this.scanner = undefined;
      if (rest === "") return;
    }
  }

  end(): void {
    while (this.scanner && !this.scanner.done) this.scanner.interrupt();
  }

  /** Emits a line that is no value, or opens the value and returns the text from its start. */
  private begin(text: string, line: number, isWholeLine: boolean): string {
    const row = isWholeLine ? bracketedRow(text, line) : undefined;
    const value = row ? undefined : openedValue(text, isWholeLine);
    if (value) {
      if (value.name) this.emit({ kind: "comment", line, text: `# ${value.name}` });
      this.scanner = new ValueScanner(line, isWholeLine ? text.search(/\S/) : 0, this.emit, this.notify);
    } else if (row) this.emit(row);
    else if (text.length > MAX_RECORD_BYTES) this.emit({ kind: "error", line, error: tooLarge(line) });
    else this.addText(normalize(text), line);
    return value?.start ?? "";
  }

  private addText(text: string, line: number): void {
    const bare = text.trim().replace(/(?<![,;])[,;]+$/, "");
    if (TABLE_RULE.test(bare)) return;
    const item = this.classify(textItem(withoutComment(text), line), bare);
    if (item.kind === "blank" || item.kind === "text") this.afterRecord = false;
    this.emit(item);
  }

  private classify(item: TextItem, bare: string): Item {
    const { line, cells } = item;
    if (/^"?(?:#|\/\/)/.test(bare) && !this.isRow(item) && !isHexRow(item.fields))
      return { kind: "comment", line, text: bare.replace(/^"(.*)"$/, "$1") };
    if (cells.length === 0 || DIVIDER.test(bare)) return { kind: "blank", line };
    if (cells.length > MAX_CELLS) {
      const message = "this line has more cells than a board within the limit of 256 cells a side";
      return { kind: "error", line, error: fault(line, "line-too-long", { limit: MAX_CELLS }, message) };
    }
    if (!this.afterRecord || beginsBoard(bare)) return item;
    // In a file of records, stray words are a ruined record and not a title.
    const message = `${quote(bare)} is not a JSON record`;
    return { kind: "error", line, error: fault(line, "not-a-record", {}, message) };
  }
}
