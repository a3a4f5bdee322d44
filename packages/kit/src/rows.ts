/** Cuts a board's cells, in reading order, into its rows. */
export function toRows(cells: string, width: number): string[] {
  const rows: string[] = [];
  for (let start = 0; start < cells.length; start += width) rows.push(cells.slice(start, start + width));
  return rows;
}
