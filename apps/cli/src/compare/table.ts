import type { Comparison } from "@puzzles/kit/session";
import { figure, printable, wrap } from "../terminal/text.js";

type Line = Comparison["summary"][number];
type Column = readonly [title: string, align: "left" | "right", cell: (line: Line) => string];

const WIDTH: number = 80;

/** A mean in at most five characters. */
function mean(value: number | null): string {
  if (value === null) return "-";
  if (value < 99.95) return value.toFixed(1);
  if (value < 9999.5) return figure(Math.round(value));
  return new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format(value);
}

const markdown = (text: string): string => printable(text).replace(/[\\|*_<[`]/g, "\\$&");

const MODES: Column = ["Modes", "left", ({ modes = "" }) => modes];
const FIGURES: readonly Column[] = [
  ["Solved", "right", ({ solved, boards, partial }) => `${solved}/${boards}${partial ? "*" : ""}`],
  ["Proved", "right", ({ proved }) => String(proved)],
  ["Moves", "right", ({ length }) => mean(length)],
  ["Nodes", "right", ({ expanded }) => mean(expanded)],
  ["Stored", "right", ({ peakStored }) => mean(peakStored)],
  ["ms", "right", ({ ms }) => mean(ms)],
];

/** With a space on each side of a cell if there is room, and else on one or none. */
function layOut(columns: readonly Column[], summary: readonly Line[]): string[] {
  const rows = [
    columns.map(([title]) => title),
    ...summary.map((line) => columns.map(([, , cell]) => cell(line))),
  ];
  const widths = columns.map((_, at) => Math.max(...rows.map((row) => row[at]!.length)));
  const spare = WIDTH - widths.reduce((sum, width) => sum + width + 1, 1);
  const [left, right] = [1, 2].map((spaces) => (spare >= spaces * columns.length ? " " : ""));
  const isRight = (at: number): boolean => columns[at]![1] === "right";
  const pad = (cell: string, at: number): string =>
    isRight(at) ? cell.padStart(widths[at]!) : cell.padEnd(widths[at]!);
  const rule = widths.map((width, at) => (isRight(at) ? ":" : "-").padStart(width, "-"));
  return [rows[0]!, rule, ...rows.slice(1)].map(
    (row) => `|${row.map((cell, at) => left + pad(cell, at) + right).join("|")}|`,
  );
}

/** The summary as a Markdown table of at most 80 columns, with what a reader must know below it. */
export function summaryTable({ summary, rows }: Comparison): string[] {
  const modes = new Set(summary.map((line) => line.modes));
  // The longest names give way to numbered notes until the table fits.
  const noted: string[] = [];
  const short = (name: string): string =>
    noted.includes(name) ? `(${noted.indexOf(name) + 1})` : markdown(name);
  const columns: readonly Column[] = [
    ["Size", "left", ({ height, width }) => `${height}×${width}`],
    ["Method", "left", ({ method }) => short(method)],
    ["Heuristic", "left", ({ heuristic }) => short(heuristic ?? "-")],
    ...(modes.size > 1 ? [MODES] : []),
    ...FIGURES,
  ];
  const names = new Set(summary.flatMap(({ method, heuristic }) => [method, heuristic ?? "-"]));
  for (const name of [...names].sort((a, b) => b.length - a.length)) {
    if (layOut(columns, summary)[0]!.length > WIDTH) noted.push(name);
  }
  const [only] = modes.size === 1 ? modes : [];
  const seed = rows[0]?.seed;
  const notes = [
    `Moves, nodes expanded, states stored and time are means over the solved boards.${only ? ` Modes: ${only}.` : ""}${seed === undefined ? "" : ` Seed: ${markdown(String(seed))}.`}`,
    ...(summary.some(({ partial }) => partial)
      ? ["A line with * leaves out some boards, so its means do not compare with those of other lines."]
      : []),
    ...noted.map((name) => `${short(name)} ${markdown(name)}`),
  ];
  return [...layOut(columns, summary), ...notes.flatMap((text) => ["", ...wrap(text, WIDTH)])];
}
