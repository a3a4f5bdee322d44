import * as Plot from "@observablehq/plot";
import type { Comparison } from "@puzzles/kit/session";
import { html, render } from "lit";

export type Summary = Comparison["summary"][number];

/** One solver's lines of the summary. */
export interface Series {
  label: string;
  color: string;
  lines: readonly Summary[];
}

interface Axis {
  figure: "expanded" | "ms";
  label: string;
  /** A logarithmic axis has no 0. */
  least: number;
}

const AXES: readonly Axis[] = [
  { figure: "expanded", label: "Nodes", least: 1 },
  { figure: "ms", label: "Time, ms", least: 0.1 },
];
const WIDTH: number = 330;
const HEIGHT: number = 230;
const LINE_HEIGHT: number = 18;
const STYLE: Partial<CSSStyleDeclaration> = { fontSize: "12px" };

export const HOLLOW_NOTE: string = "A hollow dot is a mean that leaves out unsolved boards.";

export function colorOf(index: number): string {
  const { range } = Plot.scale({ color: { type: "categorical", domain: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] } });
  return [...range!][index % 10];
}

export function sizeOf({ height, width }: Summary): string {
  return `${height}×${width}`;
}

function plotAgainstSize(series: readonly Series[], { figure, label, least }: Axis): Element {
  const byCells = (one: Summary, other: Summary): number =>
    Number(one.height) * Number(one.width) - Number(other.height) * Number(other.width);
  const sizes = new Set(
    series
      .flatMap(({ lines }) => lines)
      .sort(byCells)
      .map(sizeOf),
  );
  const place = { x: sizeOf, y: (line: Summary) => Math.max(line[figure]!, least) };
  const marks = series.flatMap(({ label: name, color, lines }, index) => {
    const solved = lines.filter((line) => line.solved > 0).sort(byCells);
    // With one size there are no lines to follow, and the dots would hide each other.
    const dx = sizes.size > 1 ? 0 : (index - (series.length - 1) / 2) * Math.min(24, 220 / series.length);
    const fillOpacity = ({ partial }: Summary): number => (partial ? 0 : 1);
    return [
      Plot.line(solved, { ...place, dx, stroke: color, strokeWidth: 2 }),
      Plot.dot(solved, { ...place, dx, stroke: color, fill: color, fillOpacity, r: 4, title: () => name }),
    ];
  });
  const plot = Plot.plot({
    width: WIDTH,
    height: HEIGHT,
    marginTop: 28,
    marginBottom: 36,
    style: STYLE,
    ariaLabel: `${label}, against size`,
    x: { type: "point", label: "Size", domain: sizes, padding: 0.25 },
    y: {
      type: "log",
      label,
      labelArrow: "none",
      grid: true,
      nice: true,
      ticks: 4,
      tickFormat: (tick: number) => tick.toLocaleString("en", { notation: "compact" }),
    },
    opacity: { type: "identity" },
    marks,
  });
  return asPicture(plot);
}

/** Plot labels its groups, which only a picture's parts may not be. The table has the figures. */
function asPicture(plot: Element): Element {
  plot.setAttribute("role", "img");
  for (const part of plot.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  return plot;
}

export function plotSeries(series: readonly Series[]): Element[] {
  return AXES.map((axis) => plotAgainstSize(series, axis));
}

/** A bar for a table's cell, as long as `count` is on a logarithmic scale up to `most`. */
export function plotBar(count: number, most: number, color: string): Element {
  const plot = Plot.barX([count], { fill: color, className: "bar" }).plot({
    width: 100,
    height: 6,
    margin: 0,
    x: { type: "symlog", domain: [0, most || 1], axis: null },
  });
  plot.setAttribute("preserveAspectRatio", "none");
  plot.setAttribute("aria-hidden", "true");
  return plot;
}

/** Both plots and their legend, as a file that stands alone. */
export function toSvg(series: readonly Series[]): string {
  const entries = [...series, { label: HOLLOW_NOTE, color: "none" }];
  const place = { y: (_: unknown, index: number) => index, frameAnchor: "left" } as const;
  const legend = Plot.plot({
    width: 2 * WIDTH,
    height: LINE_HEIGHT * entries.length,
    marginLeft: 40,
    style: STYLE,
    y: { type: "point", axis: null },
    color: { type: "identity" },
    marks: [
      Plot.dot(entries, { ...place, fill: "color", r: 4 }),
      Plot.text(entries, { ...place, text: "label", dx: 10 }),
    ],
  });
  const [nodes, time] = plotSeries(series);
  time!.setAttribute("x", String(WIDTH));
  legend.setAttribute("y", String(HEIGHT));
  const sheet = document.createElement("div");
  const height = HEIGHT + LINE_HEIGHT * (entries.length + 1);
  render(
    html`<svg width=${2 * WIDTH} height=${height} color="black"><rect width="100%" height="100%" fill="white"></rect>${[nodes, time, legend]}</svg>`,
    sheet,
  );
  return new XMLSerializer().serializeToString(sheet.firstElementChild!).replace(/<!--.*?-->/g, "");
}
