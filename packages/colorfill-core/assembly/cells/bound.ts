// The bound for the full game. Wave t holds every cell that could be in a flood after t moves, of any colours.
// A safe cell outside wave t must have its colour played after move t, and each colour needs a move of its own.
// So a win takes t moves, and one more for each colour with such a cell. That holds while the wave lacks
// a cell within reach, since a win floods them all. A safe cell that is stranded has the colour of the last move.
import { BOTH, KNIGHT, ORTHOGONAL } from "../../src/solver/kernel/layout";
import { modes } from "../board";
import { addWork } from "../report";
import { PRUNED, State } from "../state";
import { ALL, addSet, countLacking, hasBit, intersects, isSubset } from "../support/bits";
import { Table, takeTable, unset, Vectors } from "../support/memory";
import { LANES, rowsToSets, setsToRows } from "../support/transpose";
import * as grid from "./grid";
import { advance, grow, loadBoards, prepareWaves, takeRows } from "./waves";

/** Waves times places. On a large board the bound stops early, which only weakens it. */
const WAVE_EFFORT = 24000;
/** The lanes that a further wave may tell more about. */
const UNSETTLED = takeTable<i32>(LANES);

let wave = unset<Vectors>();
let flood = unset<Vectors>();
let sets = unset<Vectors>();

export function prepareBound(): void {
  prepareWaves();
  wave = takeRows();
  flood = takeRows();
  sets = takeTable<v128>(LANES * grid.setLength);
}

/** It also gives each candidate its floods. */
export function evaluate(batch: Table<State>, count: i32, budget: i32): void {
  loadBoards(batch, count);
  findFloods(batch, count, modes === KNIGHT ? KNIGHT : ORTHOGONAL, wave);
  if (modes === BOTH) {
    findFloods(batch, count, KNIGHT, flood);
    addSet(wave, flood, grid.placeCount);
  }
  let unsettled = 0;
  for (let lane = 0; lane < count; lane++) {
    const candidate = batch[lane];
    candidate.bound = isWon(candidate) ? 0 : isIdle(candidate) || isSpoilt(candidate) ? PRUNED : 1;
    candidate.score = 0;
    if (candidate.bound === 1) UNSETTLED[unsettled++] = lane;
  }
  for (let time = 0; time <= max(WAVE_EFFORT / grid.placeCount, 1) && unsettled > 0; time++) {
    if (time > 0) advance(wave);
    unsettled = weighWave(batch, unsettled, time, budget);
  }
}

function findFloods(batch: Table<State>, count: i32, mode: i32, rows: Vectors): void {
  setsToRows(batch, count, grid.floodOffset(mode), grid.setLength, rows);
  rows[grid.startPlace] = ALL;
  grow(rows, mode);
  rowsToSets(rows, grid.setLength, sets);
  for (let lane = 0; lane < count; lane++)
    grid.floodOf(batch[lane], mode).copy(sets.from(lane * grid.setLength), grid.setLength);
  addWork(960 * grid.setLength);
}

function isWon(state: State): bool {
  for (let plane = 0; plane < grid.planeCount; plane++) {
    const bits = grid.planeOf(state, plane);
    if (intersects(grid.cellSet, bits, grid.setLength) && !isSubset(grid.cellSet, bits, grid.setLength))
      return false;
  }
  return true;
}

/**
 * In one mode, a move that takes no cell and fires no joker changes only the flood's colour. Unless it wins,
 * the next move does as well without it. Leaving such moves out also makes every line of play finite.
 */
function isIdle(candidate: State): bool {
  return (
    modes !== BOTH &&
    candidate.link !== 0 &&
    isSubset(candidate.body, candidate.parent.body, grid.setLength) &&
    isSubset(grid.jokersOf(candidate.parent), grid.jokersOf(candidate), grid.setLength)
  );
}

/** Whether two stranded cells differ and have no joker left beside them. Then the game cannot be won. */
function isSpoilt(state: State): bool {
  addWork(4 * grid.strandedCount);
  for (let index = 0, settled = -1; index < grid.strandedCount; index++) {
    if (isBesideJoker(state, grid.strandedList[index])) continue;
    const color = grid.colorAt(state, grid.strandedList[index]);
    if (settled >= 0 && color !== settled) return true;
    settled = color;
  }
  return false;
}

function isBesideJoker(state: State, place: i32): bool {
  for (let side = 0; side < 4; side++) {
    const beside = grid.sideOf(place, side);
    if (grid.isCell(beside) && hasBit(grid.jokersOf(state), beside)) return true;
  }
  return false;
}

/** Raises the bounds by what wave `time` leaves out, and returns how many lanes are still unsettled. */
function weighWave(batch: Table<State>, unsettled: i32, time: i32, budget: i32): i32 {
  const length = grid.setLength;
  rowsToSets(wave, length, sets);
  let kept = 0;
  for (let index = 0; index < unsettled; index++) {
    const lane = UNSETTLED[index];
    const candidate = batch[lane];
    const inside = sets.from(lane * length);
    const outside = countLacking(inside, grid.reachSet, length);
    if (outside === 0) continue;
    const colors = <i32>popcnt(grid.colorsOf(candidate, grid.safeSet, inside));
    candidate.bound = max(candidate.bound, time + max(colors, 1));
    candidate.score += outside + 8 * colors;
    if (candidate.bound <= budget) UNSETTLED[kept++] = lane;
  }
  addWork(320 * length + unsettled * (16 + 4 * length));
  return kept;
}
