// A beam search that steers toward landmarks. It proves nothing, but on a large board it finds short solutions far
// sooner than a dive, whose bound sweeps the whole board for every move.
import { colorCount } from "../board";
import { setBytes } from "../regions/reach";
import { beginSort, continueSort, setEntry, stateAt } from "../search/sort";
import { addMove, beginSolution } from "../solution";
import { releaseFrom, take } from "../support/arena";
import { addExpanded, addGenerated, addWork } from "../support/work";
import {
  addOutsideTo,
  beyondBorder,
  borderOf,
  distanceAfter,
  floodBytes,
  inBorder,
  measureFlood,
  play,
  prepareFloods,
  regionsLeft,
  writeStart,
} from "./flood";
import { addLandmark, beginLandmarks, prepareLandmarks } from "./landmarks";

/** New landmarks are chosen whenever the regions left have fallen to this share. */
const RENEW_AT: f32 = 0.6;
/** A score is the distance, plus one move for each colour left, plus this for each row's worth of regions left. */
const AREA_WEIGHT: f32 = 0.15;

// A candidate: its score, the key by which it is compared with others, and its step.
const SCORE: usize = 0;
const KEY: usize = 4;
const STEP: usize = 8;
const CANDIDATE_BYTES: usize = 12;
/** A step is the parent's place in its layer, shifted by so many bits, and the colour. */
const COLOR_BITS: u32 = 6;
const COLOR_MASK: u32 = (1 << COLOR_BITS) - 1;

/** The floods of the present layer, best first. */
export let floodCount: u32 = 0;
let floods: usize = 0;
let spareFloods: usize = 0;

let width: u32 = 0;
let depth: u32 = 0;
let landmarkCount: u32 = 0;
let landmarksChosen: u32 = 0;
let regionsAtRenewal: f32 = 0;
let sets: usize = 0;
let candidates: usize = 0;
/** The keys of the candidates that were kept, by their hash. A collision only lets a needless one through. */
let keys: usize = 0;
let keyBits: u32 = 0;
/** The steps that made each layer. It grows at the top of the arena. */
let trail: usize = 0;

export function beginBeamSearch(beamWidth: u32, landmarks: u32): void {
  width = beamWidth;
  landmarkCount = landmarksChosen = landmarks;
  prepareLandmarks(landmarks);
  prepareFloods();
  sets = take(2 * setBytes);
  floods = take(<u64>width * floodBytes);
  spareFloods = take(<u64>width * floodBytes);
  candidates = take(width * colorCount * CANDIDATE_BYTES);
  keyBits = 36 - clz(width);
  keys = take(4 << keyBits);
  trail = take(0);
  writeStart(floods);
  floodCount = 1;
  depth = 0;
  regionsAtRenewal = Infinity;
}

/** Measures one landmark, or makes one layer. Returns true once it has written moves that take every region. */
export function continueBeamSearch(): bool {
  if (regionsLeft(floods) === 0) {
    writeMoves();
    return true;
  }
  if (landmarksChosen < landmarkCount) continueLandmarks();
  else if (<f32>regionsLeft(floods) <= RENEW_AT * regionsAtRenewal) renewLandmarks();
  else makeLayer();
  return false;
}

function floodAt(index: u32): usize {
  return floods + index * floodBytes;
}

function stepsAt(layer: u32): usize {
  return trail + layer * ((4 * width + 15) & ~15);
}

function renewLandmarks(): void {
  const outsideAny = sets + setBytes;
  memory.fill(sets, 0, 2 * setBytes);
  addOutsideTo(sets, floods);
  for (let index: u32 = 0; index < floodCount; index++) addOutsideTo(outsideAny, floodAt(index));
  beginLandmarks(borderOf(floods), sets, outsideAny, setBytes);
  regionsAtRenewal = <f32>regionsLeft(floods);
  landmarksChosen = 0;
}

function continueLandmarks(): void {
  addLandmark(landmarksChosen++);
  if (landmarksChosen < landmarkCount) return;
  for (let index: u32 = 0; index < floodCount; index++) measureFlood(floodAt(index));
}

function makeLayer(): void {
  const steps = take(4 * width);
  const count = sortCandidates();
  memory.fill(keys, 255, 4 << keyBits);
  let kept: u32 = 0;
  for (let rank: u32 = 0; rank < count && kept < width; rank++) {
    const key = load<u32>(stateAt(rank), KEY);
    const slot = keys + 4 * ((key * 0x9e3779b1) >> (32 - keyBits));
    if (load<u32>(slot) === key) continue;
    store<u32>(slot, key);
    const step = load<u32>(stateAt(rank), STEP);
    const child = spareFloods + kept * floodBytes;
    memory.copy(child, floodAt(step >> COLOR_BITS), floodBytes);
    play(child, step & COLOR_MASK);
    store<u32>(steps + 4 * kept++, step);
  }
  const parents = floods;
  floods = spareFloods;
  spareFloods = parents;
  floodCount = kept;
  releaseFrom(stepsAt(++depth));
}

/** Sorts the layer's moves, best first, and returns their number. */
function sortCandidates(): u32 {
  let end = candidates;
  for (let index: u32 = 0; index < floodCount; index++) end = listCandidates(index, end);
  const count = (end - candidates) / CANDIDATE_BYTES;
  beginSort(count);
  for (let index: u32 = 0, candidate = candidates; index < count; index++, candidate += CANDIDATE_BYTES) {
    // Positive floats are in the order of their bits.
    setEntry(index, ~load<u32>(candidate, SCORE), candidate);
  }
  while (!continueSort());
  addExpanded(floodCount);
  addGenerated(count);
  addWork(16 * count);
  return count;
}

function listCandidates(index: u32, to: usize): usize {
  const flood = floodAt(index);
  let clearable: i32 = -1;
  let colorsLeft: u32 = 0;
  for (let color: u32 = 0; color < colorCount; color++) {
    if (inBorder(flood, color) + beyondBorder(flood, color) === 0) continue;
    if (clearable < 0 && beyondBorder(flood, color) === 0) clearable = color;
    else colorsLeft++;
  }
  const regionWeight = AREA_WEIGHT / sqrt(regionsAtRenewal);
  for (let color: u32 = 0; color < colorCount; color++) {
    // A colour that can leave the board must be played some time, and it is never worse to do so at once.
    if (inBorder(flood, color) === 0 || (clearable >= 0 && <i32>color !== clearable)) continue;
    const left = regionsLeft(flood) - inBorder(flood, color);
    const distance = distanceAfter(flood, color);
    store<f32>(to, distance + <f32>colorsLeft + regionWeight * <f32>left, SCORE);
    // Floods at one distance differ little, so only the best is kept. At no distance, their sizes tell them apart.
    store<u32>(to, distance > 0 ? reinterpret<u32>(distance) : left, KEY);
    store<u32>(to, (index << COLOR_BITS) | color, STEP);
    to += CANDIDATE_BYTES;
  }
  return to;
}

function writeMoves(): void {
  const colors = take(depth);
  for (let layer = depth, index: u32 = 0; layer > 0; layer--) {
    const step = load<u32>(stepsAt(layer - 1) + 4 * index);
    store<u8>(colors + layer - 1, step & COLOR_MASK);
    index = step >> COLOR_BITS;
  }
  beginSolution();
  for (let layer: u32 = 0; layer < depth; layer++) addMove(load<u8>(colors + layer));
}
