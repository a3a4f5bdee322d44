// A merge sort that can pause. An entry is a 64-bit key and a state's address, and the highest key comes first.
import { take } from "../support/arena";
import { addWork } from "../support/work";

const ENTRY_BYTES: usize = 16;
const BYTES_AT_A_TIME: usize = 4096 * ENTRY_BYTES;

/** Where the entries are: to be filled before the sort, and in order after it. */
export let entries: usize = 0;
let spare: usize = 0;
let totalBytes: usize = 0;
let runBytes: usize = 0;
let cursor: usize = 0;

export function beginSort(count: u32): void {
  entries = take(<u64>count * ENTRY_BYTES);
  spare = take(<u64>count * ENTRY_BYTES);
  totalBytes = count * ENTRY_BYTES;
  runBytes = ENTRY_BYTES;
  cursor = 0;
}

export function setEntry(index: u32, key: u64, state: usize): void {
  assert(index * ENTRY_BYTES < totalBytes);
  store<u64>(entries + index * ENTRY_BYTES, key);
  store<u32>(entries + index * ENTRY_BYTES, state, 8);
}

export function stateAt(index: u32): usize {
  assert(index * ENTRY_BYTES < totalBytes);
  return load<u32>(entries + index * ENTRY_BYTES, 8);
}

/** Sorts for a while, and returns whether it is done. */
export function continueSort(): bool {
  let merged: usize = 0;
  while (runBytes < totalBytes && merged < BYTES_AT_A_TIME) {
    const middle = min(cursor + runBytes, totalBytes);
    const end = min(middle + runBytes, totalBytes);
    if (end - middle === runBytes) mergeEqualRuns(entries + cursor, spare + cursor, runBytes);
    else merge(entries + cursor, entries + middle, entries + end, spare + cursor);
    merged += end - cursor;
    cursor = end;
    if (cursor < totalBytes) continue;
    const sorted = spare;
    spare = entries;
    entries = sorted;
    runBytes *= 2;
    cursor = 0;
  }
  addWork(merged / 8);
  return runBytes >= totalBytes;
}

/** Merges from both ends at once: the two chains of comparisons overlap, and neither can overrun a run. */
function mergeEqualRuns(from: usize, to: usize, bytes: usize): void {
  let left = from;
  let right = from + bytes;
  let leftLast = right - ENTRY_BYTES;
  let rightLast = leftLast + bytes;
  for (let last = to + 2 * bytes - ENTRY_BYTES; to < last; to += ENTRY_BYTES, last -= ENTRY_BYTES) {
    const takesRight = isBefore(right, left);
    v128.store(to, v128.load(left ^ ((left ^ right) & takesRight)));
    right += ENTRY_BYTES & takesRight;
    left += ENTRY_BYTES & ~takesRight;
    const takesLeft = isBefore(rightLast, leftLast);
    v128.store(last, v128.load(rightLast ^ ((leftLast ^ rightLast) & takesLeft)));
    leftLast -= ENTRY_BYTES & takesLeft;
    rightLast -= ENTRY_BYTES & ~takesLeft;
  }
}

/** All ones or all zeros, to choose without a branch: which side is next cannot be predicted. */
function isBefore(a: usize, b: usize): usize {
  return -usize(load<u64>(a) > load<u64>(b));
}

function merge(left: usize, middle: usize, end: usize, to: usize): void {
  let right = middle;
  for (; left < middle && right < end; to += ENTRY_BYTES) {
    const takesRight = isBefore(right, left);
    v128.store(to, v128.load(left ^ ((left ^ right) & takesRight)));
    right += ENTRY_BYTES & takesRight;
    left += ENTRY_BYTES & ~takesRight;
  }
  for (; left < middle; left += ENTRY_BYTES, to += ENTRY_BYTES) v128.store(to, v128.load(left));
  for (; right < end; right += ENTRY_BYTES, to += ENTRY_BYTES) v128.store(to, v128.load(right));
}
