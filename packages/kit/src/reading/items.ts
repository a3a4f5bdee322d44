import { quote } from "../quote.js";
import { MAX_RECORD_BYTES } from "../save.js";
import { colorName } from "./color-names.js";
import { fault, tooLarge } from "./faults.js";
import { normalize, textItem } from "./fields.js";
import type { LinePart } from "./line-splitter.js";
import { isHeading } from "./titles.js";
import type { Item, TextItem } from "./types.js";
import { ValueScanner } from "./value-scanner.js";

/** What may come before a value: `board = `, `const board = `, `board: `. */
const ASSIGNMENT: RegExp = /^\s*(?:(?:const|let|var) )?([A-Za-z_]\w*) ?[=:]\s*(?=[[({]|[\w.]+\()/;
const VALUE_START: RegExp = /^\s*(?:[[{]|\(\s*[(['"]|(?:np\.|numpy\.)?(?:array|matrix|tensor)\()/;
const FLAT_LIST: RegExp = /^\s*[[(]([^[\](){}]*)[\])],?\s*$/;
const BOXED_CELLS: RegExp = /^\s*(?:\[ ?[^\s[\]] ?\]\s*){2,}$/u;
const TABLE_RULE: RegExp = /^(?=.*[-─═━]{2}|\+-\+|[┌├└]─)(?=.*[+|┌-╋╒-╬])[-=:+|\s─-╿]+$/;
const DIVIDER: RegExp = /^(?:(?:```|~~~)\w*|-{3,}|={3,}|\*{3,}|_{3,}|[─═━]{3,})$/;

/** Cuts off a comment after a row. It must hold a word, since `#` may be a cell. */
function withoutComment(text: string): string {
  const slashes = text.search(/\s\/\//);
  const code = slashes < 0 ? text : text.slice(0, slashes);
  const hash = code.lastIndexOf("#");
  const isComment =
    hash > 0 &&
    /\s/.test(code[hash - 1]!) &&
    /^#\s*\S*\p{L}{2}|^# \w.*\p{L}{2}/u.test(code.slice(hash, hash + 80));
  return isComment ? code.slice(0, hash) : code;
}

/** Whether a flat list is a whole board, as ["RG", "GB"] is, and not one row, as ["red", "blue"] is. */
function holdsRows({ fields, text }: TextItem): boolean {
  if (/^"\d\d"(?:, ?"\d\d")*$/.test(text)) return true;
  if (!/["']/.test(text) || fields.every((field) => colorName(field) !== undefined)) return false;
  return (
    fields.filter((field) => [...field].length > 1 && !colorName(field) && !/^\d\d$/.test(field)).length * 2 >
    fields.length
  );
}

/** Sorts lines into blanks, comments, text and bracketed values. */
export class Itemizer {
  private scanner: ValueScanner | undefined;
  /** Whether the last line ended a record. */
  private afterRecord = false;

  /** @param isRow tells a row from a comment, for a game in which `#` is a cell. */
  constructor(
    private readonly emit: (item: Item) => void,
    private readonly isRow: (item: TextItem) => boolean = () => false,
  ) {}

  add({ text, line, first, last }: LinePart): void {
    let rest = first ? text.replace(/^\ufeff/, "") : text;
    if (first && this.scanner?.isInterruptedBy(rest)) this.scanner.interrupt();
    if (this.scanner?.done) this.scanner = undefined;
    if (!this.scanner && !first) return;
    for (let fresh = !this.scanner; ; fresh = false) {
      if (!this.scanner) rest = this.begin(rest, line, fresh);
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
  private begin(text: string, line: number, wholeLine: boolean): string {
    const assignment = ASSIGNMENT.exec(text);
    const start = text.slice(assignment?.[0].length ?? 0);
    const row = start.length > MAX_RECORD_BYTES ? undefined : this.bracketedRow(start, line);
    if (assignment && (row || VALUE_START.test(start)))
      this.emit({ kind: "comment", line, text: `# ${assignment[1]}` });
    if (row) this.emit(row);
    else if (VALUE_START.test(start)) {
      this.scanner = new ValueScanner(line, wholeLine ? text.search(/\S/) : 0, this.emit);
      return start;
    } else if (text.length > MAX_RECORD_BYTES) this.emit({ kind: "error", line, error: tooLarge(line) });
    else this.addText(normalize(text), line);
    return "";
  }

  private bracketedRow(text: string, line: number): TextItem | undefined {
    if (BOXED_CELLS.test(text)) return textItem(normalize(text).replace(/[[\]]/g, " "), line);
    const inside = FLAT_LIST.exec(text)?.[1];
    const row = inside?.trim() ? textItem(normalize(inside), line) : undefined;
    return row && !holdsRows(row) ? row : undefined;
  }

  private addText(text: string, line: number): void {
    const bare = text.trim().replace(/(?<![,;])[,;]+$/, "");
    if (TABLE_RULE.test(bare)) return;
    const item = textItem(withoutComment(text), line);
    if (/^"?(?:#|\/\/)/.test(bare) && !this.isRow(item)) {
      this.emit({ kind: "comment", line, text: bare.replace(/^"(.*)"$/, "$1") });
    } else if (item.cells.length === 0 || DIVIDER.test(bare)) {
      this.afterRecord = false;
      this.emit({ kind: "blank", line });
    } else if (this.afterRecord && !/^[\d.#YBGR\s,;]+$|\d[x×]\d|^rule/i.test(bare) && !isHeading(bare)) {
      // In a file of records, stray words are a ruined record and not a title.
      this.emit({
        kind: "error",
        line,
        error: fault(line, "not-a-record", {}, `${quote(bare)} is not a JSON record`),
      });
    } else {
      this.afterRecord = false;
      this.emit(item);
    }
  }
}
