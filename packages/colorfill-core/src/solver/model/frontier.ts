import { NO_CELL } from "../../frame.js";
import type { Grid } from "../../grid.js";
import type { Mode } from "../../move.js";

/**
 * What a flood touches, for estimating and pruning. A *region* is a patch of one colour that the mode connects, and
 * the *border* is the regions beside the flood. The frontier can take any part of its border, as no real move can.
 */
export class Frontier {
  /** The flood at the start. */
  readonly flood: Iterable<number>;
  private readonly steps: readonly number[];
  /** The grid's colours, less the cells of the flood and its border. */
  private readonly unseen: Uint8Array;
  /** A stretch for each colour: its taken cells up to `head`, its border up to `tail`, and room up to `end`. */
  private readonly queue: Int32Array;
  private readonly head: number[] = [];
  private readonly tail: number[] = [];
  private readonly end: number[] = [];

  /** `flood` saves finding it, and its cells may then have any colours in the grid. */
  constructor({ colors, palette, start, steps }: Grid, mode: Mode, flood?: readonly number[]) {
    this.steps = steps[mode];
    const unseen = colors.slice();
    this.unseen = unseen;
    if (flood) for (const place of flood) unseen[place] = NO_CELL;
    const counts = new Array<number>(palette.length).fill(0);
    for (let place = 0; place < colors.length; place++)
      if (unseen[place] !== NO_CELL) counts[colors[place]!]!++;
    let total = 0;
    for (const count of counts) {
      this.head.push(total);
      this.tail.push(total);
      total += count;
      this.end.push(total);
    }
    this.queue = new Int32Array(total);
    if (flood) {
      this.flood = flood;
      for (const place of flood) this.touch(place);
      return;
    }
    const own = colors[start]!;
    this.addRegion(start);
    this.flood = this.border(own);
    this.take(own);
  }

  /** For each colour, how many of its cells lie outside the flood. */
  outside(): number[] {
    return this.end.map((end: number, color: number): number => end - this.head[color]!);
  }

  /** The border's cells of one colour. */
  border(color: number): Int32Array {
    return this.queue.subarray(this.head[color], this.tail[color]);
  }

  /** Whether playing this colour leaves no other on the board. */
  wins(color: number): boolean {
    return this.end.every(
      (end: number, other: number): boolean => other === color || end === this.head[other],
    );
  }

  /** A colour whose cells outside the flood are all in the border, so that one move would clear it; or -1. */
  findClearable(): number {
    const { head, tail, end } = this;
    for (let color = 0; color < end.length; color++) {
      if (tail[color] === end[color] && head[color] !== end[color]) return color;
    }
    return -1;
  }

  /** Whether playing this colour would bring a new region into the border. */
  opens(color: number): boolean {
    for (let at = this.head[color]!; at < this.tail[color]!; at++) {
      for (const step of this.steps) if (this.unseen[this.queue[at]! + step] !== NO_CELL) return true;
    }
    return false;
  }

  get hasBorder(): boolean {
    return this.tail.some((tail: number, color: number): boolean => tail > this.head[color]!);
  }

  /** Takes the whole border, as a move that played every colour would. */
  takeAll(): void {
    const tails = this.tail.slice();
    for (let color = 0; color < tails.length; color++) this.take(color, tails[color]!);
  }

  /** Takes the border of one colour. */
  take(color: number, until: number = this.tail[color]!): void {
    for (let at = this.head[color]!; at < until; at++) this.touch(this.queue[at]!);
    this.head[color] = until;
  }

  private touch(place: number): void {
    const { steps, unseen } = this;
    for (let side = 0; side < steps.length; side++) {
      if (unseen[place + steps[side]!] !== NO_CELL) this.addRegion(place + steps[side]!);
    }
  }

  private addRegion(seed: number): void {
    const { queue, steps, unseen } = this;
    const color = unseen[seed]!;
    let at = this.tail[color]!;
    let tail = at + 1;
    unseen[seed] = NO_CELL;
    for (queue[at] = seed; at < tail; at++) {
      for (let side = 0; side < steps.length; side++) {
        const next = queue[at]! + steps[side]!;
        if (unseen[next] !== color) continue;
        unseen[next] = NO_CELL;
        queue[tail++] = next;
      }
    }
    this.tail[color] = tail;
  }
}
