import type { Notify } from "./entries.js";
import { listItem } from "./fields.js";
import type { TextItem } from "./input.js";
import { meaning, numeral } from "./symbols.js";

/** Whether cells count up, as labels do: 0 1 2…, 1 2 3…, A B C… or V1 V2 V3… */
function countsUp(labels: readonly string[]): boolean {
  const cells = labels.map((label) => numeral(label) ?? label.toUpperCase());
  const [first, name, start] = /^A$|^([\p{L}_. ]*)([01])$/u.exec(cells[0] ?? "") ?? [];
  const expected = (at: number): string =>
    start ? name + String(Number(start) + at) : String.fromCharCode(65 + at);
  return cells.length >= 2 && first !== undefined && cells.every((cell, at) => cell === expected(at));
}

/** The labels of a line that cannot be cells: "V1 V2 V3", or "0 1 2" after a corner such as "index". */
export function namedColumns({ fields: [first = "", ...rest] }: TextItem): readonly string[] | undefined {
  const labels = /^(?:index|idx|id|rows?|unnamed: 0)$/i.test(first) ? rest : [first, ...rest];
  return /^\p{L}./u.test(first) && countsUp(labels) ? labels : undefined;
}

/** Whether a row or column that counts up is foreign to the rest, and so cannot be the board's own. */
function areLabels(labels: readonly string[], rows: readonly TextItem[]): boolean {
  if (labels.length < (labels[0] === "0" ? 2 : 3) || !countsUp(labels)) return false;
  const body = rows.flatMap((row) => row.cells);
  const own = new Set(body.map((cell) => meaning(cell) ?? cell));
  if (own.size < 2 || body.length < 2 * own.size) return false;
  const foreign = labels.filter((label) => !own.has(meaning(label) ?? label)).length;
  if (!/\d/.test(labels[0]!)) return !own.has("A") && foreign * 2 > labels.length;
  if (![...own].some((cell) => /\d/.test(cell))) return true;
  // A short row of a numbered board may count up by chance.
  return labels.length > 4 ? foreign > 0 : labels.join("") === "0123" && foreign > 1;
}

const numberOf = (row: TextItem): string => row.fields[0] ?? "";

function withoutFirstField(row: TextItem): TextItem {
  const rest = row.fields.slice(1);
  return listItem(rest.length === 1 && meaning(rest[0]!) === undefined ? [...rest[0]!] : rest, row.line);
}

/**
 * Takes away the column and row labels that a spreadsheet, pandas or R adds. Without an empty corner
 * to prove them labels, they go only if `mayInfer` and they are foreign to the board.
 */
export function withoutLabels(
  rows: readonly TextItem[],
  mayInfer: boolean,
  notify: Notify,
): readonly TextItem[] {
  const [head, ...body] = rows;
  if (head === undefined || body.length === 0 || body.some((row) => row.fields.length < 2)) return rows;
  const columns = namedColumns(head) ?? head.cells;
  const hasCorner =
    countsUp(columns) &&
    (namedColumns(head) || countsUp(body.map(numberOf))) &&
    body.every((row) => withoutFirstField(row).cells.length === columns.length);
  let kept = hasCorner ? body.map(withoutFirstField) : rows;
  if (!hasCorner && mayInfer) {
    if (areLabels(head.cells, body)) kept = body;
    const bare = kept.map(withoutFirstField);
    if (areLabels(kept.map(numberOf), bare)) kept = bare;
  }
  const mayBeLabels = [head.cells, rows.map(numberOf)].some((cells) => cells.length > 2 && countsUp(cells));
  // Labels end with their row, but a board of numbered pieces in order counts on.
  const countsOn = countsUp([...head.cells, ...body[0]!.cells]);
  if (kept !== rows) notify("labels-skipped", head.line, "the labels of the rows or columns are skipped");
  else if (mayInfer && mayBeLabels && !countsOn)
    notify("labels-kept", head.line, "the first row or column counts up like labels, but is read as cells");
  return kept;
}

/** Restores as empty cells the columns that a row lacks on its left. */
export function aligned(rows: readonly TextItem[]): readonly TextItem[] {
  const margin = rows.reduce(
    (least, row) => (row.fields.length > 1 ? Math.min(least, row.offset) : least),
    Infinity,
  );
  return rows.map((row) =>
    row.offset > margin ? listItem([...Array(row.offset - margin).fill(""), ...row.cells], row.line) : row,
  );
}
