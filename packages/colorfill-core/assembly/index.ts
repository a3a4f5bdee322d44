// What the host calls. It writes the grid and calls `loadBoard`. Then it runs one of two searches:
// - the exact one, by `begin`, and `advance` until that returns true;
// - the landmark beam, by `prepareBeam`, and for each width `beginBeam`, and `advanceBeam` until that returns true.
// After each call, also one that trapped at the memory limit, `report` writes where the search stands.
import { Report } from "../src/solver/kernel/layout";
import { beginBeamSearch, continueBeamSearch, floodCount } from "./beam/search";
import { COLORS, colorCount, MARKS, setBoard } from "./board";
import { prepareModel } from "./model";
import { buildGraph, graphDepth, regionCount } from "./regions/graph";
import { prepareReach } from "./regions/reach";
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
import { endTables, isFull, releaseFrom, resetArena, top } from "./support/arena";
import { expanded, generated, resetWork, work } from "./support/work";

/** About a tenth of a millisecond: enough that the host's share of the time is small. */
const STRETCH: u64 = 40000;
const REPORT: usize = memory.data(8 * Report.Length, 8);
/** A dive evaluates each colour at each depth by sweeping the regions. This is the measured work for each of those. */
const DIVE_WORK: f64 = 7.5;

/** Where the memory of the beam's searches begins, or 0 in the exact search. */
let beamMemory: usize = 0;

export function colorsAddress(): usize {
  return COLORS;
}

export function marksAddress(): usize {
  return MARKS;
}

export function movesAddress(): usize {
  return MOVES;
}

export function loadBoard(
  height: u32,
  width: u32,
  colors: u32,
  start: u32,
  modes: u32,
  memoryBytes: f64,
): void {
  resetArena(<u64>memoryBytes);
  resetWork();
  resetSchedule();
  forgetSolution();
  setBoard(height, width, colors, start, modes);
  beamMemory = 0;
}

export function begin(hasJokers: bool, mostMoves: i32): void {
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

/** Returns an estimate of the work that the exact search's first dive would take on this board. */
export function prepareBeam(): f64 {
  buildGraph();
  prepareReach();
  endTables();
  beamMemory = top;
  return DIVE_WORK * regionCount * graphDepth() * colorCount;
}

export function beginBeam(width: u32, landmarks: u32): void {
  releaseFrom(beamMemory);
  beginBeamSearch(width, landmarks);
}

/** Works for a stretch. Returns true once the moves are written. They leave out a last move for stranded cells. */
export function advanceBeam(): bool {
  const end = work + STRETCH;
  while (!continueBeamSearch()) {
    if (work >= end) return false;
  }
  return true;
}

/** Returns the address of the report. */
export function report(): usize {
  write(Report.Expanded, <f64>expanded);
  write(Report.Generated, <f64>generated);
  write(Report.Stored, beamMemory ? floodCount : storedStates());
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
