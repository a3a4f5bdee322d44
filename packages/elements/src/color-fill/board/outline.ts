import type { Grid } from "./grid.js";

/** The four sides of a cell, clockwise from the top, as steps to the neighbour there. */
const SIDES: readonly (readonly [down: number, across: number])[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

function eachCell(grid: Grid, mask: Uint8Array, visit: (row: number, column: number) => void): void {
  for (let index = mask.indexOf(1); index >= 0; index = mask.indexOf(1, index + 1)) {
    visit(Math.floor(index / grid.columns), index % grid.columns);
  }
}

/** The border of a set of cells, rounded like the tiles. */
export function traceOutline(grid: Grid, mask: Uint8Array): Path2D {
  const path = new Path2D();
  const radius = grid.radius + grid.inset;
  eachCell(grid, mask, (row, column) => {
    const open = SIDES.map(([down, across]) => !grid.has(mask, row + down, column + across, 1));
    const xs = [grid.x(column), grid.x(column + 1), grid.x(column + 1), grid.x(column)];
    const ys = [grid.y(row), grid.y(row), grid.y(row + 1), grid.y(row + 1)];
    for (let side = 0; side < 4; side++) {
      if (!open[side]) continue;
      const next = (side + 1) % 4;
      const [down, across] = SIDES[next]!;
      const skip = open[(side + 3) % 4] ? radius : 0;
      path.moveTo(xs[side]! + across * skip, ys[side]! + down * skip);
      if (open[next]) path.arcTo(xs[next]!, ys[next]!, xs[(side + 2) % 4]!, ys[(side + 2) % 4]!, radius);
      else path.lineTo(xs[next]!, ys[next]!);
    }
  });
  return path;
}

/** The same border for small cells, as plain rectangles: stroking a path of thousands of pieces is slow. */
export function fillOutline(context: CanvasRenderingContext2D, grid: Grid, mask: Uint8Array): void {
  const thickness = Math.max(1, Math.round(grid.side / 6));
  eachCell(grid, mask, (row, column) => {
    const [x, y] = [grid.x(column), grid.y(row)];
    const [width, height] = [grid.x(column + 1) - x, grid.y(row + 1) - y];
    if (!grid.has(mask, row - 1, column, 1)) context.fillRect(x, y, width, thickness);
    if (!grid.has(mask, row + 1, column, 1)) context.fillRect(x, y + height, width, -thickness);
    if (!grid.has(mask, row, column - 1, 1)) context.fillRect(x, y, thickness, height);
    if (!grid.has(mask, row, column + 1, 1)) context.fillRect(x + width, y, -thickness, height);
  });
}

/** A border round each cell, in the context's stroke: drawn once and stamped, for the same reason. */
export function stampOutlines(context: CanvasRenderingContext2D, grid: Grid, mask: Uint8Array): void {
  const { strokeStyle, lineWidth, lineCap } = context;
  const margin = Math.ceil(lineWidth);
  const side = Math.round(grid.side);
  const stamp = new OffscreenCanvas(side + 2 * margin, side + 2 * margin);
  const pen = Object.assign(stamp.getContext("2d")!, { strokeStyle, lineWidth, lineCap });
  pen.setLineDash(context.getLineDash());
  pen.roundRect(margin, margin, side, side, grid.radius + grid.inset);
  pen.stroke();
  eachCell(grid, mask, (row, column) =>
    context.drawImage(stamp, grid.x(column) - margin, grid.y(row) - margin),
  );
}
