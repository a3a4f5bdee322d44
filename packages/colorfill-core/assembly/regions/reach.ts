// A state is its reach: the regions that are flooded or touch the flood. Playing a colour adds the neighbours
// of the reached regions of that colour, whether they were flooded before or not, so nothing else matters.
//
// Each colour is played for a last time, once all its regions are reached. To play it at once is never worse,
// so those moves are free: they are made as soon as they can be, and the search counts only the others.
// A larger reach never needs more of those, since the same moves keep it larger.
import { colorBit, colorCount, lastColor } from "../board";
import { addMove } from "../report";
import { addBit, addSet, intersects, lengthFor } from "../support/bits";
import { takeZeroed, unset, Vectors } from "../support/memory";
import { colorOf, firstEdge, neighbors, regionCount } from "./graph";

export let setLength = 0;
/** The colours that have a free move to come. The colour that must be played last has none. */
export let clearable: u64 = 0;

// A set for each colour: its regions, and their neighbours.
let colorSets = unset<Vectors>();
let surroundings = unset<Vectors>();

/** The last region of each colour. */
let farthest = unset<Vectors>();

export function regionsOf(color: i32): Vectors {
  return colorSets.from(color * setLength);
}

export function prepareReach(): void {
  setLength = lengthFor(regionCount);
  colorSets = takeZeroed<v128>(colorCount * setLength);
  surroundings = takeZeroed<v128>(colorCount * setLength);
  farthest = takeZeroed<v128>(setLength);
  clearable = 0;
  for (let region = regionCount - 1; region > 0; region--) {
    const color: i32 = colorOf[region];
    addBit(regionsOf(color), region);
    addNeighbors(surroundings.from(color * setLength), region);
    if (color === lastColor || clearable & colorBit(color)) continue;
    clearable |= colorBit(color);
    addBit(farthest, region);
  }
}

export function addNeighbors(set: Vectors, region: i32): void {
  for (let edge = firstEdge[region]; edge < firstEdge[region + 1]; edge++) addBit(set, neighbors[edge]);
}

/** Makes every free move that it can, among the colours that are `left`, and returns those still left. */
export function clearColors(reach: Vectors, left: u64, isWritten: bool): u64 {
  for (let whole = wholeColors(reach, left); whole !== 0; whole = wholeColors(reach, left)) {
    for (left ^= whole; whole !== 0; whole &= whole - 1) {
      addSet(reach, surroundings.from(<i32>ctz(whole) * setLength), setLength);
      if (isWritten) addMove(<i32>ctz(whole));
    }
  }
  return left;
}

/** Those of the colours whose regions are all reached. The farthest regions mostly settle it. */
export function wholeColors(reach: Vectors, among: u64): u64 {
  const length = setLength;
  let whole = intersects(reach, farthest, length) ? among : 0;
  for (let at = length - 1; at >= 0 && whole !== 0; at--) {
    const reached = reach[at];
    let lacking: u64 = 0;
    for (let set = regionsOf(colorCount).from(at), first = colorSets.from(at); set !== first; ) {
      set = set.from(-length);
      lacking = 2 * lacking + u64(v128.any_true(v128.andnot(set[0], reached)));
    }
    whole &= ~lacking;
  }
  return whole;
}
