import type { Cell } from "@puzzles/colorfill-core";
import { swatchesOf } from "../palette.js";
import type { Scene } from "../scene.js";
import { Grid, type Tile } from "./grid.js";
import { createJoker, createPaint, drawBurst, drawStart, INK, type Paint } from "./marks.js";
import { applyWave, jokersAt, type Wave } from "./wave.js";

/** Below this many device pixels, a symbol is only noise. */
const MIN_SYMBOL_SIDE: number = 11;
/** How far the plate under a shaped board reaches past its cells, in cells. */
const PLATE_RIM: number = 0.2;
/** The four sides of a cell, clockwise from the top, as steps to the neighbour there. */
const SIDES: readonly (readonly [down: number, across: number])[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

function shade({ rgb }: Paint, light: number, channel: number): number {
  const value = rgb[channel]!;
  return light > 0 ? value + (255 - value) * light : value * (1 + light);
}

/** Draws a scene on a canvas, at any moment of the move that led to it. */
export class Painter {
  readonly grid: Grid;
  readonly #context: CanvasRenderingContext2D;
  readonly #scene: Scene;
  readonly #paints: Map<string, Paint>;
  readonly #joker: OffscreenCanvas;
  readonly #plate: string | undefined;

  /** `styles` are those of the palette's colours. A board with holes has a `plate`; behind any other, CSS paints. */
  constructor(canvas: HTMLCanvasElement, scene: Scene, styles: readonly string[], plate?: string) {
    const { board, colors } = scene.game.setup;
    const grid = new Grid(
      board.length,
      board[0]!.length,
      canvas.width,
      canvas.height,
      plate ? PLATE_RIM : undefined,
    );
    this.grid = grid;
    this.#context = canvas.getContext("2d")!;
    this.#scene = scene;
    this.#paints = new Map(
      swatchesOf(colors).map((swatch, index) => [
        swatch.color,
        createPaint(swatch, styles[index]!, grid.side),
      ]),
    );
    this.#joker = createJoker(grid.side, grid.detailed ? 8.4 : 11);
    this.#plate = plate;
  }

  draw(wave: Wave | undefined, progress: number): void {
    const { grid } = this;
    const { game, flood, symbols, preview, dim } = this.#scene;
    const context = this.#context;
    const colors = game.board.join("").split("");
    const light = new Float32Array(colors.length);
    if (wave) applyWave({ colors, light }, grid, wave, progress);
    else if (preview && dim) {
      light.fill(-0.3);
      for (const cell of [...flood, ...preview]) light[grid.index(cell)] = 0;
    }
    const paints = colors.map((color) => this.#paints.get(color));

    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.lineCap = "round";
    if (grid.detailed) {
      grid.forEach(paints, (tile, paint, index) => this.#drawTile(tile, paint, light[index]!));
      if (this.#plate) this.#drawPlate(paints, this.#plate);
    } else this.#drawFlatTiles(paints, light);
    if (symbols && grid.side >= MIN_SYMBOL_SIDE)
      grid.forEach(paints, ({ x, y }, { symbol }) => context.drawImage(symbol, x, y));

    if (preview && !wave) this.#drawOutline(preview, true);
    context.globalAlpha = progress ** 4;
    if (progress > 0.5) this.#drawOutline(flood, false);
    context.globalAlpha = 1;

    const { waiting, bursts } = wave ? jokersAt(wave, progress) : { waiting: [], bursts: [] };
    for (const [row, column] of [...game.jokers, ...waiting])
      context.drawImage(this.#joker, grid.x(column), grid.y(row));
    drawStart(context, grid, game.setup.start);
    for (const { cell, age } of bursts) drawBurst(context, grid, cell, age);
  }

  /** On which of its `SIDES` a tile runs together with its neighbour. In Knight Mode, tiles stand apart. */
  #jointsOf(tile: Tile): boolean[] {
    return SIDES.map((side) => this.#scene.mode === "orthogonal" && tile.joins(...side));
  }

  #drawTile(tile: Tile, paint: Paint, light: number): void {
    const context = this.#context;
    const { inset, radius } = this.grid;
    const [up, right, down, left] = this.#jointsOf(tile);
    const x = tile.x + (left ? 0 : inset);
    const y = tile.y + (up ? 0 : inset);
    const width = tile.x + tile.width - (right ? 0 : inset) - x;
    const height = tile.y + tile.height - (down ? 0 : inset) - y;
    const radii = [up || left, up || right, down || right, down || left].map((square) =>
      square ? 0 : radius,
    );
    context.fillStyle =
      light === 0 ? paint.style : `rgb(${[0, 1, 2].map((channel) => shade(paint, light, channel))})`;
    if (radii.includes(radius)) {
      context.beginPath();
      context.roundRect(x, y, width, height, radii);
      context.fill();
    } else context.fillRect(x, y, width, height);
    // Inner corners: the gap carries on round the bend.
    if (up && left && !tile.joins(-1, -1)) context.clearRect(x, y, inset, inset);
    if (up && right && !tile.joins(-1, 1)) context.clearRect(x + width, y, -inset, inset);
    if (down && left && !tile.joins(1, -1)) context.clearRect(x, y + height, inset, -inset);
    if (down && right && !tile.joins(1, 1)) context.clearRect(x + width, y + height, -inset, -inset);
  }

  /** One pixel for each cell, scaled up: fast enough for the largest board. */
  #drawFlatTiles(paints: readonly (Paint | undefined)[], light: Float32Array): void {
    const { grid } = this;
    const image = new ImageData(grid.columns, grid.rows);
    const { data } = image;
    paints.forEach((paint, index) => {
      if (!paint) return;
      for (let channel = 0; channel < 3; channel++)
        data[4 * index + channel] = shade(paint, light[index]!, channel);
      data[4 * index + 3] = 255;
    });
    const small = new OffscreenCanvas(grid.columns, grid.rows);
    small.getContext("2d")!.putImageData(image, 0, 0);
    this.#context.imageSmoothingEnabled = false;
    const [x, y] = [grid.x(0), grid.y(0)];
    this.#context.drawImage(small, x, y, grid.x(grid.columns) - x, grid.y(grid.rows) - y);
  }

  /** The board's background, cut to its shape, and put behind what is drawn. */
  #drawPlate(paints: readonly (Paint | undefined)[], style: string): void {
    const context = this.#context;
    const rim = Math.round(this.grid.side * PLATE_RIM);
    const side = Math.ceil(this.grid.side) + 2 * rim;
    context.beginPath();
    this.grid.forEach(paints, ({ x, y }) => context.roundRect(x - rim, y - rim, side, side, 1.4 * rim));
    context.fillStyle = style;
    context.globalCompositeOperation = "destination-over";
    context.fill();
    context.globalCompositeOperation = "source-over";
  }

  #drawOutline(cells: readonly Cell[], dashed: boolean): void {
    const { grid } = this;
    const context = this.#context;
    const mask = grid.mask(cells);
    if (!grid.detailed) {
      context.fillStyle = dashed ? "#fff" : INK;
      grid.forEach(mask, (tile) => this.#fillBorder(tile));
      return;
    }
    context.strokeStyle = "#fff";
    context.lineWidth = grid.inset * 2 + (dashed ? 0 : 1);
    context.setLineDash(dashed ? [0, grid.side / 5] : []);
    if (this.#scene.mode === "knight") this.#stampBorders(mask);
    else grid.forEach(mask, (tile) => this.#strokeBorder(tile));
    context.setLineDash([]);
  }

  /** Tiles that stand apart all have the same border. Stamping it is much quicker than stroking each. */
  #stampBorders(mask: Uint8Array): void {
    const { grid } = this;
    const context = this.#context;
    const { strokeStyle, lineWidth, lineCap } = context;
    const margin = Math.ceil(lineWidth);
    const side = Math.round(grid.side);
    const stamp = new OffscreenCanvas(side + 2 * margin, side + 2 * margin);
    const pen = Object.assign(stamp.getContext("2d")!, { strokeStyle, lineWidth, lineCap });
    pen.setLineDash(context.getLineDash());
    pen.roundRect(margin, margin, side, side, grid.radius + grid.inset);
    pen.stroke();
    grid.forEach(mask, ({ x, y }) => context.drawImage(stamp, x - margin, y - margin));
  }

  /** A tile's part of an outline, rounded as it is. One path of all the parts would be slow to stroke. */
  #strokeBorder(tile: Tile): void {
    const context = this.#context;
    const radius = this.grid.radius + this.grid.inset;
    const joints = this.#jointsOf(tile);
    const { x, y, width, height } = tile;
    const corners: (readonly [x: number, y: number])[] = [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ];
    context.beginPath();
    corners.forEach(([fromX, fromY], side) => {
      if (joints[side]) return;
      const next = (side + 1) % 4;
      const [down, across] = SIDES[next]!;
      const skip = joints[(side + 3) % 4] ? 0 : radius;
      context.moveTo(fromX + across * skip, fromY + down * skip);
      context.arcTo(...corners[next]!, ...corners[(side + 2) % 4]!, joints[next] ? 0 : radius);
    });
    context.stroke();
  }

  /** The same for a flat tile, in plain rectangles. */
  #fillBorder({ x, y, width, height, joins }: Tile): void {
    const context = this.#context;
    const thickness = Math.max(1, Math.round(this.grid.side / 6));
    if (!joins(-1, 0)) context.fillRect(x, y, width, thickness);
    if (!joins(1, 0)) context.fillRect(x, y + height, width, -thickness);
    if (!joins(0, -1)) context.fillRect(x, y, thickness, height);
    if (!joins(0, 1)) context.fillRect(x + width, y, -thickness, height);
  }
}
