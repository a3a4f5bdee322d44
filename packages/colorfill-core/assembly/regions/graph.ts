// The board as a graph of one-colour regions, numbered outward from the start.
import { NO_CELL } from "../../src/frame";
import { KNIGHT } from "../../src/solver/kernel/layout";
import { COLORS, gridPitch, gridSize, height, modes, start, width } from "../board";
import { take, takeZeroed } from "../support/arena";

const UNSEEN: i32 = -1;
const QUEUED: i32 = -2;
const STEPS: usize = memory.data(32, 4);

/** The regions that the flood can ever reach. */
export let regionCount: u32 = 0;
/** The colour of the cells that it cannot, or -1 without any. The host has checked that they share one. */
export let lastColor: i32 = -1;

let colors: usize = 0;
let neighborStarts: usize = 0;

// While building.
let regionOfCell: usize = 0;
let stepsEnd: usize = 0;

export function colorOf(region: u32): u32 {
  assert(region < regionCount);
  return load<u8>(colors + region);
}

/** A region's neighbours are 32-bit numbers, from this address up to that of the next region's. */
export function neighborsOf(region: u32): usize {
  assert(region <= regionCount);
  return load<u32>(neighborStarts + 4 * region);
}

/** The most regions on the shortest path from the start to any region. */
export function graphDepth(): u32 {
  let depth: u32 = 0;
  for (let region = regionCount - 1; region > 0; depth++) {
    const end = neighborsOf(region + 1);
    for (let next = neighborsOf(region); next < end; next += 4) region = min(region, load<u32>(next));
  }
  return depth;
}

export function buildGraph(): void {
  const cells = height * width;
  regionOfCell = take(4 * gridSize);
  memory.fill(regionOfCell, 255, 4 * gridSize);
  listSteps(gridPitch);

  colors = take(cells);
  const members = take(4 * cells + 4);
  const reached = numberRegions(start, members);
  linkRegions(members, reached);

  lastColor = -1;
  if (reached === cells) return;
  for (let cell: u32 = 0; cell < gridSize; cell++) {
    if (regionAt(cell) < 0 && load<u8>(COLORS + cell) !== NO_CELL) lastColor = load<u8>(COLORS + cell);
  }
}

function regionAt(cell: u32): i32 {
  return load<i32>(regionOfCell + 4 * cell);
}

function listSteps(pitch: i32): void {
  stepsEnd = STEPS;
  for (let down = -2; down <= 2; down++) {
    for (let right = -2; right <= 2; right++) {
      if (down * down + right * right !== (modes === KNIGHT ? 5 : 1)) continue;
      store<i32>(stepsEnd, down * pitch + right);
      stepsEnd += 4;
    }
  }
}

/** Lists the cells in `members`, region by region, and returns their number. */
function numberRegions(first: u32, members: usize): u32 {
  const seeds = take(4 * height * width + 4);
  let seedsEnd = seeds + 4;
  let membersEnd = members;
  store<u32>(seeds, first);
  regionCount = 0;
  for (let nextSeed = seeds; nextSeed < seedsEnd; nextSeed += 4) {
    const seed = load<u32>(nextSeed);
    if (regionAt(seed) >= 0) continue;
    const color = load<u8>(COLORS + seed);
    store<u8>(colors + regionCount, color);
    store<i32>(regionOfCell + 4 * seed, regionCount);
    store<u32>(membersEnd, seed);
    let next = membersEnd;
    for (membersEnd += 4; next < membersEnd; next += 4) {
      for (let step = STEPS; step < stepsEnd; step += 4) {
        const cell = load<u32>(next) + load<u32>(step);
        const region = regionAt(cell);
        const cellColor = load<u8>(COLORS + cell);
        // Random colours defeat the branch predictor, so both lists are written, and grow by 0 or 1.
        const joins = i32(region < 0) & i32(cellColor === color);
        const waits = i32(region === UNSEEN) & i32(cellColor !== color) & i32(cellColor !== NO_CELL);
        store<u32>(membersEnd, cell);
        store<u32>(seedsEnd, cell);
        membersEnd += 4 * joins;
        seedsEnd += 4 * waits;
        store<i32>(
          regionOfCell + 4 * cell,
          region + joins * (regionCount - region) + waits * (QUEUED - UNSEEN),
        );
      }
    }
    regionCount++;
  }
  return (membersEnd - members) / 4;
}

function linkRegions(members: usize, count: u32): void {
  // For each region, one more than the last region that listed it. The slot before the first serves the holes.
  const listedBy = takeZeroed(4 * regionCount + 4) + 4;
  neighborStarts = take(4 * regionCount + 4);
  let end = take(count * (stepsEnd - STEPS) + 4);
  store<u32>(neighborStarts, end);
  for (let index: u32 = 0; index < count; index++) {
    const cell = load<u32>(members + 4 * index);
    const region = regionAt(cell);
    store<i32>(listedBy - 4, region + 1);
    store<i32>(listedBy + 4 * region, region + 1);
    for (let step = STEPS; step < stepsEnd; step += 4) {
      const neighbor = regionAt(cell + load<u32>(step));
      store<i32>(end, neighbor);
      end += 4 * i32(load<i32>(listedBy + 4 * neighbor) !== region + 1);
      store<i32>(listedBy + 4 * neighbor, region + 1);
    }
    store<u32>(neighborStarts + 4 * region, end, 4);
  }
}
