// The search sees one game through these functions. Behind them is the fastest model that is exact for it.
import * as cellBound from "./cells/bound";
import * as cellMoves from "./cells/moves";
import * as regionBound from "./regions/bound";
import * as regionMoves from "./regions/moves";
import { addMove, setMoveCount } from "./report";
import { State } from "./state";
import { Table } from "./support/memory";

let usesRegions = false;

export function prepareModel(isPlain: bool): void {
  usesRegions = isPlain;
  if (usesRegions) {
    regionMoves.prepareMoves();
    regionBound.prepareBound();
  } else {
    cellMoves.prepareMoves();
    cellBound.prepareBound();
  }
}

export function writeRoot(state: State): void {
  if (usesRegions) regionMoves.writeRoot(state);
  else cellMoves.writeRoot(state);
}

/**
 * Writes a state's children from `to` on, and returns their number. `isExact` allows prunings that rely on the whole
 * layer being searched.
 */
export function expand(state: State, to: State, budget: i32, isExact: bool): i32 {
  return usesRegions ? regionMoves.expand(state, to, isExact) : cellMoves.expand(state, to, budget);
}

/**
 * Sets the bounds and scores of up to 128 candidates. It gives up on one whose bound passes `budget`.
 * Unless `isExact`, the scores decide what is kept, and are worth more work.
 */
export function evaluate(batch: Table<State>, count: i32, budget: i32, isExact: bool): void {
  if (usesRegions) regionBound.evaluate(batch, count, budget, isExact);
  else cellBound.evaluate(batch, count, budget);
}

/** Finishes the key of a candidate that has passed the bound. */
export function finishKey(candidate: State): void {
  if (usesRegions) regionMoves.finishKey(candidate);
}

/** Finishes the copy of a candidate that is kept, while its parent is still there. */
export function finishState(state: State): void {
  if (usesRegions) regionMoves.finishState(state);
}

export function writeSolution(steps: Table<i32>, count: i32): void {
  setMoveCount(0);
  if (usesRegions) regionMoves.writeSolution(steps, count);
  else for (let step = 0; step < count; step++) addMove(steps[step]);
}
