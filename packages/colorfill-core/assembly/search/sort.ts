// A stable merge sort that can pause. The highest key comes first.
import { addWork } from "../report";
import { Records, takeTable, unset, Vectors } from "../support/memory";

const ENTRIES_AT_A_TIME = 4096;

/** One vector. Only the key means anything to the sort. */
@unmanaged
class Entry {
  key: u64;
  value: u32;
  tag: u32;

  get vector(): v128 {
    return changetype<Vectors>(this)[0];
  }

  plus(count: i32): Entry {
    return changetype<Entry>(changetype<Vectors>(this).from(count));
  }
}

/** They are in order once the sort is done. */
export let entries = unset<Records<Entry>>();
export let entryCount = 0;

let spare = unset<Records<Entry>>();
let runLength = 0;
let cursor = 0;

export function beginSort(capacity: i32): void {
  entries = changetype<Records<Entry>>(takeTable<v128>(capacity));
  spare = changetype<Records<Entry>>(takeTable<v128>(capacity));
  entryCount = cursor = 0;
  runLength = 1;
}

export function addEntry(key: u64, value: u32, tag: u32): void {
  const entry = entries[entryCount++];
  entry.key = key;
  entry.value = value;
  entry.tag = tag;
}

/** Sorts for a while, and returns whether it is done. */
export function continueSort(): bool {
  let merged = 0;
  while (runLength < entryCount && merged < ENTRIES_AT_A_TIME) {
    const length = min(2 * runLength, entryCount - cursor);
    merge(entries[cursor], length, changetype<Vectors>(spare[cursor]));
    merged += length;
    cursor += length;
    if (cursor < entryCount) continue;
    const sorted = spare;
    spare = entries;
    entries = sorted;
    runLength *= 2;
    cursor = 0;
  }
  addWork(2 * merged);
  return runLength >= entryCount;
}

/** Merges two runs that lie side by side. Which is next cannot be predicted, so it is chosen without a branch. */
function merge(left: Entry, length: i32, to: Vectors): void {
  const middle = left.plus(min(runLength, length));
  const end = left.plus(length);
  let right = middle;
  if (length === 2 * runLength) {
    // Equal runs are merged from both ends at once: the two chains of comparisons overlap, and neither can overrun.
    let leftLast = middle.plus(-1);
    let rightLast = end.plus(-1);
    for (let at = 0; 2 * at < length; at++) {
      const takesRight = i32(right.key > left.key);
      to[at] = select(right, left, takesRight).vector;
      right = right.plus(takesRight);
      left = left.plus(takesRight ^ 1);
      const takesLeft = i32(rightLast.key > leftLast.key);
      to[length - 1 - at] = select(leftLast, rightLast, takesLeft).vector;
      leftLast = leftLast.plus(-takesLeft);
      rightLast = rightLast.plus(takesLeft - 1);
    }
    return;
  }
  for (let at = 0; at < length; at++) {
    const takesRight = left === middle ? 1 : right === end ? 0 : i32(right.key > left.key);
    to[at] = select(right, left, takesRight).vector;
    right = right.plus(takesRight);
    left = left.plus(takesRight ^ 1);
  }
}
