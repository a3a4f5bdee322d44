import type { Cell, Game, Mode } from "@puzzles/colorfill-core";
import type { Grid } from "./grid.js";
import { drawBurst, drawJokers, drawOutline, drawStart } from "./marks.js";
import type { Paint } from "./paints.js";
import { drawFlatTiles, drawPlate, drawShapedTiles, drawSymbols, HOLE, type Tiles } from "./tiles.js";
import { applyWave, jokersAt, type Wave } from "./wave.js";

/** All that the canvas shows, but for a move in flight. */
export interface Scene {
  game: Game;
  mode: Mode;
  flood: readonly Cell[];
  symbols: boolean;
  /** The cells that a colour would take, and whether the rest of the board steps back for them. */
  preview?: { cells: readonly Cell[]; dim: boolean };
}

/** What stays the same from one frame to the next. */
export interface Look {
  grid: Grid;
  paints: readonly Paint[];
  /** The colour behind a board with holes. Behind any other, the styles paint it. */
  plate: string | undefined;
}

/** Below this many device pixels, a symbol is only noise. */
const MIN_SYMBOL_SIDE: number = 11;

function tilesOf({ board, setup }: Game): Tiles {
  const cells = board.join("");
  // By character code, as far as the Cyrillic letters.
  const places = new Uint8Array(2 ** 11).fill(HOLE);
  for (let place = 0; place < setup.colors.length; place++) places[setup.colors.charCodeAt(place)] = place;
  const colors = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) colors[index] = places[cells.charCodeAt(index)]!;
  return { colors, light: new Float32Array(cells.length) };
}

export function drawScene(
  context: CanvasRenderingContext2D,
  { grid, paints, plate }: Look,
  { game, mode, flood, symbols, preview }: Scene,
  wave: Wave | undefined,
  progress: number,
): void {
  const tiles = tilesOf(game);
  const joined = mode === "orthogonal";
  if (wave) applyWave(tiles, grid, wave, progress);
  else if (preview?.dim) {
    tiles.light.fill(-0.3);
    for (const cell of [...flood, ...preview.cells]) tiles.light[grid.index(cell)] = 0;
  }

  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if (grid.detailed) drawShapedTiles(context, grid, tiles, paints, joined);
  else drawFlatTiles(context, grid, tiles, paints);
  if (plate && grid.detailed) drawPlate(context, grid, tiles, plate);
  if (symbols && grid.side >= MIN_SYMBOL_SIDE) drawSymbols(context, grid, tiles.colors, paints);

  if (preview && !wave) drawOutline(context, grid, grid.mask(preview.cells), { joined, dashed: true });
  context.globalAlpha = progress ** 4;
  if (progress > 0.5) drawOutline(context, grid, grid.mask(flood), { joined, dashed: false });
  context.globalAlpha = 1;

  const { waiting, bursts } = wave ? jokersAt(wave, progress) : { waiting: [], bursts: [] };
  drawJokers(context, grid, [...game.jokers, ...waiting]);
  drawStart(context, grid, game.setup.start);
  for (const { cell, age } of bursts) drawBurst(context, grid, cell, age);
}
