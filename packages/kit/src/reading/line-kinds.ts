import { MAX_RECORD_BYTES } from "../save.js";
import { colorName } from "./color-names.js";
import { normalize, textItem } from "./fields.js";
import { HEX_COLOR } from "./symbols.js";
import { isHeading } from "./titles.js";
import type { TextItem } from "./types.js";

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
export const TABLE_RULE: RegExp = /^(?=.*[-─═━]{2}|\+-\+|[┌├└]─)(?=.*[+|┌-╋╒-╬])[-=:+|\s─-╿]+$/;

/** A line that parts boards as a blank one does: a code fence, or a row of dashes. */
export const DIVIDER: RegExp = /^(?:(?:```|~~~)\w*|-{3,}|={3,}|\*{3,}|_{3,}|[─═━]{3,})$/;

/** Hex colours are not read, but must not pass for a comment. */
export function isHexRow(fields: readonly string[]): boolean {
  return fields.length > 1 && fields.every((field) => HEX_COLOR.test(field));
}

/** Takes the brackets off the labels of a matrix that R has printed: "[,1] [,2]" and "[1,]". */
export function withPlainLabels(text: string): string {
  return /^ *\[[,\d]+\] +\S/.test(text)
    ? text.replace(/\[,(\d+)\]/g, "V$1").replace(/\[(\d+),\]/, "$1")
    : text;
}

/** Cuts off a comment after a row. It must hold a word, since `#` may be a cell. */
export function withoutComment(text: string): string {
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
export function bracketedRow(text: string, line: number): TextItem | undefined {
  if (text.length > MAX_RECORD_BYTES) return undefined;
  if (BOXED_CELLS.test(text)) return textItem(normalize(text).replace(/[[\]]/g, " "), line);
  const inside = FLAT_LIST.exec(withoutComment(text))?.[1];
  const row = inside?.trim() ? textItem(normalize(inside), line) : undefined;
  return row && !holdsRows(row) ? row : undefined;
}

/** The value that a text opens, from its first bracket on, and the name that it is given. */
export function openedValue(
  text: string,
  isWholeLine: boolean,
): { name?: string; start: string } | undefined {
  // Rows that lack only the brackets around them all.
  if (isWholeLine && FLAT_LISTS.test(text)) return { start: `[${text}]` };
  const assignment = ASSIGNMENT.exec(text);
  const start = text.slice(assignment?.[0].length ?? 0);
  return VALUE_START.test(start) ? { name: assignment?.[1], start } : undefined;
}

/** Whether text can plausibly begin a board in another format, straight after a record. */
export function beginsBoard(text: string): boolean {
  return /^[\d.#YBGR\s,;]+$|\d[x×]\d|^rule/i.test(text) || isHeading(text);
}
