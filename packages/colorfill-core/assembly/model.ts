// The search sees one game through these functions. Behind them is the fastest model that is exact for it.
import { BOTH } from "../src/solver/kernel/layout";
import { colorCount, modes } from "./board";
import * as cellBound from "./cells/bound";
import { prepareGrid } from "./cells/grid";
import * as cellMoves from "./cells/moves";
import * as regionBound from "./regions/bound";
import { buildGraph } from "./regions/graph";
import * as regionMoves from "./regions/moves";
import { addMove, beginSolution } from "./solution";

let usesRegions: bool = false;

export function prepareModel(hasJokers: bool): void {
  usesRegions = !hasJokers && modes !== BOTH;
  if (usesRegions) {
    buildGraph();
    regionMoves.prepareMoves();
    regionBound.prepareBound();
  } else {
    prepareGrid();
    cellMoves.prepareMoves();
    cellBound.prepareBound();
  }
}

export function mostChildren(): u32 {
  return colorCount * popcnt(modes);
}

export function writeRoot(state: usize): void {
  if (usesRegions) regionMoves.writeRoot(state);
  else cellMoves.writeRoot(state);
}

/** `isExact` allows prunings that rely on the whole layer being searched. */
export function expand(state: usize, to: usize, budget: u32, isExact: bool): usize {
  return usesRegions ? regionMoves.expand(state, to, isExact) : cellMoves.expand(state, to, budget);
}

/** Sets bounds and scores. Unless `isExact`, the scores decide what is kept, and are worth more work. */
export function evaluate(first: usize, count: u32, budget: u32, isExact: bool): void {
  if (usesRegions) regionBound.evaluate(first, count, budget, isExact);
  else cellBound.evaluate(first, count, budget);
}

/** Finishes the key of a candidate that has passed the bound. */
export function finishKey(candidate: usize): void {
  if (usesRegions) regionMoves.finishKey(candidate);
}

/** Finishes the copy of a candidate that is kept, while its parent is still there. */
export function finishState(state: usize): void {
  if (usesRegions) regionMoves.finishState(state);
}

export function writeSolution(steps: usize, count: u32): void {
  beginSolution();
  if (usesRegions) regionMoves.writeSolution(steps, count);
  else for (let step: u32 = 0; step < count; step++) addMove(load<u8>(steps + step));
}
