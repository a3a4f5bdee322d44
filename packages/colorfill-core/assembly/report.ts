// What the host reads after each call.
import { takeTable } from "./support/memory";

/** In one mode each move takes a cell or spends a joker. With both, no solution is longer than the host's own. */
export const MOVES = takeTable<u8>(3 * 256 * 256);
/** The length of the best solution so far, which is in `MOVES`, or -1 until there is one. */
export let moveCount = -1;

/** The call's work, in units of a few processor cycles. Budgets count it, not time, so that they repeat exactly. */
export let work: f64 = 0;
export let expanded = 0;
export let generated = 0;

export function setMoveCount(count: i32): void {
  moveCount = count;
}

export function addMove(move: i32): void {
  MOVES[moveCount++] = <u8>move;
}

export function resetCounts(): void {
  work = expanded = generated = 0;
}

export function addWork(units: i32): void {
  work += units;
}

export function addStates(expandedStates: i32, generatedStates: i32): void {
  expanded += expandedStates;
  generated += generatedStates;
}
