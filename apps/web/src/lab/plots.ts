import * as Plot from "@observablehq/plot";
import type { Comparison } from "@puzzles/kit/session";
import { html, render, svg } from "lit";
import { formatCount } from "./figures.js";

export type Summary = Comparison["summary"][number];

/** The solvers' names. */
export type Legend = readonly string[];

/** The solvers' figures along one setting. */
export interface Chart {
  /** The values of the other settings that vary. */
  title: string;
  axis: string;
  /** Each value of the setting, with its lines in the order of the legend. */
  groups: readonly { value: string; lines: readonly Summary[] }[];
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

export const HOLLOW_NOTE: string = "A hollow dot is a figure that leaves out unsolved boards.";

export function colorOf(index: number): string {
  const { range } = Plot.scale({ color: { type: "categorical", domain: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] } });
  return [...range!][index % 10];
}

function plotFigure({ title, axis, groups }: Chart, legend: Legend, { figure, label, least }: Axis): Element {
  const sorted = [...groups].sort((one, other) =>
    one.value.localeCompare(other.value, "en", { numeric: true }),
  );
  const marks = legend.flatMap((name, index) => {
    const color = colorOf(index);
    const points = sorted.flatMap(({ value, lines: { [index]: line } }) =>
      line?.solved
        ? [{ value, y: Math.max(line[figure]!, least), figure: line[figure]!, fill: line.partial ? 0 : 1 }]
        : [],
    );
    // With one value there are no lines to follow, and the dots would hide each other.
    const dx = groups.length > 1 ? 0 : (index - (legend.length - 1) / 2) * Math.min(24, 220 / legend.length);
    const place = { x: "value", y: "y", dx, stroke: color };
    const describe = (point: (typeof points)[number]): string =>
      `${name} at ${point.value}: ${formatCount(point.figure)}`;
    return [
      Plot.line(points, { ...place, strokeWidth: 2 }),
      Plot.dot(points, { ...place, fill: color, fillOpacity: "fill", r: 4, title: describe }),
    ];
  });
  const plot = Plot.plot({
    width: WIDTH,
    height: HEIGHT,
    marginTop: 28,
    marginBottom: 36,
    style: STYLE,
    ariaLabel: [`${label}, against ${axis.toLowerCase()}`, title].filter(Boolean).join(", for "),
    x: { type: "point", label: axis, domain: sorted.map(({ value }) => value), padding: 0.25 },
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

export function plotChart(chart: Chart, legend: Legend): Element[] {
  return AXES.map((axis) => plotFigure(chart, legend, axis));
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

/** The charts and their legend, as a file that stands alone. */
export function toSvg(charts: readonly Chart[], names: Legend): string {
  const entries = [
    ...names.map((label, index) => ({ label, color: colorOf(index) })),
    { label: HOLLOW_NOTE, color: "none" },
  ];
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
  const step = HEIGHT + 2 * LINE_HEIGHT;
  const parts = charts.map((chart, index) => {
    const [nodes, time] = plotChart(chart, names);
    time!.setAttribute("x", String(WIDTH));
    return svg`<g transform="translate(0 ${index * step + 1.5 * LINE_HEIGHT})">
      <text x=${WIDTH} y="-6" text-anchor="middle" font-family="system-ui, sans-serif" font-size="14">${chart.title}</text>${[nodes, time]}
    </g>`;
  });
  legend.setAttribute("y", String(charts.length * step));
  const sheet = document.createElement("div");
  const height = charts.length * step + LINE_HEIGHT * (entries.length + 1);
  render(
    html`<svg width=${2 * WIDTH} height=${height} color="black"><rect width="100%" height="100%" fill="white"></rect>${parts}${legend}</svg>`,
    sheet,
  );
  return new XMLSerializer().serializeToString(sheet.firstElementChild!).replace(/<!--.*?-->/g, "");
}
