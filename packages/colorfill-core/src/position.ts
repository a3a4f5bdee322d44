import { NO_CELL } from "./frame.js";
import { type Grid, rowsOf } from "./grid.js";
import type { Mode } from "./move.js";

const FAR: number = 0;
const BORDER: number = 1;
const FLOODED: number = 2;

/**
 * A faster form of `rules.ts`, for playing many moves in a row on one working copy.
 * While the mode stays the same the flood never shrinks, so it is kept, and painted only when the board is read.
 * A whole game in one mode then costs about as much as one sweep of the board.
 */
export class Position {
  readonly grid: Grid;
  /** The flood's colour. */
  color: number;
  /** For each colour, how many cells outside the flood have it. */
  readonly outside: number[];
  /** The flood's cells, in the order in which they joined it. */
  flood: number[] = [];
  /** For each colour, the cells that touch the flood. One that a joker repaints stays in its old list too. */
  borders: number[][] = [];
  /** The jokers that the next move fires. */
  lit: number[] = [];
  /** How many cells have joined a flood so far, which is a measure of the work done. */
  work: number = 0;
  /** Out of date within the flood. */
  private readonly colors: Uint8Array;
  private readonly zones: Uint8Array;
  private readonly jokers: Uint8Array;
  /** For each colour, how many in its border have been repainted. */
  private repainted: number[] = [];
  private mode: Mode | undefined;

  constructor(grid: Grid) {
    const { colors } = grid;
    this.grid = grid;
    this.colors = colors.slice();
    this.color = colors[grid.start]!;
    this.zones = new Uint8Array(colors.length);
    this.jokers = new Uint8Array(colors.length);
    for (const joker of grid.jokers) this.jokers[joker] = 1;
    this.outside = new Array<number>(grid.palette.length).fill(0);
    for (let place = 0; place < colors.length; place++)
      if (colors[place] !== NO_CELL) this.outside[colors[place]!]!++;
  }

  get isWon(): boolean {
    return this.flood.length + this.outside[this.color]! === this.grid.cellCount;
  }

  hasJoker(place: number): boolean {
    return this.jokers[place] === 1;
  }

  /** How many cells of this colour touch the flood, once that has been found. */
  touching(color: number): number {
    return this.borders[color]!.length - this.repainted[color]!;
  }

  rows(): string[] {
    for (const place of this.flood) this.colors[place] = this.color;
    return rowsOf({ ...this.grid, colors: this.colors });
  }

  /** Paints the flood in a colour other than its own, and fires the jokers. */
  paint(color: number, mode: Mode): void {
    this.findFlood(mode);
    this.color = color;
    // The list grows while it is walked, which is how one joker sets off the next.
    for (const joker of this.lit) this.fire(joker);
    this.lit = [];
  }

  /** Brings the flood up to date: what a move in this mode would paint. */
  findFlood(mode: Mode): void {
    if (mode !== this.mode) this.dropFlood(mode);
    const { color, colors, zones, borders, flood } = this;
    const offsets = this.grid.steps[mode];
    const sizeBefore = flood.length;
    for (const place of borders[color]!) {
      if (zones[place] === FLOODED || colors[place] !== color) continue;
      zones[place] = FLOODED;
      flood.push(place);
      if (this.jokers[place]) this.lit.push(place);
      for (let side = 0; side < offsets.length; side++) {
        const next = place + offsets[side]!;
        if (zones[next] !== FAR || colors[next] === NO_CELL) continue;
        zones[next] = BORDER;
        borders[colors[next]!]!.push(next);
      }
    }
    borders[color] = [];
    this.repainted[color] = 0;
    this.outside[color]! -= flood.length - sizeBefore;
    this.work += flood.length - sizeBefore;
  }

  private dropFlood(mode: Mode): void {
    for (const place of this.flood) this.colors[place] = this.color;
    this.outside[this.color]! += this.flood.length;
    this.mode = mode;
    this.flood = [];
    this.lit = [];
    this.borders = this.outside.map((): number[] => []);
    this.repainted = this.outside.map((): number => 0);
    this.borders[this.color]!.push(this.grid.start);
    this.zones.fill(FAR);
  }

  private fire(joker: number): void {
    const { color, colors, zones } = this;
    this.jokers[joker] = 0;
    for (const offset of this.grid.steps.orthogonal) {
      const place = joker + offset;
      if (zones[place] === FLOODED || colors[place] === color || colors[place] === NO_CELL) continue;
      this.outside[colors[place]!]!--;
      this.outside[color]!++;
      if (zones[place] === BORDER) {
        this.repainted[colors[place]!]!++;
        this.borders[color]!.push(place);
      }
      colors[place] = color;
      if (this.jokers[place]) this.lit.push(place);
    }
  }
}
