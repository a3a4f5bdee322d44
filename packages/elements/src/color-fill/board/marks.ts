import type { Cell } from "@puzzles/colorfill-core";
import type { Swatch } from "../palette.js";
import type { Grid } from "./grid.js";

/** A colour as the page's styles resolve it, ready for a canvas. */
export interface Paint {
  style: string;
  rgb: readonly number[];
  /** The colour's symbol, at the size of one cell. */
  symbol: OffscreenCanvas;
}

export const INK: string = "#14131f";
const SPARK: string = "M12 5.2q.9 5.9 6.8 6.8-5.9.9-6.8 6.8-.9-5.9-6.8-6.8 5.9-.9 6.8-6.8Z";

/** Draws in a box of 24 by 24, onto a canvas of one cell. */
function createSprite(
  side: number,
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): OffscreenCanvas {
  const sprite = new OffscreenCanvas(Math.ceil(side), Math.ceil(side));
  const context = sprite.getContext("2d")!;
  context.scale(side / 24, side / 24);
  draw(context);
  return sprite;
}

/**
 * `style` is a computed `color(srgb r g b)`, so the browser has parsed whatever colour a theme gave. Reading a
 * canvas back would do that too, but fingerprint protection answers it with noise.
 */
export function createPaint(swatch: Swatch, style: string, side: number): Paint {
  const rgb = style
    .split(" ")
    .slice(1, 4)
    .map((channel) => 255 * (Number.parseFloat(channel) || 0));
  const dark = 0.3 * rgb[0]! + 0.59 * rgb[1]! + 0.11 * rgb[2]! < 135;
  const symbol = createSprite(side, (context) => {
    if (swatch.shape) {
      context.fillStyle = dark ? "#ffffff8c" : "#00000061";
      context.transform(0.5, 0, 0, 0.5, 6, 6);
      context.fill(new Path2D(swatch.shape), "evenodd");
    } else {
      context.fillStyle = dark ? "#fff" : "#000000d0";
      context.font = "700 14px system-ui, sans-serif";
      context.textAlign = "center";
      context.fillText(swatch.color, 12, 17);
    }
  });
  return { style, rgb, symbol };
}

export function createJoker(side: number, radius: number): OffscreenCanvas {
  return createSprite(side, (context) => {
    context.fillStyle = INK;
    context.arc(12, 12, radius, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = "#fff";
    context.fill(new Path2D(SPARK));
  });
}

function centre(grid: Grid, [row, column]: Readonly<Cell>): [number, number] {
  return [grid.x(column) + grid.side / 2, grid.y(row) + grid.side / 2];
}

/** A ring round the starting point. It keeps a visible size on the largest boards. */
export function drawStart(context: CanvasRenderingContext2D, grid: Grid, start: Readonly<Cell>): void {
  const radius = Math.max(grid.side * 0.33, 5 * devicePixelRatio);
  context.beginPath();
  context.arc(...centre(grid, start), radius, 0, 2 * Math.PI);
  context.strokeStyle = INK;
  context.lineWidth = radius * 0.44;
  context.stroke();
  context.strokeStyle = "#fff";
  context.lineWidth = radius * 0.24;
  context.stroke();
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
