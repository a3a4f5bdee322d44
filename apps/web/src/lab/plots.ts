import * as Plot from "@observablehq/plot";
import type { Comparison } from "@puzzles/kit/session";
import { html, render, svg } from "lit";
import { formatCount } from "../controls.js";

export type Summary = Comparison["summary"][number];

/** The solvers' figures along one setting. */
export interface Chart {
  /** The values of the other settings that vary. */
  title: string;
  axis: string;
  /** Each value of the setting, with its lines in the order of the solvers. */
  groups: ReadonlyMap<string, readonly Summary[]>;
}

const WIDTH: number = 330;
const HEIGHT: number = 230;
const LINE_HEIGHT: number = 18;

export const HOLLOW_NOTE: string = "A hollow dot is a figure that leaves out unsolved boards.";

export function colorOf(index: number): string {
  const { range } = Plot.scale({ color: { type: "categorical", domain: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] } });
  return [...range!][index % 10];
}

/** A plot of the nodes and one of the time. `legend` has the solvers' names. */
export function plotChart({ title, axis, groups }: Chart, legend: readonly string[]): Element[] {
  const values = [...groups.keys()].sort((one, other) => one.localeCompare(other, "en", { numeric: true }));

  /** `least` stands for 0, which a logarithmic axis lacks. */
  function plotFigure(figure: "expanded" | "ms", label: string, least: number): Element {
    const marks = legend.flatMap((name, index) => {
      const color = colorOf(index);
      const points = values.flatMap((x) => {
        const line = groups.get(x)![index];
        if (!line?.solved) return [];
        const tip = `${name} at ${x}: ${formatCount(line[figure])}`;
        return { x, y: Math.max(line[figure]!, least), fill: line.partial ? 0 : 1, tip };
      });
      // With one value there are no lines to follow, and the dots would hide each other.
      const dx =
        values.length > 1 ? 0 : (index - (legend.length - 1) / 2) * Math.min(24, 220 / legend.length);
      const place = { x: "x", y: "y", dx, stroke: color };
      return [
        Plot.line(points, { ...place, strokeWidth: 2 }),
        Plot.dot(points, { ...place, fill: color, fillOpacity: "fill", r: 4, title: "tip" }),
      ];
    });
    const tickFormat = (tick: number): string => tick.toLocaleString("en", { notation: "compact" });
    const plot = Plot.plot({
      width: WIDTH,
      height: HEIGHT,
      marginTop: 28,
      marginBottom: 36,
      style: { fontSize: "12px" },
      ariaLabel: [`${label}, against ${axis.toLowerCase()}`, title].filter(Boolean).join(", for "),
      x: { type: "point", label: axis, domain: values, padding: 0.25 },
      y: { type: "log", label, labelArrow: "none", grid: true, nice: true, ticks: 4, tickFormat },
      opacity: { type: "identity" },
      marks,
    });
    // Plot labels its groups, which a picture's parts may not be. The table has the figures.
    plot.setAttribute("role", "img");
    for (const part of plot.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
    return plot;
  }

  return [plotFigure("expanded", "Nodes", 1), plotFigure("ms", "Time, ms", 0.1)];
}

/** The charts and their legend, as a file that stands alone. */
export function toSvg(charts: readonly Chart[], legend: readonly string[]): string {
  const step = HEIGHT + 2 * LINE_HEIGHT;
  const plots = charts.map((chart, index) => {
    const [nodes, time] = plotChart(chart, legend);
    time!.setAttribute("x", String(WIDTH));
    return svg`<g transform="translate(0 ${index * step + 1.5 * LINE_HEIGHT})">
      <text x=${WIDTH} y="-6" text-anchor="middle" font-size="14">${chart.title}</text>${[nodes, time]}
    </g>`;
  });
  const keys = [...legend, HOLLOW_NOTE].map(
    (text, index) => svg`<g transform="translate(40 ${charts.length * step + (index + 0.5) * LINE_HEIGHT})">
      <circle r="4" fill=${index < legend.length ? colorOf(index) : "none"}></circle><text x="10" y="4" font-size="12">${text}</text>
    </g>`,
  );
  const sheet = document.createElement("div");
  const height = charts.length * step + LINE_HEIGHT * (keys.length + 1);
  render(
    html`<svg width=${2 * WIDTH} height=${height} color="black" font-family="system-ui, sans-serif">
      <rect width="100%" height="100%" fill="white"></rect>${plots}${keys}
    </svg>`,
    sheet,
  );
  return new XMLSerializer().serializeToString(sheet.firstElementChild!).replace(/<!--.*?-->/g, "");
}
