// With jokers or toggling, cells outside the flood change colour, so a state holds the whole board.
// Sets have a bit for each place: the cells in reading order, with a gap after each line that no step can cross.
//
// A state's body is its flood in each mode, its jokers, and a plane for each bit of a colour's number.
import { NO_CELL } from "../../src/frame";
import { BOTH, HAS_JOKER, IS_STRANDED, ORTHOGONAL } from "../../src/solver/kernel/layout";
import {
  allColors,
  COLORS,
  colorBit,
  colorCount,
  gridPlace,
  height,
  MARKS,
  modes,
  start,
  width,
} from "../board";
import { HEADER, setLayout } from "../state";
import { take, takeZeroed } from "../support/arena";
import { addBit, bytesForBits, copyVectors, countBits, hasBit } from "../support/bits";

export let pitch: u32 = 0;
export let placeCount: u32 = 0;
export let startPlace: u32 = 0;
export let setBytes: usize = 0;
export let planeCount: u32 = 0;
export let jokersOffset: usize = 0;
export let planesOffset: usize = 0;

/** The places that are cells. */
export let cellSet: usize = 0;
/** The cells that a flood could hold. The others are stranded. */
export let reachSet: usize = 0;
/** The cells that no joker can paint. Only the flood changes them. */
export let safeSet: usize = 0;
/** The places of the jokers at the start, as 32-bit numbers. */
export let jokerList: usize = 0;
export let jokerListEnd: usize = 0;
/** Likewise the stranded cells that a joker could paint, and one that none can, which stands for all such. */
export let strandedList: usize = 0;
export let strandedListEnd: usize = 0;
/** The jokers and the planes at the start. */
export let firstBoard: usize = 0;

export function prepareGrid(): void {
  pitch = width + (modes === ORTHOGONAL ? 1 : 2);
  placeCount = height * pitch;
  setBytes = bytesForBits(placeCount);
  planeCount = 32 - clz(colorCount - 1);
  jokersOffset = HEADER + popcnt(modes) * setBytes;
  planesOffset = jokersOffset + setBytes;
  const bytes = planesOffset + planeCount * setBytes;
  // With side moves alone, what a joker paints joins the flood. So no cell outside it ever changes, and a larger
  // flood stays larger if it copies a smaller one's moves. It cannot copy its own colour, but it can pass: the
  // jokers that this colour would fire have another, so in the larger flood they have changed, and fired, already.
  const isMonotone = modes === ORTHOGONAL;
  setLayout(bytes, bytes, (isMonotone ? jokersOffset : bytes) - HEADER, isMonotone, 0);

  cellSet = takeZeroed(setBytes);
  reachSet = takeZeroed(setBytes);
  firstBoard = takeZeroed(bytes - jokersOffset);
  jokerList = jokerListEnd = take(4 * height * width);
  for (let row: u32 = 0; row < height; row++) {
    for (let column: u32 = 0; column < width; column++)
      readCell(gridPlace(row, column), row * pitch + column);
  }
  findSafeCells();
  listStranded();
}

function readCell(from: u32, place: u32): void {
  const color = load<u8>(COLORS + from);
  const marks = load<u8>(MARKS + from);
  if (color === NO_CELL) return;
  if (from === start) startPlace = place;
  addBit(cellSet, place);
  if (!(marks & IS_STRANDED)) addBit(reachSet, place);
  for (let plane: u32 = 0; plane < planeCount; plane++) {
    if ((<u32>color >> plane) & 1) addBit(firstBoard + (1 + plane) * setBytes, place);
  }
  if (!(marks & HAS_JOKER)) return;
  addBit(firstBoard, place);
  store<u32>(jokerListEnd, place);
  jokerListEnd += 4;
}

function findSafeCells(): void {
  safeSet = take(setBytes);
  copyVectors(safeSet, cellSet, setBytes);
  for (let joker = jokerList; joker < jokerListEnd; joker += 4) {
    for (let side: u32 = 0; side < 4; side++) {
      const place = sideOf(load<u32>(joker), side);
      if (isCell(place)) removeBit(safeSet, place);
    }
  }
}

function listStranded(): void {
  strandedList = strandedListEnd = take(4 * (countBits(cellSet, setBytes) - countBits(reachSet, setBytes)));
  let hasSafe = false;
  for (let place: u32 = 0; place < placeCount; place++) {
    if (!isCell(place) || hasBit(reachSet, place) || (hasSafe && hasBit(safeSet, place))) continue;
    hasSafe = hasSafe || hasBit(safeSet, place);
    store<u32>(strandedListEnd, place);
    strandedListEnd += 4;
  }
}

/** One of the four places beside this one. It may be no cell. */
export function sideOf(place: u32, side: u32): u32 {
  const distance = side & 1 ? pitch : 1;
  return side & 2 ? place + distance : place - distance;
}

export function isCell(place: u32): bool {
  return place < placeCount && hasBit(cellSet, place);
}

export function removeBit(set: usize, bit: u32): void {
  const word = set + ((bit >> 6) << 3);
  store<u64>(word, load<u64>(word) & ~((<u64>1) << bit));
}

export function floodOffset(mode: u32): usize {
  return modes === BOTH && mode !== ORTHOGONAL ? HEADER + setBytes : HEADER;
}

export function colorAt(state: usize, place: u32): u32 {
  assert(isCell(place));
  let color: u32 = 0;
  for (let plane: u32 = 0; plane < planeCount; plane++) {
    color |= u32(hasBit(state + planesOffset + plane * setBytes, place)) << plane;
  }
  return color;
}

/** The colours of the cells that are in `among` and not in `except`. */
export function colorsOf(state: usize, among: usize, except: usize): u64 {
  const planes = state + planesOffset;
  let unseen = allColors();
  for (let at = setBytes; at > 0 && unseen !== 0; ) {
    at -= 16;
    const cells = v128.andnot(v128.load(among + at), v128.load(except + at));
    if (!v128.any_true(cells)) continue;
    for (let untried = unseen; untried !== 0; untried &= untried - 1) {
      const color = <u32>ctz(untried);
      let matches = cells;
      for (let plane: u32 = 0; plane < planeCount; plane++) {
        const differs = v128.xor(v128.load(planes + plane * setBytes + at), planeBit(color, plane));
        matches = v128.andnot(matches, differs);
      }
      unseen ^= colorBit(color) * u64(v128.any_true(matches));
    }
  }
  return allColors() ^ unseen;
}

/** All ones if the colour's number has this plane's bit, and else all zeros. */
export function planeBit(color: u32, plane: u32): v128 {
  return i32x4.splat(-((color >> plane) & 1));
}
