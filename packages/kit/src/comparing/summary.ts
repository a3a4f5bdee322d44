import type { Row, Summary } from "./types.js";

type Figure = "length" | "expanded" | "generated" | "peakStored" | "ms";

// biome-ignore format: a list of words
const COLUMNS: readonly (keyof Row)[] = [
  "method", "heuristic", "modes", "height", "width", "index", "id", "seed",
  "status", "length", "optimal", "expanded", "generated", "peakStored", "ms",
];
const OPTIONAL: readonly (keyof Row)[] = ["modes", "id", "seed"];

/** The columns that these rows fill. */
export function columnsOf(rows: readonly Row[]): (keyof Row)[] {
  return COLUMNS.filter((key: keyof Row) => !OPTIONAL.includes(key) || rows.some((row: Row) => key in row));
}

/** One line for each size and combination, in the order in which they first come. */
export function summarize(rows: readonly Row[]): Summary[] {
  return groupBy(rows, ({ height, width }: Row) => [height, width]).flatMap((ofSize: Row[]): Summary[] => {
    const boardCount = new Set(ofSize.map(({ index }: Row): number => index)).size;
    const groups = groupBy(ofSize, ({ method, heuristic, modes }: Row) => [method, heuristic, modes]);
    return groups.map((runs: Row[]): Summary => summaryOf(runs, boardCount));
  });
}

function summaryOf(runs: readonly Row[], boardCount: number): Summary {
  const { method, heuristic, height, width, modes } = runs[0]!;
  const solved = runs.filter(({ status }: Row): boolean => status === "solved");
  const mean = (figure: Figure): number | null =>
    solved.length === 0
      ? null
      : solved.reduce((sum: number, row: Row): number => sum + row[figure]!, 0) / solved.length;
  return {
    method,
    heuristic,
    height,
    width,
    ...(modes && { modes }),
    boards: runs.length,
    solved: solved.length,
    proved: solved.filter(({ optimal }: Row): boolean => optimal).length,
    partial: solved.length < boardCount,
    length: mean("length"),
    expanded: mean("expanded"),
    generated: mean("generated"),
    peakStored: mean("peakStored"),
    ms: mean("ms"),
  };
}

function groupBy(rows: readonly Row[], partsOf: (row: Row) => unknown[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = JSON.stringify(partsOf(row));
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}
