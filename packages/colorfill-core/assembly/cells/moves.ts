// The moves of the full game. A child gets only the seeds of its floods; the bound grows them, 128 at a time.
import { BOTH, KNIGHT, KNIGHT_MOVE, ORTHOGONAL } from "../../src/solver/kernel/layout";
import { allColors, colorBit, modes } from "../board";
import { setOrigin, stateBytes } from "../state";
import { take, takeZeroed } from "../support/arena";
import { addBit, copyVectors, hasBit } from "../support/bits";
import { addWork } from "../support/work";
import {
  cellSet,
  colorAt,
  colorsOf,
  firstBoard,
  floodOffset,
  isCell,
  jokersOffset,
  placeCount,
  planeBit,
  planeCount,
  planesOffset,
  removeBit,
  safeSet,
  setBytes,
  sideOf,
  startPlace,
} from "./grid";

let noCells: usize = 0;
let changed: usize = 0;
let firing: usize = 0;

export function prepareMoves(): void {
  noCells = takeZeroed(setBytes);
  changed = take(setBytes);
  firing = take(4 * placeCount);
}

export function colorsOnBoard(state: usize): u64 {
  return colorsOf(state, cellSet, noCells);
}

export function writeRoot(state: usize): void {
  memory.fill(state, 0, jokersOffset);
  copyVectors(state + jokersOffset, firstBoard, stateBytes - jokersOffset);
}

/** Writes the children that might win in `budget` more moves from `to` on, and returns their end. */
export function expand(state: usize, to: usize, budget: u32): usize {
  // Colours that are nowhere on the board are alike but for their names, so one stands for them all.
  const present = colorsOnBoard(state);
  const absent = allColors() ^ present;
  const colors = (present | (absent & -absent)) ^ colorBit(colorAt(state, startPlace));
  for (let mode: u32 = ORTHOGONAL; mode <= <u32>KNIGHT; mode++) {
    if (!(modes & mode)) continue;
    // A safe cell outside the flood keeps its colour until the start has it too, so that colour must be played.
    const needed = colorsOf(state, safeSet, state + floodOffset(mode));
    for (let untried = colors; untried !== 0; untried &= untried - 1) {
      const color = <u32>ctz(untried);
      if (<u32>popcnt(needed & ~colorBit(color)) > budget) continue;
      play(state, to, color, mode);
      to += stateBytes;
    }
  }
  addWork(40);
  return to;
}

function play(parent: usize, child: usize, color: u32, mode: u32): void {
  assert(color !== colorAt(parent, startPlace));
  copyVectors(child, parent, stateBytes);
  setOrigin(child, parent, mode === KNIGHT ? color + KNIGHT_MOVE : color);
  copyVectors(changed, parent + floodOffset(mode), setBytes);
  fireJokers(child, color);
  for (let plane: u32 = 0; plane < planeCount; plane++) {
    const bits = child + planesOffset + plane * setBytes;
    for (let at: usize = 0; at < setBytes; at += 16) {
      v128.store(
        bits + at,
        v128.bitselect(planeBit(color, plane), v128.load(bits + at), v128.load(changed + at)),
      );
    }
  }
  // The flood that was painted stays whole, but the other mode's may have been cut anywhere.
  if (modes === BOTH) copyVectors(child + floodOffset(BOTH ^ mode), noCells, setBytes);
  addWork(10 + stateBytes / 16);
}

/** Adds what the jokers paint to `changed`. The child's colours are still those before the move. */
function fireJokers(child: usize, color: u32): void {
  const jokers = child + jokersOffset;
  let end = firing;
  for (let at: usize = 0; at < setBytes; at += 8) {
    for (let lit = load<u64>(jokers + at) & load<u64>(changed + at); lit !== 0; lit &= lit - 1, end += 4) {
      store<u32>(end, <u32>at * 8 + <u32>ctz(lit));
    }
  }
  for (let next = firing; next < end; next += 4) {
    const joker = load<u32>(next);
    removeBit(jokers, joker);
    for (let side: u32 = 0; side < 4; side++) {
      const place = sideOf(joker, side);
      if (!isCell(place) || hasBit(changed, place)) continue;
      addBit(changed, place);
      if (!hasBit(jokers, place) || colorAt(child, place) === color) continue;
      store<u32>(end, place);
      end += 4;
    }
  }
  addWork(2 * (end - firing));
}
