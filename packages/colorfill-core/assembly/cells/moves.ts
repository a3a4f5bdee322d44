// The moves of the full game. A child gets only the seeds of its floods; the bound grows them, 128 at a time.
import { BOTH, KNIGHT, KNIGHT_MOVE, ORTHOGONAL } from "../../src/solver/kernel/layout";
import { allColors, colorBit, modes } from "../board";
import { addWork } from "../report";
import { State, stateLength } from "../state";
import { addBit, hasBit, listShared, NONE, removeBit } from "../support/bits";
import { Table, takeTable, takeZeroed, unset, Vectors } from "../support/memory";
import * as grid from "./grid";

let noCells = unset<Vectors>();
let changed = unset<Vectors>();
let firing = unset<Table<i32>>();

export function prepareMoves(): void {
  grid.prepareGrid();
  noCells = takeZeroed<v128>(grid.setLength);
  changed = takeTable<v128>(grid.setLength);
  firing = takeTable<i32>(grid.jokerCount);
}

export function writeRoot(state: State): void {
  state.copy(grid.root, stateLength);
}

/** Only a move that might win in `budget` more gives a child. */
export function expand(state: State, to: State, budget: i32): i32 {
  // Colours that are nowhere on the board are alike but for their names, so one stands for them all.
  const present = grid.colorsOf(state, grid.cellSet, noCells);
  const absent = allColors() ^ present;
  const colors = (present | (absent & -absent)) ^ colorBit(grid.colorAt(state, grid.startPlace));
  let count = 0;
  for (let mode = ORTHOGONAL; mode <= KNIGHT; mode++) {
    if (!(modes & mode)) continue;
    // A safe cell outside the flood keeps its colour until the start has it too, so that colour must be played.
    const needed = grid.colorsOf(state, grid.safeSet, grid.floodOf(state, mode));
    for (let untried = colors; untried !== 0; untried &= untried - 1) {
      const color = <i32>ctz(untried);
      if (<i32>popcnt(needed & ~colorBit(color)) > budget) continue;
      play(state, to.plus(count++ * stateLength), color, mode);
    }
  }
  addWork(40);
  return count;
}

function play(parent: State, child: State, color: i32, mode: i32): void {
  const length = grid.setLength;
  child.copy(parent, stateLength);
  child.setOrigin(parent, mode === KNIGHT ? color + KNIGHT_MOVE : color);
  changed.copy(grid.floodOf(parent, mode), length);
  fireJokers(child, color);
  for (let plane = 0; plane < grid.planeCount; plane++) {
    const bits = grid.planeOf(child, plane);
    for (let at = 0; at < length; at++)
      bits[at] = v128.bitselect(grid.planeBit(color, plane), bits[at], changed[at]);
  }
  // The flood that was painted stays whole, but the other mode's may have been cut anywhere.
  if (modes === BOTH) grid.floodOf(child, BOTH ^ mode).fill(NONE, length);
  addWork(10 + stateLength);
}

/** Adds what the jokers paint to `changed`. The child's colours are still those before the move. */
function fireJokers(child: State, color: i32): void {
  const jokers = grid.jokersOf(child);
  let count = listShared(jokers, changed, grid.setLength, firing);
  for (let next = 0; next < count; next++) {
    removeBit(jokers, firing[next]);
    for (let side = 0; side < 4; side++) {
      const place = grid.sideOf(firing[next], side);
      if (!grid.isCell(place) || hasBit(changed, place)) continue;
      addBit(changed, place);
      if (hasBit(jokers, place) && grid.colorAt(child, place) !== color) firing[count++] = place;
    }
  }
  addWork(8 * count);
}
