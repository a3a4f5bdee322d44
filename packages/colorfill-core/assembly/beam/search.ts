// A beam search that steers toward landmarks. It proves nothing, but on a large board it finds short solutions far
// sooner than a dive, whose bound sweeps the whole board for every move.
import { colorCount } from "../board";
import { setLength } from "../regions/reach";
import { addStates, addWork, MOVES, setMoveCount } from "../report";
import { addEntry, beginSort, continueSort, entries, entryCount } from "../search/sort";
import { NONE } from "../support/bits";
import { setTop, Table, takeTable, top, unset, Vectors } from "../support/memory";
import { Flood, floodLength, prepareFloods } from "./flood";
import { addLandmark, beginLandmarks, prepareLandmarks } from "./landmarks";

/** New landmarks are chosen whenever the regions left have fallen to this share. */
const RENEW_AT: f32 = 0.6;
/** A score is the distance, plus one move for each colour left, plus this for each row's worth of regions left. */
const AREA_WEIGHT: f32 = 0.15;

/** A step is the parent's place in its layer, shifted by so many bits, and the colour. */
const COLOR_BITS = 6;
const COLOR_MASK = (1 << COLOR_BITS) - 1;

/** The floods of the present layer, best first. */
export let floodCount = 0;
let floods = unset<Vectors>();
let spareFloods = unset<Vectors>();

let width = 0;
let depth = 0;
let landmarkCount = 0;
let landmarksChosen = 0;
let regionsAtRenewal: f32 = 0;
let sets = unset<Vectors>();
/** The tags of the moves that were kept, by their hash. A collision only lets a needless one through. */
let tags = unset<Table<u32>>();
let tagBits = 0;
/** The steps that made each layer. It grows at the top of the memory. */
let steps = unset<Table<i32>>();

export function beginBeamSearch(beamWidth: i32, landmarks: i32): void {
  width = beamWidth;
  landmarkCount = landmarksChosen = landmarks;
  prepareLandmarks(landmarks);
  prepareFloods();
  sets = takeTable<v128>(2 * setLength);
  floods = takeTable<v128>(<i64>width * floodLength);
  spareFloods = takeTable<v128>(<i64>width * floodLength);
  tagBits = 36 - clz(width);
  tags = takeTable<u32>(1 << tagBits);
  steps = changetype<Table<i32>>(top);
  floodAt(0).reset();
  floodCount = 1;
  depth = 0;
  regionsAtRenewal = Infinity;
}

/** Measures one landmark, or makes one layer. Returns true once it has written moves that take every region. */
export function continueBeamSearch(): bool {
  const regionsLeft = floodAt(0).regionsLeft;
  if (regionsLeft === 0) writeMoves();
  else if (landmarksChosen < landmarkCount) continueLandmarks();
  else if (<f32>regionsLeft <= RENEW_AT * regionsAtRenewal) renewLandmarks();
  else makeLayer();
  return regionsLeft === 0;
}

function floodAt(index: i32): Flood {
  return changetype<Flood>(floods.from(index * floodLength));
}

function renewLandmarks(): void {
  const best = floodAt(0);
  const outsideAny = sets.from(setLength);
  sets.fill(NONE, 2 * setLength);
  best.addOutsideTo(sets);
  for (let index = 0; index < floodCount; index++) floodAt(index).addOutsideTo(outsideAny);
  beginLandmarks(best.border, sets, outsideAny);
  regionsAtRenewal = <f32>best.regionsLeft;
  landmarksChosen = 0;
}

function continueLandmarks(): void {
  addLandmark(landmarksChosen++);
  if (landmarksChosen < landmarkCount) return;
  for (let index = 0; index < floodCount; index++) floodAt(index).measure();
}

function makeLayer(): void {
  setTop(changetype<usize>(steps.from((depth + 1) * width)));
  beginSort(floodCount * colorCount);
  for (let index = 0; index < floodCount; index++) listMoves(index);
  while (!continueSort());
  addStates(floodCount, entryCount);
  addWork(16 * entryCount);
  memory.fill(changetype<usize>(tags), 255, 4 << tagBits);
  const children = spareFloods;
  let kept = 0;
  for (let rank = 0; rank < entryCount && kept < width; rank++) {
    const tag = entries[rank].tag;
    const slot = (tag * 0x9e3779b1) >> (32 - tagBits);
    if (tags[slot] === tag) continue;
    tags[slot] = tag;
    const step = entries[rank].value;
    const child = changetype<Flood>(children.from(kept * floodLength));
    memory.copy(changetype<usize>(child), changetype<usize>(floodAt(step >> COLOR_BITS)), 16 * floodLength);
    child.play(step & COLOR_MASK);
    steps[depth * width + kept++] = step;
  }
  spareFloods = floods;
  floods = children;
  floodCount = kept;
  setTop(changetype<usize>(steps.from(++depth * width)));
}

/** Gives one flood's moves to the sort. */
function listMoves(index: i32): void {
  const flood = floodAt(index);
  const inBorder = flood.inBorder;
  let clearable = -1;
  let colorsLeft = 0;
  for (let color = 0; color < colorCount; color++) {
    if (inBorder[color] + flood.beyondBorder[color] === 0) continue;
    if (clearable < 0 && flood.beyondBorder[color] === 0) clearable = color;
    else colorsLeft++;
  }
  const regionWeight = AREA_WEIGHT / sqrt(regionsAtRenewal);
  for (let color = 0; color < colorCount; color++) {
    // A colour that can leave the board must be played some time, and it is never worse to do so at once.
    if (inBorder[color] === 0 || (clearable >= 0 && color !== clearable)) continue;
    const left = flood.regionsLeft - inBorder[color];
    const distance = flood.distanceAfter(color);
    const score = distance + <f32>colorsLeft + regionWeight * <f32>left;
    // Floods at one distance differ little, so only the best is kept. At no distance, their sizes tell them apart.
    const tag = distance > 0 ? reinterpret<u32>(distance) : left;
    // Positive floats are in the order of their bits.
    addEntry(~reinterpret<u32>(score), (index << COLOR_BITS) | color, tag);
  }
}

function writeMoves(): void {
  setMoveCount(depth);
  for (let layer = depth - 1, index = 0; layer >= 0; layer--) {
    const step = steps[layer * width + index];
    MOVES[layer] = <u8>(step & COLOR_MASK);
    index = step >> COLOR_BITS;
  }
}
