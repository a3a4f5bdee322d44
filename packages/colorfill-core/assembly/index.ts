// What the host calls. It writes the cells, calls `begin`, and then `advance` until that returns true.
// After each call, also one that trapped at the memory limit, `report` writes where the search stands.
import { CELLS, setBoard } from "./board";
import { prepareModel } from "./model";
import { expanded, generated } from "./search/layer";
import {
  beginSearch,
  continueSearch,
  dives,
  lowerBound,
  resetSchedule,
  storedStates,
} from "./search/schedule";
import { forgetSolution, MOVES, moveCount } from "./solution";
import { isFull, resetArena } from "./support/arena";
import { resetWork, work } from "./support/work";

/** About a tenth of a millisecond: enough that the host's share of the time is small. */
const STRETCH: u64 = 40000;
const REPORT: usize = memory.data(64, 8);

export function cellsAddress(): usize {
  return CELLS;
}

export function movesAddress(): usize {
  return MOVES;
}

export function begin(
  height: u32,
  width: u32,
  colors: u32,
  start: u32,
  modes: u32,
  hasJokers: bool,
  mostMoves: i32,
  memoryBytes: f64,
): void {
  resetArena(<u64>memoryBytes);
  resetWork();
  resetSchedule();
  forgetSolution();
  setBoard(height, width, colors, start, modes);
  prepareModel(hasJokers);
  beginSearch(mostMoves);
}

/** Works for a stretch, or until a dive ends. Returns true once no shorter solution is left to find. */
export function advance(): bool {
  const end = work + STRETCH;
  const divesBefore = dives;
  while (!continueSearch()) {
    if (work >= end || dives > divesBefore) return false;
  }
  return true;
}

/** Returns the address of eight 64-bit floats. */
export function report(): usize {
  store<f64>(REPORT, <f64>expanded);
  store<f64>(REPORT, <f64>generated, 8);
  store<f64>(REPORT, storedStates(), 16);
  store<f64>(REPORT, lowerBound, 24);
  store<f64>(REPORT, moveCount, 32);
  store<f64>(REPORT, <f64>work, 40);
  store<f64>(REPORT, dives, 48);
  store<f64>(REPORT, f64(isFull), 56);
  return REPORT;
}
