// With jokers or toggling, cells outside the flood change colour, so a state holds the whole board.
// Sets have a bit for each place: the cells in reading order, with a gap after each line that no step can cross.
//
// A state's body is its flood in each mode, its jokers, and a plane for each bit of a colour's number.
import { NO_CELL } from "../../src/frame";
import { BOTH, HAS_JOKER, IS_BESIDE_JOKER, IS_STRANDED, ORTHOGONAL } from "../../src/solver/kernel/layout";
import * as board from "../board";
import { State, setLayout } from "../state";
import { addBit, hasBit, lengthFor } from "../support/bits";
import { Table, takeTable, takeZeroed, unset, Vectors } from "../support/memory";

export let pitch = 0;
export let placeCount = 0;
export let startPlace = 0;
export let setLength = 0;
export let planeCount = 0;
export let jokersOffset = 0;

/** The places that are cells. */
export let cellSet = unset<Vectors>();
/** The cells that a flood could hold. The others are stranded. */
export let reachSet = unset<Vectors>();
/** The cells that no joker can paint. Only the flood changes them. */
export let safeSet = unset<Vectors>();
/** The places of the jokers at the start. */
export let jokerList = unset<Table<i32>>();
export let jokerCount = 0;
/** The stranded cells that a joker could paint, and one that none can, which stands for all such. */
export let strandedList = unset<Table<i32>>();
export let strandedCount = 0;
/** The state at the start, before its floods are found. */
export let root = unset<State>();

export function prepareGrid(): void {
  pitch = board.width + (board.modes === ORTHOGONAL ? 1 : 2);
  placeCount = board.height * pitch;
  setLength = lengthFor(placeCount);
  planeCount = 32 - clz(board.colorCount - 1);
  jokersOffset = popcnt(board.modes) * setLength;
  const length = jokersOffset + (1 + planeCount) * setLength;
  // With side moves alone, what a joker paints joins the flood. So no cell outside it ever changes, and a larger
  // flood stays larger if it copies a smaller one's moves. It cannot copy its own colour, but it can pass: the
  // jokers that this colour would fire have another, so in the larger flood they have changed, and fired, already.
  const isMonotone = board.modes === ORTHOGONAL;
  setLayout(length, length, isMonotone ? setLength : length, isMonotone, 0);
  root = changetype<State>(takeZeroed<v128>(1 + length));
  cellSet = takeZeroed<v128>(setLength);
  reachSet = takeZeroed<v128>(setLength);
  safeSet = takeZeroed<v128>(setLength);
  jokerList = takeTable<i32>(placeCount);
  strandedList = takeTable<i32>(placeCount);
  readCells();
}

function readCells(): void {
  jokerCount = strandedCount = 0;
  let hasSafeStranded = false;
  for (let place = 0; place < placeCount; place++) {
    // The gap after a line lies in the grid's frame.
    const from = board.gridPlace(place / pitch, place % pitch);
    const color: i32 = board.COLORS[from];
    const marks = board.MARKS[from];
    if (color === NO_CELL) continue;
    if (from === board.start) startPlace = place;
    addBit(cellSet, place);
    for (let plane = 0; plane < planeCount; plane++)
      if ((color >> plane) & 1) addBit(planeOf(root, plane), place);
    if (marks & HAS_JOKER) {
      addBit(jokersOf(root), place);
      jokerList[jokerCount++] = place;
    }
    const isSafe = !(marks & IS_BESIDE_JOKER);
    if (isSafe) addBit(safeSet, place);
    if (!(marks & IS_STRANDED)) {
      addBit(reachSet, place);
    } else if (!isSafe || !hasSafeStranded) {
      strandedList[strandedCount++] = place;
      if (isSafe) hasSafeStranded = true;
    }
  }
}

/** One of the four places beside this one. It may be no cell. */
export function sideOf(place: i32, side: i32): i32 {
  const distance = side & 1 ? pitch : 1;
  return side & 2 ? place + distance : place - distance;
}

export function isCell(place: i32): bool {
  return place >= 0 && place < placeCount && hasBit(cellSet, place);
}

export function floodOffset(mode: i32): i32 {
  return board.modes === BOTH && mode !== ORTHOGONAL ? setLength : 0;
}

export function floodOf(state: State, mode: i32): Vectors {
  return state.body.from(floodOffset(mode));
}

export function jokersOf(state: State): Vectors {
  return state.body.from(jokersOffset);
}

export function planeOf(state: State, plane: i32): Vectors {
  return jokersOf(state).from((1 + plane) * setLength);
}

export function colorAt(state: State, place: i32): i32 {
  assert(isCell(place));
  let color = 0;
  for (let plane = 0; plane < planeCount; plane++)
    color |= i32(hasBit(planeOf(state, plane), place)) << plane;
  return color;
}

/** The colours of the cells that are in `among` and not in `except`. */
export function colorsOf(state: State, among: Vectors, except: Vectors): u64 {
  const length = setLength;
  let unseen = board.allColors();
  for (let at = length - 1; at >= 0 && unseen !== 0; at--) {
    const cells = v128.andnot(among[at], except[at]);
    if (!v128.any_true(cells)) continue;
    const planes = planeOf(state, 0).from(at);
    for (let untried = unseen; untried !== 0; untried &= untried - 1) {
      const color = <i32>ctz(untried);
      let matches = cells;
      for (let plane = 0; plane < planeCount; plane++) {
        matches = v128.andnot(matches, v128.xor(planes[plane * length], planeBit(color, plane)));
      }
      unseen ^= u64(v128.any_true(matches)) << color;
    }
  }
  return board.allColors() ^ unseen;
}

/** All ones if the colour's number has this plane's bit, and else all zeros. */
export function planeBit(color: i32, plane: i32): v128 {
  return i32x4.splat(-((color >> plane) & 1));
}
