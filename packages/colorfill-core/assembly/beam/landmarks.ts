// A landmark is a region that is far from the flood and from the other landmarks, such as a far corner.
// A flood that reaches them all takes most other regions on the way.
import { firstEdge, neighbors, regionCount } from "../regions/graph";
import { setLength } from "../regions/reach";
import { addWork } from "../report";
import { listMembers } from "../support/bits";
import { Table, takeTable, unset, Vectors } from "../support/memory";

/** While they are measured, distances are whole numbers, with so many to a move. */
const ONE_MOVE = 64;
// What a region holds in place of a distance.
const CLOSED = 1 << 24;
const QUEUED = CLOSED + 1;
const UNSEEN = CLOSED + 2;

/**
 * A region with two equally short paths counts as nearer by this part of a move, because moves that were made for
 * another landmark are more likely to follow one of them. The bonus fades as the second path gets longer.
 */
const SECOND_PATH_BONUS = 0.4;
const BONUSES = takeTable<u8>(ONE_MOVE + 1);
for (let gap = 0; gap <= ONE_MOVE; gap++) {
  BONUSES[gap] = <u8>((SECOND_PATH_BONUS * (ONE_MOVE - gap) * (ONE_MOVE - gap)) / ONE_MOVE);
}

export let landmarks = unset<Table<i32>>();
/** A row has a 32-bit float for each landmark, and is this many vectors. */
export let rowLength = 0;

let rows = unset<Vectors>();
/** The regions that are measured. */
let open = unset<Table<i32>>();
let openCount = 0;
let queue = unset<Table<i32>>();
// A distance for each region: from the last search's sources; from the flood; and from the flood or the nearest
// landmark.
let found = unset<Table<i32>>();
let fromFlood = unset<Table<i32>>();
let isolation = unset<Table<i32>>();
/** The next landmark. */
let mostIsolated = 0;

export function prepareLandmarks(count: i32): void {
  assert(count % 4 === 0);
  rowLength = count / 4;
  landmarks = takeTable<i32>(count);
  rows = takeTable<v128>(regionCount * rowLength);
  open = takeTable<i32>(regionCount);
  queue = takeTable<i32>(regionCount + 1);
  found = takeTable<i32>(regionCount);
  fromFlood = takeTable<i32>(regionCount);
  isolation = takeTable<i32>(regionCount);
}

/** A region's distance to each landmark, in moves. */
export function rowOf(region: i32): Vectors {
  return rows.from(region * rowLength);
}

/** Starts to choose landmarks. `outside` is what the best flood lacks, and `wanted` what any does. */
export function beginLandmarks(border: Vectors, outside: Vectors, wanted: Vectors): void {
  found.fill(CLOSED, regionCount);
  openCount = listMembers(outside, setLength, open);
  measure(listMembers(border, setLength, queue), ONE_MOVE);
  openCount = listMembers(wanted, setLength, open);
  for (let next = 0, farthest = 0; next < openCount; next++) {
    const region = open[next];
    const distance = found[region] === CLOSED ? 0 : found[region];
    fromFlood[region] = isolation[region] = distance;
    if (distance <= farthest) continue;
    mostIsolated = region;
    farthest = distance;
  }
  addWork(regionCount);
}

/** Measures the distances to one more landmark, and chooses the next. */
export function addLandmark(index: i32): void {
  landmarks[index] = queue[0] = mostIsolated;
  measure(1, 0);
  const column = changetype<Table<f32>>(rows).from(index);
  for (let next = 0, best: i64 = -1; next < openCount; next++) {
    const region = open[next];
    const distance = found[region];
    const nearest = min(isolation[region], distance);
    column[4 * rowLength * region] = <f32>distance / <f32>ONE_MOVE;
    isolation[region] = nearest;
    const value = <i64>fromFlood[region] * nearest;
    if (value <= best) continue;
    mostIsolated = region;
    best = value;
  }
}

/** A breadth-first search of the open regions, from those that are in the queue, which lie at `sourceDistance`. */
function measure(sources: i32, sourceDistance: i32): void {
  const table = found;
  const list = queue;
  for (let next = 0; next < openCount; next++) table[open[next]] = UNSEEN;
  for (let next = 0; next < sources; next++) table[list[next]] = QUEUED;
  let end = sources;
  for (let next = 0; next < end; next++) {
    const region = list[next];
    const last = neighbors.from(firstEdge[region + 1]);
    let nearest = CLOSED;
    // Random colours defeat the branch predictor, so the queue is always written, and grows by 0 or 1.
    for (let edge = neighbors.from(firstEdge[region]); edge !== last; edge = edge.from(1)) {
      const neighbor = edge[0];
      const distance = table[neighbor];
      const isUnseen = i32(distance === UNSEEN);
      nearest = min(distance, nearest) - BONUSES[min(abs(distance - nearest), ONE_MOVE)];
      table[neighbor] = distance - isUnseen;
      list[end] = neighbor;
      end += isUnseen;
    }
    table[region] = next < sources ? sourceDistance : nearest + ONE_MOVE;
  }
  addWork(24 * end);
}
