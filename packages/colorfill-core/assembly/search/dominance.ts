// Drops each state whose key lies inside that of a state before it.
//
// The kept keys are indexed on their side, in blocks of 128: a row says which of them hold one member, so the
// AND of a few rows says which hold them all. A summary says the same of the unions of 128 blocks.
import { HEADER, keyBytes } from "../state";
import { take, takeZeroed } from "../support/arena";
import { isSubset } from "../support/bits";
import { LANES, padTable, setsToRows } from "../support/transpose";
import { addWork } from "../support/work";
import { stateAt } from "./sort";

const TABLE: usize = memory.data(512, 16);

/** The addresses of the states that are kept. */
export let kept: usize = 0;
export let keptCount: u32 = 0;

let blockBytes: usize = 0;
let batchRows: usize = 0;
let summaries: usize = 0;
let blocks: usize = 0;
/** The members that all keys so far share, and those that all of this batch do. Neither kind tells keys apart. */
let sharedByAll: usize = 0;
let sharedByBatch: usize = 0;
/** The rows of the members of the key in hand, the farthest first, since those are the rarest. */
let wanted: usize = 0;

export function beginFilter(count: u32): void {
  blockBytes = keyBytes * 128;
  keptCount = 0;
  kept = take(4 * <u64>(count + LANES));
  sharedByAll = take(keyBytes);
  sharedByBatch = take(keyBytes);
  memory.fill(sharedByAll, 255, keyBytes);
  wanted = take(32 * keyBytes + 32);
  batchRows = take(blockBytes);
  if (count > LANES) summaries = takeZeroed((count / (LANES * LANES) + 1) * blockBytes);
  blocks = take(0);
}

export function keep(state: usize): void {
  store<u32>(kept + 4 * keptCount++, state);
}

/** Filters `count` sorted entries from `first` on, at most 128, and stops once `width` states are kept. */
export function filterBatch(first: u32, count: u32, width: u32, isLast: bool): void {
  for (let lane: u32 = 0; lane < count; lane++) store<u32>(TABLE + 4 * lane, stateAt(first + lane));
  padTable(TABLE, count);
  setsToRows(TABLE, HEADER, keyBytes, batchRows);
  findShared(count);
  const indexed = keptCount;
  let earlier = i64x2.splat(0);
  for (let lane: u32 = 0; lane < count && keptCount < width; lane++) {
    const state = load<u32>(TABLE + 4 * lane);
    if (keptCount > 0 && isSubset(state + HEADER, load<u32>(kept + 4 * keptCount - 4) + HEADER, keyBytes))
      continue;
    if (isInBatch(state + HEADER, earlier) || (indexed > 0 && isInIndex(state + HEADER, indexed))) continue;
    keep(state);
    const bit = (<u64>1) << lane;
    earlier = v128.or(earlier, lane < 64 ? i64x2(bit, 0) : i64x2(0, bit));
  }
  if (!isLast && keptCount < width) extendIndex(indexed);
  addWork(20 * keyBytes + 20 * count);
}

function findShared(count: u32): void {
  for (let at: usize = 0; at < keyBytes; at += 16) {
    let shared = i64x2.splat(-1);
    for (let lane: u32 = 0; lane < count; lane++) {
      shared = v128.and(shared, v128.load(load<u32>(TABLE + 4 * lane) + at, HEADER));
    }
    v128.store(sharedByBatch + at, shared);
    v128.store(sharedByAll + at, v128.and(v128.load(sharedByAll + at), shared));
  }
}

function isInBatch(key: usize, holders: v128): bool {
  for (let at = keyBytes; at > 0; ) {
    at -= 8;
    const rows = batchRows + at * 128;
    for (
      let members = load<u64>(key + at) & ~load<u64>(sharedByBatch + at);
      members !== 0;
      members &= members - 1
    ) {
      holders = v128.and(holders, v128.load(rows + 16 * <u32>ctz(members)));
    }
    if (!v128.any_true(holders)) return false;
  }
  return true;
}

function isInIndex(key: usize, indexed: u32): bool {
  const end = listWanted(key);
  if (end === wanted) return true;
  let tried: u32 = 0;
  // The latest blocks hold the most similar keys.
  for (let group = <i32>((indexed - 1) / (LANES * LANES)); group >= 0; group--) {
    const likely = inline.always(holdersOf(summaries + group * blockBytes, end));
    for (let half = 1; half >= 0; half--) {
      const firstBlock = blocks + (group * LANES + half * 64) * blockBytes;
      let untried: u64 = half ? i64x2.extract_lane(likely, 1) : i64x2.extract_lane(likely, 0);
      for (; untried !== 0; tried++) {
        const block = 63 - <u32>clz(untried);
        untried ^= (<u64>1) << block;
        if (v128.any_true(inline.always(holdersOf(firstBlock + block * blockBytes, end)))) return true;
      }
    }
  }
  addWork(40 + 8 * tried);
  return false;
}

/** Returns the end of the list, which is padded so that it can be read eight at a time. */
function listWanted(key: usize): usize {
  let end = wanted;
  for (let at = keyBytes; at > 0; ) {
    at -= 8;
    let members = load<u64>(key + at) & ~load<u64>(sharedByAll + at);
    end += 4 * <u32>popcnt(members);
    // Taking the lowest bit is the cheaper way round, so each word's part is written backwards.
    for (let slot = end - 4; members !== 0; members &= members - 1, slot -= 4) {
      store<u32>(slot, at * 128 + 16 * <u32>ctz(members));
    }
  }
  const padding = v128.load32_splat(wanted);
  v128.store(end, padding);
  v128.store(end, padding, 16);
  return end;
}

function holdersOf(rows: usize, end: usize): v128 {
  let holders = i64x2.splat(-1);
  let next = wanted;
  do {
    holders = v128.and(
      holders,
      v128.and(inline.always(fourRows(rows, next)), inline.always(fourRows(rows, next + 16))),
    );
    next += 32;
  } while (next < end && v128.any_true(holders));
  return holders;
}

function fourRows(rows: usize, list: usize): v128 {
  return v128.and(
    v128.and(v128.load(rows + load<u32>(list)), v128.load(rows + load<u32>(list, 4))),
    v128.and(v128.load(rows + load<u32>(list, 8)), v128.load(rows + load<u32>(list, 12))),
  );
}

/** Writes the blocks that have gained states since `indexed` were kept. */
function extendIndex(indexed: u32): void {
  if (keptCount === indexed) return;
  for (let block = indexed / LANES; block * LANES < keptCount; block++) {
    if (block * LANES >= indexed) take(blockBytes);
    const table = kept + 4 * block * LANES;
    padTable(table, min(keptCount - block * LANES, LANES));
    const rows = blocks + block * blockBytes;
    setsToRows(table, HEADER, keyBytes, rows);
    const summary = summaries + (block / LANES) * blockBytes + ((block % LANES) >> 6) * 8;
    for (let at: usize = 0; at < blockBytes; at += 16) {
      store<u64>(summary + at, load<u64>(summary + at) | (u64(v128.any_true(v128.load(rows + at))) << block));
    }
    addWork(30 * keyBytes);
  }
}
