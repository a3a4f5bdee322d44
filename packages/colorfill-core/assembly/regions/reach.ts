// A state is its reach: the regions that are flooded or touch the flood. Playing a colour adds the neighbours
// of the reached regions of that colour, whether they were flooded before or not, so nothing else matters.
//
// Each colour is played for a last time, once all its regions are reached. To play it at once is never worse,
// so those moves are free: they are made as soon as they can be, and the search counts only the others.
// A larger reach never needs more of those, since the same moves keep it larger.
import { allColors, colorBit, colorCount } from "../board";
import { addMove } from "../solution";
import { takeZeroed } from "../support/arena";
import { addBit, addSet, bytesForBits } from "../support/bits";
import { colorOf, lastColor, neighborsOf, regionCount } from "./graph";

export let setBytes: usize = 0;
/** The colours that have a free move to come. The colour that must be played last has none. */
export let clearable: u64 = 0;

let colorSets: usize = 0;
let surroundings: usize = 0;
let farthestRegions: usize = 0;

export function regionsOf(color: u32): usize {
  return colorSets + color * setBytes;
}

export function farthestOf(color: u32): u32 {
  return load<u32>(farthestRegions + 4 * color);
}

export function prepareReach(): void {
  setBytes = bytesForBits(regionCount);
  colorSets = takeZeroed(colorCount * setBytes);
  surroundings = takeZeroed(colorCount * setBytes);
  farthestRegions = takeZeroed(4 * colorCount);
  clearable = 0;
  for (let region: u32 = 1; region < regionCount; region++) {
    const color = colorOf(region);
    addBit(regionsOf(color), region);
    addNeighbors(surroundings + color * setBytes, region);
    store<u32>(farthestRegions + 4 * color, region);
    clearable |= colorBit(color);
  }
  if (lastColor >= 0) clearable &= allColors() ^ colorBit(lastColor);
}

export function addNeighbors(set: usize, region: u32): void {
  const end = neighborsOf(region + 1);
  for (let next = neighborsOf(region); next < end; next += 4) addBit(set, load<u32>(next));
}

/** Makes every free move that it can, among the colours that are `left`, and returns those still left. */
export function clearColors(reach: usize, left: u64, isWritten: bool): u64 {
  for (let whole = wholeColors(reach, left); whole !== 0; whole = wholeColors(reach, left)) {
    for (left ^= whole; whole !== 0; whole &= whole - 1) {
      addSet(reach, surroundings + <u32>ctz(whole) * setBytes, setBytes);
      if (isWritten) addMove(<u32>ctz(whole));
    }
  }
  return left;
}

/** Those of the colours whose regions are all reached. The farthest vector mostly settles it. */
function wholeColors(reach: usize, among: u64): u64 {
  const bytes = setBytes;
  let whole = among;
  for (let at = bytes; at > 0 && whole !== 0; ) {
    at -= 16;
    const reached = v128.load(reach + at);
    let lacking: u64 = 0;
    for (let set = regionsOf(colorCount) + at, first = colorSets + at; set > first; ) {
      set -= bytes;
      lacking = 2 * lacking + u64(v128.any_true(v128.andnot(v128.load(set), reached)));
    }
    whole &= ~lacking;
  }
  return whole;
}
