import { listItem } from "./fields.js";
import { meaning } from "./symbols.js";
import type { Notify, TextItem } from "./types.js";

/** Whether cells count up, as labels do: 0 1 2…, 1 2 3… or A B C… */
function countsUp(cells: readonly string[]): boolean {
  const first = cells[0]?.toUpperCase();
  const expected = (at: number): string =>
    first === "A" ? String.fromCharCode(65 + at) : String(Number(first) + at);
  return (
    cells.length >= 2 &&
    /^[01A]$/.test(first ?? "") &&
    cells.every((cell, at) => cell.toUpperCase() === expected(at))
  );
}

/** Whether a row or column that counts up is foreign to the rest, and so cannot be the board's own. */
function areLabels(labels: readonly string[], body: readonly string[]): boolean {
  if (labels.length < 3 || !countsUp(labels)) return false;
  const own = new Set(body.map((cell) => meaning(cell) ?? cell));
  if (own.size < 2 || body.length < 2 * own.size) return false;
  if (/\d/.test(labels[0]!)) return ![...own].some((cell) => /\d/.test(cell));
  return !own.has("A") && labels.filter((label) => own.has(label.toUpperCase())).length * 2 < labels.length;
}

const numberOf = (row: TextItem): string => row.fields[0] ?? "";

function withoutFirstField(row: TextItem): TextItem {
  const rest = row.fields.slice(1);
  return listItem(rest.length === 1 && meaning(rest[0]!) === undefined ? [...rest[0]!] : rest, row.line);
}

/**
 * Takes away the column and row labels that a spreadsheet or pandas adds. Without an empty corner
 * to prove them labels, they go only if `mayInfer` and they are foreign to the board.
 */
export function withoutLabels(
  rows: readonly TextItem[],
  mayInfer: boolean,
  notify: Notify,
): readonly TextItem[] {
  const [head, ...body] = rows;
  if (head === undefined || body.length === 0 || body.some((row) => row.fields.length < 2)) return rows;
  const hasCorner =
    countsUp(head.cells) &&
    countsUp(body.map(numberOf)) &&
    body.every((row) => withoutFirstField(row).cells.length === head.cells.length);
  let kept = hasCorner ? body.map(withoutFirstField) : rows;
  if (!hasCorner && mayInfer) {
    if (
      areLabels(
        head.cells,
        body.flatMap((row) => row.cells),
      )
    )
      kept = body;
    const bare = kept.map(withoutFirstField);
    if (
      areLabels(
        kept.map(numberOf),
        bare.flatMap((row) => row.cells),
      )
    )
      kept = bare;
  }
  if (kept !== rows) notify("labels-skipped", head.line, "the labels of the rows or columns are skipped");
  else if (
    mayInfer &&
    [head.cells, rows.map(numberOf)].some((cells) => cells.length > 3 && countsUp(cells))
  ) {
    notify("labels-kept", head.line, "the first row or column counts up like labels, but is read as cells");
  }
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
