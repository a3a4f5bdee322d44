import { quote } from "../quote.js";
import { MAX_RECORD_BYTES } from "../save.js";
import { fault, type Notify } from "./entries.js";
import { normalize, textItem } from "./fields.js";
import { errorItem, type Item, type TextItem } from "./input.js";
import type { LinePart } from "./lines.js";
import { colorName, HEX_COLOR } from "./symbols.js";
import { isHeading } from "./titles.js";
import { tooLarge, ValueScanner } from "./values.js";

/** What may come before a board's value: `board = `, `My board: `, `Out[3]: `. */
const ASSIGNMENT: RegExp =
  /^\s*(?:(?:const|let|var) )?(?!start *[=:] *\[\d|jokers|moves|solution|colou?rs|palette)([a-z_][\w ]{0,40})(?:\[\d+\] ?)?[=:]\s*(?=\[\s*(?:[["']|$)|\{|\(\(|[\w.]+\(\[)/i;
/** An opening bracket, but not that of a title such as "[Solved] my board". */
const VALUE_START: RegExp =
  /^\s*(?:\{|\[(?![^[\]{"']*\] *[\p{L}:-])|\(\s*[(['"]|(?:np\.|numpy\.)?(?:array|matrix|tensor)\()/u;
const FLAT_LIST: RegExp = /^\s*[[(]([^[\](){}]*)[\])],?\s*$/;
const FLAT_LISTS: RegExp = /^\s*\[[^[\]{}]*\](?:,? ?\[[^[\]{}]*\])+,?\s*$/;
const BOXED_CELLS: RegExp = /^\s*(?:\[ ?[^\s[\]] ?\]\s*){2,}$/u;

/** A line that a drawn table has between its rows. */
const TABLE_RULE: RegExp = /^(?=.*[-─═━]{2}|\+-\+|[┌├└]─)(?=.*[+|┌-╋╒-╬])[-=:+|\s─-╿]+$/;

/** A line that parts boards as a blank one does: a code fence, or a row of dashes. */
const DIVIDER: RegExp = /^(?:(?:```|~~~)\w*|-{3,}|={3,}|\*{3,}|_{3,}|[─═━]{3,})$/;

/** What can plausibly begin a board in another format, straight after a record. */
const BOARD_START: RegExp = /^[\d.#YBGR\s,;]+$|\d[x×]\d|^rule/i;

/** The cells of the largest board. */
const MAX_CELLS: number = 256 * 256;

/** Hex colours are not read, but must not pass for a comment. */
function isHexRow(fields: readonly string[]): boolean {
  return fields.length > 1 && fields.every((field) => HEX_COLOR.test(field));
}

/** Takes the brackets off the labels of a matrix that R has printed: "[,1] [,2]" and "[1,]". */
function withPlainLabels(text: string): string {
  return /^ *\[[,\d]+\] +\S/.test(text)
    ? text.replace(/\[,(\d+)\]/g, "V$1").replace(/\[(\d+),\]/, "$1")
    : text;
}

/** Cuts off a comment after a row. It must hold a word, since `#` may be a cell. */
function withoutComment(text: string): string {
  const slashes = text.search(/\s\/\//);
  const code = slashes < 0 ? text : text.slice(0, slashes);
  const hash = code.lastIndexOf("#");
  const isComment = hash > 0 && /\s/.test(code[hash - 1]!) && /\p{L}{2}/u.test(code.slice(hash));
  return isComment && !isHexRow(code.trim().split(/[\s,;]+/)) ? code.slice(0, hash) : code;
}

/** Whether a flat list is a whole board, as ["RG", "GB"] is, and not one row, as ["red", "blue"] is. */
function holdsRows({ fields, text }: TextItem): boolean {
  if (/^"\d\d"(?:, ?"\d\d")*$/.test(text)) return true;
  const isRow = (field: string): boolean =>
    [...field].length > 1 && !colorName(field) && !/^\d\d$/.test(field);
  return /^["']/.test(text) && fields.filter(isRow).length * 2 > fields.length;
}

/** The row in a line such as `[1, 2, 3]` or `[R][G][B]`. */
function bracketedRow(text: string, line: number): TextItem | undefined {
  if (text.length > MAX_RECORD_BYTES) return undefined;
  if (BOXED_CELLS.test(text)) return textItem(normalize(text).replace(/[[\]]/g, " "), line);
  const inside = FLAT_LIST.exec(withoutComment(text))?.[1];
  const row = inside?.trim() ? textItem(normalize(inside), line) : undefined;
  return row && !holdsRows(row) ? row : undefined;
}

/** Sorts lines into blanks, comments, text and bracketed values. */
export class Itemizer {
  private scanner: ValueScanner | undefined;
  /** Whether the last line ended a record. */
  private afterRecord = false;

  constructor(
    private readonly emit: (item: Item) => void,
    private readonly notify: Notify,
    private readonly isRow: (item: TextItem) => boolean,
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
    const [assignment = "", name] = ASSIGNMENT.exec(text) ?? [];
    // Rows may lack only the brackets around them all.
    const start = isWholeLine && FLAT_LISTS.test(text) ? `[${text}]` : text.slice(assignment.length);
    if (row) this.emit(row);
    else if (VALUE_START.test(start)) {
      if (name) this.emit({ kind: "comment", line, text: `# ${name}` });
      this.scanner = new ValueScanner(line, isWholeLine ? text.search(/\S/) : 0, this.emit, this.notify);
    } else if (text.length > MAX_RECORD_BYTES) this.emit(errorItem(tooLarge(line)));
    else this.addText(normalize(text), line);
    return start;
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
      return errorItem(fault(line, "line-too-long", { limit: MAX_CELLS }, message));
    }
    if (!this.afterRecord || BOARD_START.test(bare) || isHeading(bare)) return item;
    // In a file of records, stray words are a ruined record and not a title.
    return errorItem(fault(line, "not-a-record", {}, `${quote(bare)} is not a JSON record`));
  }
}
