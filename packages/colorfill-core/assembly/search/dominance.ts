// Drops each state whose key lies inside that of a state before it.
//
// The kept keys are indexed on their side, in blocks of 128: a row says which of them hold one member, so the
// AND of a few rows says which hold them all. A summary says the same of the unions of 128 blocks.
import { addWork } from "../report";
import { isMonotone, keyLength, State } from "../state";
import { ALL, isSubset, lowestMember, NONE, wordsOf } from "../support/bits";
import { setTop, Table, takeTable, takeZeroed, top, unset, Vectors } from "../support/memory";
import { LANES, setsToRows } from "../support/transpose";
import { sortedState } from "./order";

const BATCH = takeTable<State>(LANES);

export let kept = unset<Table<State>>();
export let keptCount = 0;

let blockLength = 0;
let batchRows = unset<Vectors>();
let summaries = unset<Vectors>();
let blocks = unset<Vectors>();
/** The members that all keys so far share, and those that all of this batch do. Neither kind tells keys apart. */
let sharedByAll = unset<Vectors>();
let sharedByBatch = unset<Vectors>();
/** The rows of the members of the key in hand, as offsets in bytes: the farthest first, since those are the rarest. */
let wanted = unset<Table<i32>>();

export function beginFilter(count: i32): void {
  blockLength = keyLength * 128;
  keptCount = 0;
  kept = takeTable<State>(count + LANES);
  sharedByAll = takeTable<v128>(keyLength);
  sharedByAll.fill(ALL, keyLength);
  sharedByBatch = takeTable<v128>(keyLength);
  wanted = takeTable<i32>(blockLength + 8);
  batchRows = takeTable<v128>(blockLength);
  if (count > LANES) summaries = takeZeroed<v128>((count / (LANES * LANES) + 1) * blockLength);
  blocks = changetype<Vectors>(top);
}

/** Filters `count` sorted states from `first` on, at most 128, and stops once `width` are kept. */
export function filterBatch(first: i32, count: i32, width: i32, isLast: bool): void {
  for (let lane = 0; lane < count; lane++) BATCH[lane] = sortedState(first + lane);
  if (!isMonotone) {
    dropRepeats(count, width);
    return;
  }
  setsToRows(BATCH, count, 0, keyLength, batchRows);
  findShared(count);
  const indexed = keptCount;
  let earlier = NONE;
  for (let lane = 0; lane < count && keptCount < width; lane++) {
    const key = BATCH[lane].body;
    if (isInLastKept(key) || isInBatch(key, earlier) || (indexed > 0 && isInIndex(key, indexed))) continue;
    kept[keptCount++] = BATCH[lane];
    const bit = (<u64>1) << lane;
    earlier = v128.or(earlier, lane < 64 ? i64x2(bit, 0) : i64x2(0, bit));
  }
  if (!isLast && keptCount < width && keptCount > indexed) extendIndex(indexed);
  addWork(320 * keyLength + 20 * count);
}

function dropRepeats(count: i32, width: i32): void {
  for (let lane = 0; lane < count && keptCount < width; lane++) {
    const key = BATCH[lane].body;
    if (!isInLastKept(key) || !isSubset(kept[keptCount - 1].body, key, keyLength))
      kept[keptCount++] = BATCH[lane];
  }
}

function findShared(count: i32): void {
  for (let at = 0; at < keyLength; at++) {
    let shared = ALL;
    for (let lane = 0; lane < count; lane++) shared = v128.and(shared, BATCH[lane].body[at]);
    sharedByBatch[at] = shared;
    sharedByAll[at] = v128.and(sharedByAll[at], shared);
  }
}

function isInLastKept(key: Vectors): bool {
  return keptCount > 0 && isSubset(key, kept[keptCount - 1].body, keyLength);
}

function isInBatch(key: Vectors, holders: v128): bool {
  for (let word = 2 * keyLength - 1; word >= 0; word--) {
    const rows = batchRows.from(64 * word);
    for (let bits = wordsOf(key)[word] & ~wordsOf(sharedByBatch)[word]; bits !== 0; bits &= bits - 1) {
      holders = v128.and(holders, rows[<i32>ctz(bits)]);
    }
    if (!v128.any_true(holders)) return false;
  }
  return true;
}

function isInIndex(key: Vectors, indexed: i32): bool {
  const count = listWanted(key);
  if (count === 0) return true;
  const length = blockLength;
  const list = wanted;
  const end = list.from(count);
  let tried = 0;
  // The latest blocks hold the most similar keys.
  for (let group = (indexed - 1) / (LANES * LANES); group >= 0; group--) {
    const likely = inline.always(holdersOf(summaries.from(group * length), list, end));
    for (let half = 1; half >= 0; half--) {
      const first = blocks.from((group * LANES + half * 64) * length);
      let untried: u64 = half ? i64x2.extract_lane(likely, 1) : i64x2.extract_lane(likely, 0);
      for (; untried !== 0; tried++) {
        const block = 63 - <i32>clz(untried);
        untried ^= (<u64>1) << block;
        if (v128.any_true(inline.always(holdersOf(first.from(block * length), list, end)))) return true;
      }
    }
  }
  addWork(40 + 8 * tried);
  return false;
}

/** Returns the length of the list, which is padded so that it can be read eight at a time. */
function listWanted(key: Vectors): i32 {
  const list = wanted;
  let count = 0;
  for (let word = 2 * keyLength - 1; word >= 0; word--) {
    let bits = wordsOf(key)[word] & ~wordsOf(sharedByAll)[word];
    count += <i32>popcnt(bits);
    // Taking the lowest bit is the cheaper way round, so each word's part is written backwards.
    for (let slot = count - 1; bits !== 0; bits &= bits - 1) list[slot--] = 16 * lowestMember(word, bits);
  }
  changetype<Vectors>(list.from(count)).fill(i32x4.splat(list[0]), 2);
  return count;
}

function holdersOf(rows: Vectors, list: Table<i32>, end: Table<i32>): v128 {
  let holders = ALL;
  do {
    const ofEight = v128.and(
      inline.always(holdersOfFour(rows, list)),
      inline.always(holdersOfFour(rows, list.from(4))),
    );
    holders = v128.and(holders, ofEight);
    list = list.from(8);
  } while (changetype<usize>(list) < changetype<usize>(end) && v128.any_true(holders));
  return holders;
}

function holdersOfFour(rows: Vectors, four: Table<i32>): v128 {
  return v128.and(
    v128.and(rowAt(rows, four[0]), rowAt(rows, four[1])),
    v128.and(rowAt(rows, four[2]), rowAt(rows, four[3])),
  );
}

function rowAt(rows: Vectors, offset: i32): v128 {
  return changetype<Vectors>(changetype<usize>(rows) + offset)[0];
}

/** Writes the blocks that have gained states since `indexed` were kept. */
function extendIndex(indexed: i32): void {
  for (let block = indexed / LANES; block * LANES < keptCount; block++) {
    if (block * LANES >= indexed) setTop(<u64>top + 16 * blockLength);
    const rows = blocks.from(block * blockLength);
    setsToRows(kept.from(block * LANES), min(keptCount - block * LANES, LANES), 0, keyLength, rows);
    const summary = wordsOf(summaries.from((block / LANES) * blockLength)).from((block % LANES) >> 6);
    for (let row = 0; row < blockLength; row++) summary[2 * row] |= u64(v128.any_true(rows[row])) << block;
    addWork(480 * keyLength);
  }
}
