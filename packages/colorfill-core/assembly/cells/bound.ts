// The bound for the full game. Wave t holds every cell that could be in a flood after t moves, of any colours.
// A safe cell outside wave t must have its colour played after move t, and each colour needs a move of its own.
// So a win takes t moves, and one more for each colour with such a cell. That holds while the wave lacks
// a cell within reach, since a win floods them all. A safe cell that is stranded has the colour of the last move.
import { BOTH, KNIGHT, ORTHOGONAL } from "../../src/solver/kernel/layout";
import { modes } from "../board";
import { boundOf, HEADER, linkOf, PRUNED, scoreOf, setEvaluation, stateBytes } from "../state";
import { take } from "../support/arena";
import { addSet, copyVectors, countLacking, isSubset } from "../support/bits";
import { fillTable, LANES, rowsToSets, setsToRows } from "../support/transpose";
import { addWork } from "../support/work";
import {
  colorsOf,
  floodOffset,
  jokersOffset,
  placeCount,
  reachSet,
  safeSet,
  setBytes,
  startPlace,
} from "./grid";
import { colorsOnBoard } from "./moves";
import { isSpoilt } from "./stranded";
import { advance, grow, loadBoards, prepareWaves, takeRows } from "./waves";

/** Waves times places. On a large board the bound stops early, which only weakens it. */
const WAVE_EFFORT: u32 = 24000;
const TABLE: usize = memory.data(512, 16);
/** The lanes that a further wave may tell more about. */
const UNSETTLED: usize = memory.data(512, 16);

let wave: usize = 0;
let flood: usize = 0;
let sets: usize = 0;
let lastWave: u32 = 0;

export function prepareBound(): void {
  prepareWaves();
  wave = takeRows();
  flood = takeRows();
  sets = take(LANES * setBytes);
  lastWave = max<u32>(WAVE_EFFORT / placeCount, 1);
}

/** Gives each of up to 128 candidates its floods, bound and score. It gives up on one that passes `budget`. */
export function evaluate(first: usize, count: u32, budget: u32): void {
  fillTable(TABLE, first, stateBytes, count);
  loadBoards(TABLE);
  findFloods(first, count, modes === KNIGHT ? KNIGHT : ORTHOGONAL, wave);
  if (modes === BOTH) {
    findFloods(first, count, KNIGHT, flood);
    addSet(wave, flood, 16 * placeCount);
  }
  let unsettled: u32 = 0;
  for (let lane: u32 = 0; lane < count; lane++) {
    const candidate = first + lane * stateBytes;
    const isWon = popcnt(colorsOnBoard(candidate)) === 1;
    setEvaluation(candidate, isWon ? 0 : isIdle(candidate) || isSpoilt(candidate) ? PRUNED : 1, 0);
    if (boundOf(candidate) === 1) store<u32>(UNSETTLED + 4 * unsettled++, lane);
  }
  for (let time: u32 = 0; time <= lastWave && unsettled > 0; time++) {
    if (time > 0) advance(wave);
    unsettled = weighWave(first, unsettled, time, budget);
  }
}

function findFloods(first: usize, count: u32, mode: u32, rows: usize): void {
  setsToRows(TABLE, floodOffset(mode), setBytes, rows);
  v128.store(rows + 16 * startPlace, i64x2.splat(-1));
  grow(rows, mode);
  rowsToSets(rows, setBytes, sets, setBytes);
  for (let lane: u32 = 0; lane < count; lane++) {
    copyVectors(first + lane * stateBytes + floodOffset(mode), sets + lane * setBytes, setBytes);
  }
  addWork(60 * setBytes);
}

/**
 * In one mode, a move that takes no cell and fires no joker changes only the flood's colour. Unless it wins,
 * the next move does as well without it. Leaving such moves out also makes every line of play finite.
 */
function isIdle(candidate: usize): bool {
  const parent = linkOf(candidate);
  return (
    modes !== BOTH &&
    parent !== 0 &&
    isSubset(candidate + HEADER, parent + HEADER, setBytes) &&
    isSubset(parent + jokersOffset, candidate + jokersOffset, setBytes)
  );
}

/** Raises the bounds by what wave `time` leaves out, and returns how many lanes are still unsettled. */
function weighWave(first: usize, unsettled: u32, time: u32, budget: u32): u32 {
  rowsToSets(wave, setBytes, sets, setBytes);
  let kept: u32 = 0;
  for (let index: u32 = 0; index < unsettled; index++) {
    const lane = load<u32>(UNSETTLED + 4 * index);
    const candidate = first + lane * stateBytes;
    const inside = sets + lane * setBytes;
    const outside = countLacking(inside, reachSet, setBytes);
    if (outside === 0) continue;
    const colors = <u32>popcnt(colorsOf(candidate, safeSet, inside));
    const bound = max(boundOf(candidate), time + max<u32>(colors, 1));
    setEvaluation(candidate, bound, scoreOf(candidate) + outside + 8 * colors);
    if (bound <= budget) store<u32>(UNSETTLED + 4 * kept++, lane);
  }
  addWork(20 * setBytes + unsettled * (16 + setBytes / 4));
  return kept;
}
