// A landmark is a region that is far from the flood and from the other landmarks, such as a far corner.
// A flood that reaches them all takes most other regions on the way.
import { neighborsOf, regionCount } from "../regions/graph";
import { take } from "../support/arena";
import { listMembers } from "../support/bits";
import { addWork } from "../support/work";

/** While they are measured, distances are whole numbers, with so many to a move. */
const ONE_MOVE: i32 = 64;
// What a region holds in place of a distance.
const CLOSED: i32 = 1 << 24;
const QUEUED: i32 = CLOSED + 1;
const UNSEEN: i32 = CLOSED + 2;

/**
 * A region with two equally short paths counts as nearer by this part of a move, because moves that were made for
 * another landmark are more likely to follow one of them. The bonus fades as the second path gets longer.
 */
const SECOND_PATH_BONUS: f64 = 0.4;
const BONUSES: usize = memory.data(ONE_MOVE + 1);
for (let gap = 0; gap <= ONE_MOVE; gap++) {
  store<u8>(BONUSES + gap, <u32>((SECOND_PATH_BONUS * (ONE_MOVE - gap) * (ONE_MOVE - gap)) / ONE_MOVE));
}

/** A row has a 32-bit float for each landmark, and is a whole number of vectors. */
export let rowBytes: usize = 0;

let landmarks: usize = 0;
let rows: usize = 0;
/** The regions that are measured, in a list. */
let open: usize = 0;
let openEnd: usize = 0;
let queue: usize = 0;
// Tables with a distance for each region: from the last search's sources; from the flood; and from the flood or
// the nearest landmark.
let found: usize = 0;
let fromFlood: usize = 0;
let isolation: usize = 0;

export function prepareLandmarks(count: u32): void {
  assert(count % 4 === 0);
  rowBytes = 4 * count;
  landmarks = take(rowBytes);
  rows = take(regionCount * rowBytes);
  open = take(4 * regionCount);
  queue = take(4 * regionCount + 4);
  found = take(4 * regionCount);
  fromFlood = take(4 * regionCount);
  isolation = take(4 * regionCount);
}

export function landmarkAt(index: u32): u32 {
  return load<u32>(landmarks + 4 * index);
}

/** A region's distance to each landmark, in moves. */
export function rowOf(region: u32): usize {
  return rows + region * rowBytes;
}

/** Starts to choose landmarks. All three are sets: `outside` is what the best flood lacks, and `wanted` what any does. */
export function beginLandmarks(border: usize, outside: usize, wanted: usize, bytes: usize): void {
  for (let region: u32 = 0; region < regionCount; region++) store<i32>(found + 4 * region, CLOSED);
  openEnd = listMembers(outside, bytes, open);
  measure(listMembers(border, bytes, queue), ONE_MOVE);
  memory.fill(fromFlood, 0, 4 * regionCount);
  for (let next = open; next < openEnd; next += 4) {
    const at = 4 * load<u32>(next);
    store<i32>(fromFlood + at, load<i32>(found + at));
  }
  memory.copy(isolation, fromFlood, 4 * regionCount);
  openEnd = listMembers(wanted, bytes, open);
  addWork(regionCount);
}

/** Chooses one more landmark, and measures the distances to it. */
export function addLandmark(index: u32): void {
  const landmark = mostIsolated();
  store<u32>(landmarks + 4 * index, landmark);
  store<u32>(queue, landmark);
  measure(queue + 4, 0);
  for (let next = open; next < openEnd; next += 4) {
    const region = load<u32>(next);
    const distance = load<i32>(found + 4 * region);
    store<f32>(rowOf(region) + 4 * index, <f32>distance / <f32>ONE_MOVE);
    store<i32>(isolation + 4 * region, min(load<i32>(isolation + 4 * region), distance));
  }
}

function mostIsolated(): u32 {
  let best: u32 = 0;
  let bestValue: i64 = -1;
  for (let next = open; next < openEnd; next += 4) {
    const region = load<u32>(next);
    const value = <i64>load<i32>(fromFlood + 4 * region) * load<i32>(isolation + 4 * region);
    if (value <= bestValue) continue;
    best = region;
    bestValue = value;
  }
  return best;
}

/** A breadth-first search of the open regions, from those that are in the queue, which lie at `sourceDistance`. */
function measure(sourcesEnd: usize, sourceDistance: i32): void {
  const table = found;
  for (let next = open; next < openEnd; next += 4) store<i32>(table + 4 * load<u32>(next), UNSEEN);
  for (let next = queue; next < sourcesEnd; next += 4) store<i32>(table + 4 * load<u32>(next), QUEUED);
  let end = sourcesEnd;
  for (let next = queue; next < end; next += 4) {
    const region = load<u32>(next);
    const last = neighborsOf(region + 1);
    let nearest = CLOSED;
    // Random colours defeat the branch predictor, so the queue is always written, and grows by 0 or 1.
    for (let edge = neighborsOf(region); edge < last; edge += 4) {
      const neighbor = load<u32>(edge);
      const distance = load<i32>(table + 4 * neighbor);
      const isUnseen = i32(distance === UNSEEN);
      nearest = min(distance, nearest) - load<u8>(BONUSES + min(abs(distance - nearest), ONE_MOVE));
      store<i32>(table + 4 * neighbor, distance - isUnseen);
      store<u32>(end, neighbor);
      end += 4 * isUnseen;
    }
    store<i32>(table + 4 * region, next < sourcesEnd ? sourceDistance : nearest + ONE_MOVE);
  }
  addWork(6 * (end - queue));
}
