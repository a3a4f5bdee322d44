// A flood on the graph of regions, which keeps its border, so that a move costs only what it gains.
//
// It holds the number of regions left; a row with its distance to each landmark; for each colour, such a row for
// that colour's part of the border, and two counts; and two sets, its reach (itself and its border) and its border.
import { colorCount } from "../board";
import { colorOf, neighborsOf, regionCount } from "../regions/graph";
import { addNeighbors, regionsOf, setBytes } from "../regions/reach";
import { take } from "../support/arena";
import { addBit, countBits, hasBit, listMembers } from "../support/bits";
import { addWork } from "../support/work";
import { landmarkAt, rowBytes, rowOf } from "./landmarks";

const FAR: f32 = 1e6;
const OWN_ROW: usize = 16;

export let floodBytes: usize = 0;

let countsOffset: usize = 0;
let reachOffset: usize = 0;
/** Room for a list of regions. */
let list: usize = 0;

export function prepareFloods(): void {
  countsOffset = OWN_ROW + (colorCount + 1) * rowBytes;
  reachOffset = (countsOffset + 8 * colorCount + 15) & ~15;
  floodBytes = reachOffset + 2 * setBytes;
  list = take(4 * regionCount + 4);
}

export function regionsLeft(flood: usize): u32 {
  return load<u32>(flood);
}

/** How many regions of a colour lie in the border. */
export function inBorder(flood: usize, color: u32): u32 {
  return load<u32>(countsOf(flood, color));
}

/** How many regions of a colour lie beyond the border. */
export function beyondBorder(flood: usize, color: u32): u32 {
  return load<u32>(countsOf(flood, color), 4);
}

export function borderOf(flood: usize): usize {
  return flood + reachOffset + setBytes;
}

function countsOf(flood: usize, color: u32): usize {
  return flood + countsOffset + 8 * color;
}

function colorRowOf(flood: usize, color: u32): usize {
  return flood + OWN_ROW + (color + 1) * rowBytes;
}

/** Writes the flood before the first move. It has no distances until it is measured. */
export function writeStart(flood: usize): void {
  memory.fill(flood, 0, floodBytes);
  store<u32>(flood, regionCount - 1);
  for (let color: u32 = 0; color < colorCount; color++) {
    store<u32>(countsOf(flood, color), countBits(regionsOf(color), setBytes), 4);
  }
  addBit(flood + reachOffset, 0);
  addNeighbors(flood + reachOffset, 0);
  for (let edge = neighborsOf(0); edge < neighborsOf(1); edge += 4) addToBorder(flood, load<u32>(edge));
}

/** Takes the border's regions of one colour. */
export function play(flood: usize, color: u32): void {
  const reach = flood + reachOffset;
  const border = borderOf(flood);
  const colorSet = regionsOf(color);
  const taken = inBorder(flood, color);
  store<u32>(countsOf(flood, color), 0);
  store<u32>(flood, regionsLeft(flood) - taken);
  lowerRow(flood + OWN_ROW, colorRowOf(flood, color));
  let end = list;
  for (let at: usize = 0, count = taken; count > 0; at += 8) {
    let bits = load<u64>(border + at) & load<u64>(colorSet + at);
    if (bits === 0) continue;
    store<u64>(border + at, load<u64>(border + at) ^ bits);
    for (; bits !== 0; bits &= bits - 1, count--) {
      const region = <u32>at * 8 + <u32>ctz(bits);
      const last = neighborsOf(region + 1);
      for (let edge = neighborsOf(region); edge < last; edge += 4) {
        const neighbor = load<u32>(edge);
        const word = reach + 4 * (neighbor >> 5);
        const before = load<u32>(word);
        store<u32>(word, before | (1 << neighbor));
        store<u32>(end, neighbor);
        end += 4 * ((~before >> neighbor) & 1);
      }
    }
  }
  for (let next = list; next < end; next += 4) addToBorder(flood, load<u32>(next));
  addWork(30 * taken + floodBytes / 16);
}

/** How far the landmarks would be after this move, in moves. It is a 4-norm, so the farthest weigh most. */
export function distanceAfter(flood: usize, color: u32): f32 {
  const row = colorRowOf(flood, color);
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const distances = f32x4.pmin(v128.load(flood + at, OWN_ROW), v128.load(row + at));
    const squares = f32x4.mul(distances, distances);
    sums = f32x4.add(sums, f32x4.mul(squares, squares));
  }
  const halves = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return sqrt(sqrt(f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1)));
}

/** Adds the regions that the flood has yet to take to a set. */
export function addOutsideTo(set: usize, flood: usize): void {
  for (let at: usize = 0; at < setBytes; at += 8) {
    const regionsFromHere = max<i32>(regionCount - 8 * at, 0);
    const regions = regionsFromHere >= 64 ? ~(<u64>0) : ((<u64>1) << regionsFromHere) - 1;
    const outside = load<u64>(borderOf(flood) + at) | ~load<u64>(flood + reachOffset + at);
    store<u64>(set + at, load<u64>(set + at) | (outside & regions));
  }
}

/** Finds the flood's distances to new landmarks. */
export function measureFlood(flood: usize): void {
  const own = flood + OWN_ROW;
  for (let at = own; at < flood + countsOffset; at += 16) v128.store(at, f32x4.splat(FAR));
  const end = listMembers(borderOf(flood), setBytes, list);
  for (let next = list; next < end; next += 4) {
    lowerRow(colorRowOf(flood, colorOf(load<u32>(next))), rowOf(load<u32>(next)));
  }
  for (let color: u32 = 0; color < colorCount; color++) lowerRow(own, colorRowOf(flood, color));
  for (let at: usize = 0; at < rowBytes; at += 4) {
    const landmark = landmarkAt(<u32>at / 4);
    const isTaken = hasBit(flood + reachOffset, landmark) && !hasBit(borderOf(flood), landmark);
    store<f32>(own + at, isTaken ? 0 : load<f32>(own + at) + 1);
  }
  addWork(end - list + floodBytes / 8);
}

function addToBorder(flood: usize, region: u32): void {
  const color = colorOf(region);
  const counts = countsOf(flood, color);
  addBit(borderOf(flood), region);
  store<u32>(counts, load<u32>(counts) + 1);
  store<u32>(counts, load<u32>(counts, 4) - 1, 4);
  inline.always(lowerRow(colorRowOf(flood, color), rowOf(region)));
}

function lowerRow(row: usize, other: usize): void {
  for (let at: usize = 0; at < rowBytes; at += 16) {
    v128.store(row + at, f32x4.pmin(v128.load(row + at), v128.load(other + at)));
  }
}
