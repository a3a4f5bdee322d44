// What the host calls. It writes the grid, calls `begin`, and then `advance` until that returns true.
// After each call, also one that trapped at the memory limit, `report` writes where the search stands.
import { Report } from "../src/solver/kernel/layout";
import { COLORS, MARKS, setBoard } from "./board";
import { prepareModel } from "./model";
import { expanded, generated } from "./search/layer";
import {
  beginSearch,
  continueSearch,
  dives,
  lowerBound,
  peakStored,
  resetSchedule,
  storedStates,
} from "./search/schedule";
import { forgetSolution, MOVES, moveCount } from "./solution";
import { endTables, isFull, resetArena } from "./support/arena";
import { resetWork, work } from "./support/work";

/** About a tenth of a millisecond: enough that the host's share of the time is small. */
const STRETCH: u64 = 40000;
const REPORT: usize = memory.data(8 * Report.Length, 8);

export function colorsAddress(): usize {
  return COLORS;
}

export function marksAddress(): usize {
  return MARKS;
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
  endTables();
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

/** Returns the address of the report. */
export function report(): usize {
  write(Report.Expanded, <f64>expanded);
  write(Report.Generated, <f64>generated);
  write(Report.Stored, storedStates());
  write(Report.PeakStored, peakStored);
  write(Report.LowerBound, lowerBound);
  write(Report.MoveCount, moveCount);
  write(Report.Work, <f64>work);
  write(Report.Dives, dives);
  write(Report.IsFull, f64(isFull));
  return REPORT;
}

function write(field: Report, value: f64): void {
  store<f64>(REPORT + 8 * field, value);
}
