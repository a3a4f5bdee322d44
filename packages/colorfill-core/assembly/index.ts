// What the host calls. It writes the grid, and calls `resetMemory` and `setBoard`. Then it runs one of two searches:
// - the exact one, by `beginExact`, and `advanceExact` until that returns true;
// - the landmark beam, by `prepareBeam`, and for each width `beginBeam`, and `advanceBeam` until that returns true.
import { beginBeamSearch, continueBeamSearch, floodCount } from "./beam/search";
import { colorCount } from "./board";
import { buildGraph, graphDepth, regionCount } from "./regions/graph";
import { prepareReach } from "./regions/reach";
import { resetCounts, work } from "./report";
import { beginSearch, continueSearch, dives, storedStates } from "./search/schedule";
import { setTop, top } from "./support/memory";

export { COLORS, MARKS, setBoard } from "./board";
export { expanded, generated, MOVES, moveCount, work } from "./report";
export { dives, lowerBound } from "./search/schedule";
export { isFull, resetMemory } from "./support/memory";

/** About a tenth of a millisecond: enough that the host's share of the time is small. */
const STRETCH = 40000;
/** A dive evaluates each colour at each depth by sweeping the regions. This is the measured work for each of those. */
const DIVE_WORK = 7.5;

/** The states that are held now, and the most that the exact search has held at once. */
export let stored = 0;
export let peakStored = 0;

/** Where the memory of the beam's searches begins. */
let beamMemory: usize = 0;

/** Starts to look for a solution of at most `mostMoves`. A plain game has one mode and no jokers. */
export function beginExact(isPlain: bool, mostMoves: i32): void {
  resetCounts();
  stored = peakStored = 0;
  beginSearch(isPlain, mostMoves);
}

/** Works for a stretch, or until a dive ends. Returns true once no shorter solution is left to find. */
export function advanceExact(): bool {
  resetCounts();
  let isOver = false;
  for (const divesBefore = dives; !isOver && work < STRETCH && dives === divesBefore; ) {
    isOver = continueSearch();
    stored = storedStates();
    peakStored = max(peakStored, stored);
  }
  return isOver;
}

/** Returns an estimate of the work that the exact search's first dive would take on this board. */
export function prepareBeam(): f64 {
  buildGraph();
  prepareReach();
  beamMemory = top;
  return DIVE_WORK * regionCount * graphDepth() * colorCount;
}

export function beginBeam(width: i32, landmarks: i32): void {
  resetCounts();
  stored = 0;
  setTop(beamMemory);
  beginBeamSearch(width, landmarks);
}

/** Works for a stretch. Returns true once the moves are written. They leave out a last move for stranded cells. */
export function advanceBeam(): bool {
  resetCounts();
  let isOver = false;
  while (!isOver && work < STRETCH) isOver = continueBeamSearch();
  stored = floodCount;
  return isOver;
}
