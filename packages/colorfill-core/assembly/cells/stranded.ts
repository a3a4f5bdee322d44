// Cells that no flood can hold change only when a joker beside them fires.

import { hasBit } from "../support/bits";
import { addWork } from "../support/work";
import { colorAt, isCell, jokersOffset, sideOf, strandedList, strandedListEnd } from "./grid";

/** Whether two stranded cells differ and have no joker left beside them. Then the game cannot be won. */
export function isSpoilt(state: usize): bool {
  let settled: i32 = -1;
  addWork(strandedListEnd - strandedList);
  for (let next = strandedList; next < strandedListEnd; next += 4) {
    const place = load<u32>(next);
    if (isBesideJoker(state, place)) continue;
    const color = <i32>colorAt(state, place);
    if (settled >= 0 && color !== settled) return true;
    settled = color;
  }
  return false;
}

function isBesideJoker(state: usize, place: u32): bool {
  for (let side: u32 = 0; side < 4; side++) {
    const beside = sideOf(place, side);
    if (isCell(beside) && hasBit(state + jokersOffset, beside)) return true;
  }
  return false;
}
