import type { Grid } from "./grid.js";
import type { Paint } from "./paints.js";

/** One frame of the board: each cell's place in the palette, and how much lighter or darker it is, from -1 to 1. */
export interface Tiles {
  colors: Uint8Array;
  light: Float32Array;
}

/** Stands in `colors` where there is no cell. */
export const HOLE: number = 255;

/** How far the plate under a shaped board reaches past its cells, in cells. */
export const PLATE_RIM: number = 0.2;

function shade({ rgb }: Paint, light: number, channel: number): number {
  const value = rgb[channel]!;
  return light > 0 ? value + (255 - value) * light : value * (1 + light);
}

function shadeStyle(paint: Paint, light: number): string {
  return light === 0 ? paint.style : `rgb(${[0, 1, 2].map((channel) => shade(paint, light, channel))})`;
}

/** Rounded tiles. When `joined`, side neighbours of one colour run together into one shape. */
export function drawShapedTiles(
  context: CanvasRenderingContext2D,
  grid: Grid,
  { colors, light }: Tiles,
  paints: readonly Paint[],
  joined: boolean,
): void {
  const { inset, radius } = grid;
  colors.forEach((color, index) => {
    if (color === HOLE) return;
    const row = Math.floor(index / grid.columns);
    const column = index % grid.columns;
    const joins = (down: number, across: number): boolean =>
      joined && grid.has(colors, row + down, column + across, color);
    const [up, right, down, left] = [joins(-1, 0), joins(0, 1), joins(1, 0), joins(0, -1)];
    const x = grid.x(column) + (left ? 0 : inset);
    const y = grid.y(row) + (up ? 0 : inset);
    const width = grid.x(column + 1) - (right ? 0 : inset) - x;
    const height = grid.y(row + 1) - (down ? 0 : inset) - y;
    const corners = [up || left, up || right, down || right, down || left];
    context.fillStyle = shadeStyle(paints[color]!, light[index]!);
    if (corners.includes(false)) {
      context.beginPath();
      context.roundRect(
        x,
        y,
        width,
        height,
        corners.map((square) => (square ? 0 : radius)),
      );
      context.fill();
    } else context.fillRect(x, y, width, height);
    // Inner corners: the gap carries on round the bend.
    if (up && left && !joins(-1, -1)) context.clearRect(x, y, inset, inset);
    if (up && right && !joins(-1, 1)) context.clearRect(x + width, y, -inset, inset);
    if (down && left && !joins(1, -1)) context.clearRect(x, y + height, inset, -inset);
    if (down && right && !joins(1, 1)) context.clearRect(x + width, y + height, -inset, -inset);
  });
}

/** One pixel for each cell, scaled up: fast enough for the largest board. */
export function drawFlatTiles(
  context: CanvasRenderingContext2D,
  grid: Grid,
  { colors, light }: Tiles,
  paints: readonly Paint[],
): void {
  const image = new ImageData(grid.columns, grid.rows);
  for (let index = 0; index < colors.length; index++) {
    if (colors[index] === HOLE) continue;
    const paint = paints[colors[index]!]!;
    for (let channel = 0; channel < 3; channel++) {
      image.data[4 * index + channel] = shade(paint, light[index]!, channel);
    }
    image.data[4 * index + 3] = 255;
  }
  const small = new OffscreenCanvas(grid.columns, grid.rows);
  small.getContext("2d")!.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  const [x, y] = [grid.x(0), grid.y(0)];
  context.drawImage(small, x, y, grid.x(grid.columns) - x, grid.y(grid.rows) - y);
}

/** The board's background, cut to its shape, and put behind what is drawn. */
export function drawPlate(
  context: CanvasRenderingContext2D,
  grid: Grid,
  { colors }: Tiles,
  style: string,
): void {
  const rim = Math.round(grid.side * PLATE_RIM);
  const side = Math.ceil(grid.side) + 2 * rim;
  context.beginPath();
  colors.forEach((color, index) => {
    const [x, y] = [grid.x(index % grid.columns), grid.y(Math.floor(index / grid.columns))];
    if (color !== HOLE) context.roundRect(x - rim, y - rim, side, side, 1.4 * rim);
  });
  context.fillStyle = style;
  context.globalCompositeOperation = "destination-over";
  context.fill();
  context.globalCompositeOperation = "source-over";
}

export function drawSymbols(
  context: CanvasRenderingContext2D,
  grid: Grid,
  colors: Uint8Array,
  paints: readonly Paint[],
): void {
  colors.forEach((color, index) => {
    if (color === HOLE) return;
    context.drawImage(
      paints[color]!.symbol,
      grid.x(index % grid.columns),
      grid.y(Math.floor(index / grid.columns)),
    );
  });
}
