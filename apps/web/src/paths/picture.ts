import type { Cell, FlowField } from "@puzzles/search/grid";
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Drawing, End } from "./drawing.js";
import type { SearchRun } from "./search-run.js";

/** What is shown on top of the drawing. */
export interface Overlays {
  run: SearchRun | undefined;
  flowField: FlowField | undefined;
  /** The smoothed path. */
  waypoints: readonly Cell[] | undefined;
}

/** The cell that the keys are at, and whether they carry an end. */
export interface Cursor {
  cell: number;
  isHolding: boolean;
}

function centre({ x, y }: Cell): string {
  return `${x + 0.5},${y + 0.5}`;
}

/** The outline of an arrowhead within one cell, which points to another. */
function arrowhead(from: Cell, to: Cell): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const corner = (turn: number): string =>
    centre({ x: from.x + 0.24 * Math.cos(angle + turn), y: from.y + 0.24 * Math.sin(angle + turn) });
  return `M${corner(0)}L${corner(2.5)}L${corner(-2.5)}z`;
}

export function renderPicture(
  drawing: Drawing,
  { run, flowField, waypoints = [] }: Overlays,
  cursor: Cursor | undefined,
): TemplateResult {
  const { width, height, ground, ends } = drawing;
  const cells = ground.map((_, cell) => drawing.cellAt(cell));
  const squares = (name: string, has: (cell: number) => boolean): SVGTemplateResult => {
    const outlines = cells.map(({ x, y }, cell) => (has(cell) ? `M${x},${y}h1v1h-1z` : ""));
    return svg`<path class=${name} d=${outlines.join("")}></path>`;
  };
  const end = (name: End): SVGTemplateResult =>
    svg`<g class="end ${name}" transform="translate(${centre(cells[ends[name]]!)})"><circle r="0.46"></circle><text dy="0.22">${name[0]!.toUpperCase()}</text></g>`;
  const lines = [
    ...Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${height}`),
    ...Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}h${width}`),
  ];
  const arrows = cells.map((from, cell) => {
    const to = ground[cell] !== "wall" && flowField?.next(from);
    return to ? arrowhead(from, to) : "";
  });
  return html`
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
      ${squares("mud", (cell) => ground[cell] === "mud")}
      ${squares("forward", (cell) => run?.sides[cell] === "forward")}
      ${squares("backward", (cell) => run?.sides[cell] === "backward")}
      ${squares("latest", (cell) => !run?.result && run?.latest === cell)}
      <path class="lines" d=${lines.join("")}></path>
      ${squares("wall", (cell) => ground[cell] === "wall")}
      <path class="flow" d=${arrows.join("")}></path>
      <polyline class="way ${run?.result?.status} ${waypoints.length ? "replaced" : ""}" points=${(run?.path ?? []).map((cell) => centre(cells[cell]!)).join(" ")}></polyline>
      <polyline class="way solved smoothed" points=${waypoints.map(centre).join(" ")}></polyline>
      <path class="waypoints" d=${waypoints.map((cell) => `M${centre(cell)}h0`).join("")}></path>
      ${end("start")}${end("goal")}
      ${squares(cursor?.isHolding ? "cursor holding" : "cursor", (cell) => cell === cursor?.cell)}
    </svg>`;
}
