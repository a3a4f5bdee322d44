import { isLoopover, type Shift, type Size } from "@puzzles/cogito-core";
import { html, nothing, svg, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { type Piece, piecesOf, sizeOf } from "./motion.js";

interface Look {
  color: string;
  /** A mark in a box of 10 by 10, so that kinds differ by more than colour. Without one, the letter serves. */
  mark?: string;
  /** What is written in place of the letter. */
  label?: number;
}

const LOOKS: Readonly<Record<string, Look>> = {
  "#": { color: "#ffc933", mark: "M5 3.1a1.7 1.7 0 1 0 0 3.4 1.7 1.7 0 0 0 0-3.4Z" },
  A: { color: "#f2555f", mark: "m5 2.7 1.9 2.1L5 6.9 3.1 4.8Z" },
  B: { color: "#ffe9a8", mark: "M3.5 3.3h3v3h-3Z" },
  C: { color: "#3ccf9e", mark: "m5 2.9 2 3.5H3Z" },
  D: { color: "#6c8cff", mark: "M4.3 2.9h1.4v1.2h1.2v1.4H5.7v1.2H4.3V5.5H3.1V4.1h1.2Z" },
};

/** The side of a cell in a drawing. */
const CELL: number = 10;

function lookOf(kind: string): Look {
  // The golden angle keeps neighbouring letters far apart in hue.
  return LOOKS[kind] ?? { color: `oklch(0.78 0.14 ${(kind.charCodeAt(0) * 137.5) % 360})` };
}

/** In Loopover the hue tells a piece's row, and the shade its column. Past Z, they are all numbered instead. */
function orderedLooks(goal: readonly string[]): (kind: string) => Look {
  const [height, width] = sizeOf({ goal });
  const order = goal.join("");
  return (kind) => {
    const place = order.indexOf(kind);
    const along = (place % width) / (width - 1);
    const hue = 25 + (320 * Math.floor(place / width)) / height;
    const color = `oklch(${0.88 - 0.2 * along} ${0.08 + 0.09 * along} ${hue})`;
    return { color, label: order.length > 26 ? place + 1 : undefined };
  };
}

/** Pieces and targets are boxes and not shapes of the drawing, so that a page can give them any background. */
function renderTile(
  part: string,
  { kind, x, y }: Piece,
  { color }: Look,
  content?: TemplateResult,
): TemplateResult {
  const suffix = kind === "#" ? "" : `-${kind.toLowerCase()}`;
  const style = { "--_paint": `var(--puzzle-piece${suffix}, ${color})`, "--_x": x, "--_y": y };
  return html`<div class=${part} part="${part} ${part}${suffix || "-plain"}" style=${styleMap(style)}>${content}</div>`;
}

function renderPiece(piece: Piece, look: Look): TemplateResult {
  const mark = look.mark
    ? svg`<path d=${look.mark}></path>`
    : svg`<text x="5" y="6.5">${look.label ?? piece.kind}</text>`;
  return renderTile("piece", piece, look, html`<svg part="mark" viewBox="0.6 0.6 8.8 8.8">${mark}</svg>`);
}

function lengthOf({ axis }: Shift, [height, width]: Size): number {
  return (axis === "row" ? width : height) * CELL;
}

/** Drawn as a row, and mirrored in the diagonal for a column. */
function alongLine({ axis, line }: Shift, content: TemplateResult): TemplateResult {
  const offset = (line - 1) * CELL;
  return svg`<g transform=${axis === "row" ? `translate(0 ${offset})` : `matrix(0 1 1 0 ${offset} 0)`}>${content}</g>`;
}

function renderBand(shift: Shift, size: Size): TemplateResult {
  return alongLine(
    shift,
    svg`<rect class="band" width=${lengthOf(shift, size)} height=${CELL} rx="2.4"></rect>`,
  );
}

/** One chevron for each cell that the line moves, repeated along it. */
function renderChevrons(shift: Shift, size: Size): TemplateResult {
  const way = Math.sign(shift.by);
  const count = Math.abs(shift.by);
  const length = lengthOf(shift, size);
  // Between cells, where they hide no letter.
  const path = (length > 4 * CELL ? [1 / 6, 1 / 2, 5 / 6] : [1 / 2])
    .map((part) => CELL * Math.round((part * length) / CELL))
    .flatMap((middle) =>
      Array.from({ length: count }, (_, index) => middle + 2.6 * (index - (count - 1) / 2)),
    )
    .map((x) => `M${x - way} 2.8l${2 * way} 2.2l${-2 * way} 2.2`)
    .join("");
  return alongLine(
    shift,
    svg`<path class="chevron-edge" d=${path}></path><path class="chevron" d=${path}></path>`,
  );
}

function socketsOf([height, width]: Size): string {
  return Array.from(
    { length: height * width },
    (_, index) => `M${(index % width) * CELL + 5} ${Math.floor(index / width) * CELL + 5}h0`,
  ).join("");
}

export interface Picture {
  label: string;
  goal: readonly string[];
  /** They lie over the outline of the goal. Without them, the goal itself is shown. */
  pieces?: readonly Piece[];
  /** Lit while they slide. */
  sliding?: readonly Shift[];
  /** Lit, with their directions. */
  previewed?: readonly Shift[];
}

export function renderPicture({
  label,
  pieces,
  goal,
  sliding = [],
  previewed = [],
}: Picture): TemplateResult {
  const size = sizeOf({ goal });
  const isOrdered = isLoopover(goal);
  const look = isOrdered ? orderedLooks(goal) : lookOf;
  const viewBox = `0 0 ${size[1] * CELL} ${size[0] * CELL}`;
  return html`
    <div class="picture" role="img" aria-label=${label} style=${styleMap({ "--_across": size[1] })}>
      <svg viewBox=${viewBox}>
        <path class="sockets" d=${socketsOf(size)}></path>
        ${[...sliding, ...previewed].map((shift) => renderBand(shift, size))}
      </svg>
      ${pieces && !isOrdered ? piecesOf(goal).map((target) => renderTile("target", target, look(target.kind))) : nothing}
      ${(pieces ?? piecesOf(goal)).map((piece) => renderPiece(piece, look(piece.kind)))}
      <svg viewBox=${viewBox}>${previewed.map((shift) => renderChevrons(shift, size))}</svg>
    </div>`;
}
