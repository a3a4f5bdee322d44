import type { Cell } from "@puzzles/colorfill-core";
import type { Grid } from "./grid.js";
import { fillOutline, stampOutlines, traceOutline } from "./outline.js";
import { createSprite } from "./paints.js";

const INK: string = "#14131f";
const SPARK: string = "M12 5.2q.9 5.9 6.8 6.8-5.9.9-6.8 6.8-.9-5.9-6.8-6.8 5.9-.9 6.8-6.8Z";

function centre(grid: Grid, [row, column]: Readonly<Cell>): [number, number] {
  return [grid.x(column) + grid.side / 2, grid.y(row) + grid.side / 2];
}

export function drawOutline(
  context: CanvasRenderingContext2D,
  grid: Grid,
  mask: Uint8Array,
  { joined, dashed }: { joined: boolean; dashed: boolean },
): void {
  if (!grid.detailed) {
    context.fillStyle = dashed ? "#fff" : INK;
    fillOutline(context, grid, mask);
    return;
  }
  context.strokeStyle = "#fff";
  context.lineCap = "round";
  context.lineWidth = grid.inset * 2 + (dashed ? 0 : 1);
  context.setLineDash(dashed ? [0, grid.side / 5] : []);
  if (joined) context.stroke(traceOutline(grid, mask));
  else stampOutlines(context, grid, mask);
  context.setLineDash([]);
}

/** A ring round the starting point. It keeps a visible size on the largest boards. */
export function drawStart(context: CanvasRenderingContext2D, grid: Grid, start: Readonly<Cell>): void {
  const radius = Math.max(grid.side * 0.33, 5 * devicePixelRatio);
  context.beginPath();
  context.arc(...centre(grid, start), radius, 0, 2 * Math.PI);
  for (const [style, width] of [
    [INK, 0.44],
    ["#fff", 0.24],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = radius * width;
    context.stroke();
  }
}

export function drawJokers(
  context: CanvasRenderingContext2D,
  grid: Grid,
  jokers: readonly Readonly<Cell>[],
): void {
  if (jokers.length === 0) return;
  const sprite = createSprite(grid.side, (pen) => {
    pen.fillStyle = INK;
    pen.arc(12, 12, grid.detailed ? 8.4 : 11, 0, 2 * Math.PI);
    pen.fill();
    pen.fillStyle = "#fff";
    pen.fill(new Path2D(SPARK));
  });
  for (const [row, column] of jokers) context.drawImage(sprite, grid.x(column), grid.y(row));
}

/** A joker going off: a ring and eight rays that fly out and fade as `age` runs from 0 to 1. */
export function drawBurst(
  context: CanvasRenderingContext2D,
  grid: Grid,
  cell: Readonly<Cell>,
  age: number,
): void {
  const [x, y] = centre(grid, cell);
  const reach = Math.max(grid.side, 10) * (0.4 + 1.2 * Math.sqrt(age));
  context.strokeStyle = `rgb(255 255 255 / ${1 - age * age})`;
  context.lineCap = "round";
  context.lineWidth = reach * 0.16 * (1 - age) + 1;
  context.beginPath();
  context.arc(x, y, reach * 0.6, 0, 2 * Math.PI);
  for (let ray = 0; ray < 8; ray++) {
    const [across, down] = [Math.cos((ray * Math.PI) / 4) * reach, Math.sin((ray * Math.PI) / 4) * reach];
    const length = ray % 2 ? 0.95 : 1.2;
    context.moveTo(x + across * 0.8, y + down * 0.8);
    context.lineTo(x + across * length, y + down * length);
  }
  context.stroke();
}
