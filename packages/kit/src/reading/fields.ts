import type { TextItem } from "./input.js";
import { colorName } from "./symbols.js";

const DELIMITERS: readonly string[] = ["\t", ";", ",", "|"];
const UNUSUAL_SEPARATOR: RegExp = /^[^-:/\\_·•*+~^&=\s]+( ?[-:/\\_·•*+~^&=] ?)/;

function unquote(field: string): string {
  const text = field.trim();
  return /^["'`“‘„].*["'`”’“]$/.test(text) ? text.slice(1, -1).trim() : text;
}

/** Splits at spaces, and at a sign that stands between all the cells, as in "R-G-B" or "R : G : B". */
function splitWords(text: string): string[] {
  const separator = UNUSUAL_SEPARATOR.exec(text)?.[1];
  const parts = separator === undefined ? [] : text.split(separator);
  const isShort = (part: string): boolean => /^(?:\S|\d\d)$/u.test(part) || colorName(part) !== undefined;
  // "x-x" could as well be a packed row that has "-" as a cell, and that row is then found short.
  if (parts.length > 1 && parts.every(isShort)) return parts;
  return text.split(/\s+/).map(unquote);
}

function splitFields(text: string): { fields: string[]; offset: number } {
  const delimiter = DELIMITERS.find((each) => text.includes(each));
  if (delimiter === undefined) return { fields: splitWords(text.trim()), offset: 0 };
  const all = text.split(delimiter).map(unquote);
  const offset = all.findIndex((field) => field !== "");
  if (offset < 0) return { fields: [], offset: 0 };
  while (all.at(-1) === "") all.pop();
  // A whole row in one field, as a spreadsheet keeps pasted text, or a row indented with tabs.
  if (all.length === offset + 1) return { fields: splitFields(all[offset]!).fields, offset: 0 };
  const fields = all
    .slice(offset)
    .flatMap((field) => (/^\S(?: +\S)+$/u.test(field) ? field.split(/ +/) : field));
  return { fields, offset };
}

/** Finds the cells of a line, with any separator or none. */
export function textItem(text: string, line: number): TextItem {
  if (/^[A-Za-z\d]+$/.test(text)) {
    return { kind: "text", line, text, fields: [text], cells: text.split(""), isPacked: true, offset: 0 };
  }
  const quotedWhole = /^\s*(?:"([^"]*)"|'([^']*)'),?\s*$/.exec(text);
  const { fields, offset } = splitFields(quotedWhole?.[1] ?? quotedWhole?.[2] ?? text);
  const cells = fields.length === 1 ? [...fields[0]!] : fields;
  return { kind: "text", line, text: text.trim(), fields, cells, isPacked: false, offset };
}

/** A row whose cells are already apart, as in a list. */
export function listItem(cells: readonly string[], line: number): TextItem {
  return { kind: "text", line, text: cells.join(" "), fields: cells, cells, isPacked: false, offset: 0 };
}

/** Removes what a reader cannot see, and gives look-alike characters their plain form. */
export function normalize(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .replace(/[\u200b-\u200f\u2060\ufeff\u00ad]|\p{Variation_Selector}/gu, "")
    .replace(/[│┃║]/g, "|")
    .normalize("NFKC");
}
