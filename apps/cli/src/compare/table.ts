import type { Comparison } from "@puzzles/kit/session";
import { formatSetting, kebabCase, type Settings } from "@puzzles/kit/settings";
import { markdownTable } from "markdown-table";
import { wrap } from "../terminal/layout.js";
import { figure, printable } from "../terminal/text.js";

type Line = Comparison["summary"][number];
type Column = readonly [title: string, cell: (line: Line) => string];

const WIDTH: number = 80;
/** A name of more characters may give way to a numbered note. */
const LONG_NAME: number = 16;

/** A figure in at most five characters. */
function short(value: number | null): string {
  if (value === null) return "-";
  if (value < 99.95) return value.toFixed(1);
  if (value < 9999.5) return figure(Math.round(value));
  return new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format(value);
}

const markdown = (text: string): string => printable(text).replace(/[\\|*_<[`]/g, "\\$&");

const FIGURES: readonly Column[] = [
  ["Solved", ({ solved, boards, partial }) => `${solved}/${boards}${partial ? "*" : ""}`],
  ["Proved", ({ proved }) => String(proved)],
  ["Moves", ({ length }) => short(length)],
  ["Nodes", ({ expanded }) => short(expanded)],
  ["Stored", ({ peakStored }) => short(peakStored)],
  ["ms", ({ ms }) => short(ms)],
];

/** A row's value as a user would type it, if it is that of a setting. */
export function valueText(settings: Settings, key: string, value: unknown): string {
  return formatSetting(settings[key.replace("dealing.", "")] ?? { type: "text" }, value);
}

/** The columns that say which line is which. */
function nameColumns({ summary, groupKeys }: Comparison, settings: Settings): Column[] {
  // These come from a game, unless they are settings of the user's own puzzle.
  const { height, modes } = summary[0]!;
  const hasSize = height !== undefined && !groupKeys.includes("height");
  const hasModes = !groupKeys.includes("modes") && summary.some((line) => line.modes !== modes);

  const columns: Column[] = hasSize ? [["Size", (line) => `${line.height}×${line.width}`]] : [];
  for (const key of groupKeys.filter((each) => each !== "size" || !hasSize)) {
    const words = kebabCase(key.replace("dealing.", "")).replaceAll("-", " ");
    columns.push([words[0]!.toUpperCase() + words.slice(1), (line) => valueText(settings, key, line[key])]);
  }
  columns.push(["Method", ({ method }) => method], ["Heuristic", ({ heuristic }) => heuristic ?? "-"]);
  if (hasModes) columns.push(["Modes", (line) => `${line.modes}`]);
  return columns;
}

/** The summary as a Markdown table, within 80 columns if it can be, and what a reader must know below it. */
export function summaryTable(comparison: Comparison, settings: Settings): string[] {
  const { summary, rows } = comparison;
  const columns = nameColumns(comparison, settings);
  const names = summary.map((line) => columns.map(([, cell]) => cell(line)));
  const noted: string[] = [];
  const write = (name: string): string =>
    noted.includes(name) ? `(${noted.indexOf(name) + 1})` : markdown(name);
  const layOut = (padding: boolean): string[] =>
    markdownTable(
      [
        [...columns, ...FIGURES].map(([title]) => markdown(title)),
        ...summary.map((line, at) => [...names[at]!.map(write), ...FIGURES.map(([, cell]) => cell(line))]),
      ],
      { padding, align: [...columns.map(() => ""), ...FIGURES.map(() => "r")] },
    ).split("\n");
  const fits = (padding: boolean): boolean => layOut(padding)[0]!.length <= WIDTH;
  for (const name of [...new Set(names.flat())].sort((a, b) => b.length - a.length)) {
    if (name.length > LONG_NAME && !fits(false)) noted.push(name);
  }

  const notes = [
    "Moves, nodes expanded and states stored are means over the solved boards, and the time is their median.",
  ];
  const { modes } = summary[0]!;
  if (modes && summary.every((line) => line.modes === modes)) notes[0] += ` Modes: ${modes}.`;
  const { seed } = rows[0]!;
  if (seed !== undefined && !comparison.groupKeys.includes("seed"))
    notes[0] += ` Seed: ${markdown(String(seed))}.`;
  if (summary.some(({ partial }) => partial))
    notes.push(
      "A line with * leaves out some boards, so its figures do not compare with those of other lines.",
    );
  notes.push(...noted.map((name) => `${write(name)} ${markdown(name)}`));
  return [...layOut(fits(true)), ...notes.flatMap((text) => ["", ...wrap(text, WIDTH)])];
}
