// A flood on the graph of regions, which keeps its border, so that a move costs only what it gains.
import { colorCount } from "../board";
import { colorOf, firstEdge, neighbors, regionCount } from "../regions/graph";
import { regionsOf, setLength } from "../regions/reach";
import { addWork } from "../report";
import * as bits from "../support/bits";
import { Table, takeTable, unset, Vectors } from "../support/memory";
import { landmarks, rowLength, rowOf } from "./landmarks";

const FAR: f32 = 1e6;

/** In vectors. */
export let floodLength = 0;

let countsOffset = 0;
let borderOffset = 0;
// Room for two lists of regions.
let taken = unset<Table<i32>>();
let reached = unset<Table<i32>>();

export function prepareFloods(): void {
  countsOffset = 1 + (colorCount + 1) * rowLength;
  borderOffset = countsOffset + (colorCount + 1) / 2;
  floodLength = borderOffset + 2 * setLength;
  taken = takeTable<i32>(regionCount);
  reached = takeTable<i32>(regionCount + 1);
}

@unmanaged
export class Flood {
  regionsLeft: i32;
  /** It has taken all the regions in the vectors before this one. */
  firstOpen: i32;

  /** Its distance to each landmark. */
  get row(): Vectors {
    return changetype<Vectors>(this).from(1);
  }

  /** The same for one colour's part of the border. */
  colorRow(color: i32): Vectors {
    return this.row.from((color + 1) * rowLength);
  }

  /** For each colour, how many of its regions lie in the border. */
  get inBorder(): Table<i32> {
    return changetype<Table<i32>>(changetype<Vectors>(this).from(countsOffset));
  }

  get beyondBorder(): Table<i32> {
    return this.inBorder.from(colorCount);
  }

  get border(): Vectors {
    return changetype<Vectors>(this).from(borderOffset);
  }

  /** The regions beyond the border. */
  get beyond(): Vectors {
    return this.border.from(setLength);
  }

  /** Makes this the flood before the first move. It has no distances until it is measured. */
  reset(): void {
    changetype<Vectors>(this).fill(bits.NONE, floodLength);
    this.regionsLeft = regionCount - 1;
    for (let color = 0; color < colorCount; color++) {
      this.beyondBorder[color] = bits.countBits(regionsOf(color), setLength);
      bits.addSet(this.beyond, regionsOf(color), setLength);
    }
    taken[0] = 0;
    this.extendBorder(1);
  }

  /** Takes the border's regions of one colour. */
  play(color: i32): void {
    const border = this.border;
    const regions = regionsOf(color);
    const count = this.inBorder[color];
    while (!v128.any_true(v128.or(border[this.firstOpen], this.beyond[this.firstOpen]))) this.firstOpen++;
    for (let word = 2 * this.firstOpen, found = 0; found < count; word++) {
      let shared = bits.wordsOf(border)[word] & bits.wordsOf(regions)[word];
      for (; shared !== 0; shared &= shared - 1) taken[found++] = bits.lowestMember(word, shared);
    }
    this.inBorder[color] = 0;
    this.regionsLeft -= count;
    lowerRow(this.row, this.colorRow(color));
    this.extendBorder(count);
    addWork(30 * count + floodLength);
  }

  /** Replaces the regions that were just taken by their neighbours. */
  private extendBorder(takenCount: i32): void {
    const border = this.border;
    const beyond = this.beyond;
    const list = reached;
    let count = 0;
    for (let index = 0; index < takenCount; index++) {
      const region = taken[index];
      bits.removeBit(border, region);
      for (let edge = firstEdge[region], last = firstEdge[region + 1]; edge < last; edge++) {
        const neighbor = neighbors[edge];
        list[count] = neighbor;
        count += i32(bits.removeBit(beyond, neighbor));
      }
    }
    for (let index = 0; index < count; index++) {
      const region = list[index];
      const color = colorOf[region];
      bits.addBit(border, region);
      this.inBorder[color] += 1;
      this.beyondBorder[color] -= 1;
      inline.always(lowerRow(this.colorRow(color), rowOf(region)));
    }
  }

  /** How far the landmarks would be after this move, in moves. It is a 4-norm, so the farthest weigh most. */
  distanceAfter(color: i32): f32 {
    const row = this.colorRow(color);
    let sums = f32x4.splat(0);
    for (let at = 0; at < rowLength; at++) {
      const distances = f32x4.pmin(this.row[at], row[at]);
      const squares = f32x4.mul(distances, distances);
      sums = f32x4.add(sums, f32x4.mul(squares, squares));
    }
    const halves = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
    return sqrt(sqrt(f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1)));
  }

  /** Adds the regions that it has yet to take to a set. */
  addOutsideTo(set: Vectors): void {
    bits.addSet(set, this.border, setLength);
    bits.addSet(set, this.beyond, setLength);
  }

  /** Finds its distances to new landmarks. */
  measure(): void {
    this.row.fill(f32x4.splat(FAR), (colorCount + 1) * rowLength);
    const count = bits.listMembers(this.border, setLength, reached);
    for (let index = 0; index < count; index++) {
      lowerRow(this.colorRow(colorOf[reached[index]]), rowOf(reached[index]));
    }
    for (let color = 0; color < colorCount; color++) lowerRow(this.row, this.colorRow(color));
    const distances = changetype<Table<f32>>(this.row);
    for (let index = 0; index < 4 * rowLength; index++) {
      const isLeft = bits.hasBit(this.border, landmarks[index]) || bits.hasBit(this.beyond, landmarks[index]);
      distances[index] = isLeft ? distances[index] + 1 : 0;
    }
    addWork(4 * count + 2 * floodLength);
  }
}

function lowerRow(row: Vectors, other: Vectors): void {
  for (let at = 0; at < rowLength; at++) row[at] = f32x4.pmin(row[at], other[at]);
}
