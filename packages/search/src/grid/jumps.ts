import type { Goals } from "./goals.js";
import { onwardDirections } from "./pruning.js";
import { Bits, CENTRE, DX, DY, PLACES } from "./steps.js";
import { Stops } from "./stops.js";
import type { Terrain } from "./terrain.js";

/**
 * A jump ends after so many cells, and the search goes on from there. So a short query on a large map reads little of
 * it, and no expansion takes long enough to overrun a time limit.
 */
const MIN_REACH: number = 64;
const MAX_REACH: number = 8192;
/** Each step of a slanting jump takes two straight ones, so it ends much sooner. */
const MAX_SLANT: number = 64;

const ALL_DIRECTIONS: number = 255;
const MAX_REMEMBERED: number = 50_000;

/**
 * Jump points (Harabor and Grastien, 2011). Where the costs nearby are equal, `onwardDirections` mostly leaves a path
 * no choice, so a search can jump to the next cell that has one: a cell at the end of a wall, beside a change of cost,
 * or a goal.
 */
export class Jumps {
  readonly #terrain: Terrain;
  /** One for each straight direction. The later directions slant. */
  readonly #stops: Stops[];
  /** The directions from cells among mixed costs, at `9 * cell + last`. Many queries pass the same ones. */
  readonly #remembered: Map<number, number> = new Map();
  readonly #costsAround: Float64Array = new Float64Array(9);

  constructor(terrain: Terrain) {
    const { width, height, diagonals } = terrain;
    this.#terrain = terrain;
    const straight = DX.slice(0, diagonals === "never" ? 2 : 4);
    this.#stops = straight.map((dx, direction) => new Stops(width, height, dx, DY[direction]!));
    for (let y = 0; y < height; y++) this.#addStops(y, 0, width - 1);
  }

  /** Follows a change of a cell's cost. */
  update(cell: number): void {
    if (this.#remembered.size) this.#remembered.clear();
    this.#terrain.aroundCell(cell, (y, left, right) => this.#renewStops(y, left, right));
  }

  /** Makes jumps stop at the goals while `work` runs. */
  withGoals<T>(goals: Goals, work: () => T): T {
    // A callback may start a query within another, and that must leave the outer one its flags.
    const unflagged = goals.cells.filter((cell) => !(this.#terrain.neighbourhoods[cell]! & Bits.Goal));
    for (const cell of unflagged) this.#flag(cell, Bits.Goal);
    try {
      return work();
    } finally {
      for (const cell of unflagged) this.#flag(cell, 0);
    }
  }

  /** The directions in which to jump from a cell that was reached in the direction `last`, as bits. */
  directionsFrom(cell: number, last: number): number {
    const around = this.#terrain.neighbourhoods[cell]!;
    if (!(around & Bits.Mixed)) return this.#terrain.onward(around & Bits.AllOpen, last);
    let directions = this.#remembered.get(9 * cell + last);
    if (directions === undefined) {
      directions = this.#directionsAmongCosts(cell, last);
      if (this.#remembered.size < MAX_REMEMBERED) this.#remembered.set(9 * cell + last, directions);
    }
    return directions;
  }

  /** The length of a jump, or 0 if it meets a dead end. `distance` is the whole part of that to the nearest goal. */
  stepsFrom(x: number, y: number, direction: number, distance: number): number {
    const reach = Math.min(MIN_REACH + 4 * distance, MAX_REACH);
    if (direction < this.#stops.length) return this.#stops[direction]!.scan(x, y, reach);
    return this.#jumpSlanting(x, y, direction, reach);
  }

  /** The steps to the first cell that has a choice, or from which a straight jump finds one; 0 at a dead end. */
  #jumpSlanting(x: number, y: number, direction: number, reach: number): number {
    const { width, neighbourhoods } = this.#terrain;
    const dx = DX[direction]!;
    const dy = DY[direction]!;
    // The two straight directions that branch off a slanting one.
    const first = dx < 0 ? 1 : 0;
    const second = dx === 0 ? 1 : dy > 0 ? 2 : 3;
    const usual = (1 << direction) | (1 << first) | (1 << second);
    const firstStops = this.#stops[first]!;
    const secondStops = this.#stops[second]!;
    for (let steps = 1; ; steps++) {
      x += dx;
      y += dy;
      const around = neighbourhoods[y * width + x]!;
      if (around > Bits.AllOpen || steps === MAX_SLANT) return steps;
      const onward = around === Bits.AllOpen ? usual : this.#terrain.onward(around, direction);
      if (onward & ~usual) return steps;
      if (onward & (1 << first) && firstStops.scan(x, y, reach)) return steps;
      if (onward & (1 << second) && secondStops.scan(x, y, reach)) return steps;
      if (!(onward & (1 << direction))) return 0;
    }
  }

  #directionsAmongCosts(cell: number, last: number): number {
    const { diagonals, costs, offsets, neighbourhoods } = this.#terrain;
    const around = neighbourhoods[cell]!;
    this.#costsAround[CENTRE] = costs[cell]!;
    for (let direction = 0; direction < 8; direction++) {
      const place = PLACES[direction]!;
      this.#costsAround[place] = (around >> place) & 1 ? costs[cell + offsets[direction]!]! : 0;
    }
    return onwardDirections(diagonals, around, this.#costsAround, last);
  }

  #flag(cell: number, flag: number): void {
    const { neighbourhoods } = this.#terrain;
    const { x, y } = this.#terrain.cellAt(cell);
    neighbourhoods[cell] = (neighbourhoods[cell]! & ~Bits.Goal) | flag;
    this.#renewStops(y, x, x);
  }

  #renewStops(y: number, left: number, right: number): void {
    for (const stops of this.#stops) for (let x = left; x <= right; x++) stops.remove(x, y);
    this.#addStops(y, left, right);
  }

  /** A straight jump stops wherever going on is not the one thing to do, and so also before a wall or an edge. */
  #addStops(y: number, left: number, right: number): void {
    const { width, neighbourhoods } = this.#terrain;
    const first = y * width;
    for (let x = left; x <= right; x++) {
      const around = neighbourhoods[first + x]!;
      if (around === Bits.AllOpen || !(around & Bits.Centre)) continue;
      for (let direction = 0; direction < this.#stops.length; direction++) {
        const onward = around > Bits.AllOpen ? ALL_DIRECTIONS : this.#terrain.onward(around, direction);
        if (onward !== 1 << direction) this.#stops[direction]!.add(x, y, onward ? 1 : 0);
      }
    }
  }
}
