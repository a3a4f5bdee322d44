// The board as a graph of one-colour regions, numbered outward from the start.
import { FRAME, NO_CELL } from "../../src/frame";
import { KNIGHT } from "../../src/solver/kernel/layout";
import { COLORS, gridPlace, height, modes, start, width } from "../board";
import { Table, takeTable, takeZeroed, unset } from "../support/memory";

const UNSEEN = -1;
const QUEUED = -2;
const STEPS = takeTable<i32>(8);

/** The regions that the flood can ever reach. */
export let regionCount = 0;
export let colorOf = unset<Table<u8>>();
/** A region's neighbours are listed from its first edge up to that of the next region. */
export let firstEdge = unset<Table<i32>>();
export let neighbors = unset<Table<i32>>();

// While building.
let regionOf = unset<Table<i32>>();
let stepCount = 0;

/** The most regions on the shortest path from the start to any region. */
export function graphDepth(): i32 {
  let depth = 0;
  for (let region = regionCount - 1; region > 0; depth++) {
    const end = firstEdge[region + 1];
    for (let edge = firstEdge[region]; edge < end; edge++) region = min(region, neighbors[edge]);
  }
  return depth;
}

export function buildGraph(): void {
  stepCount = 0;
  for (let down = -2; down <= 2; down++) {
    for (let right = -2; right <= 2; right++) {
      const isStep = down * down + right * right === (modes === KNIGHT ? 5 : 1);
      if (isStep) STEPS[stepCount++] = down * (width + FRAME) + right;
    }
  }
  const places = gridPlace(height + FRAME, 0);
  regionOf = takeTable<i32>(places);
  memory.fill(changetype<usize>(regionOf), <u8>UNSEEN, 4 * places);
  colorOf = takeTable<u8>(height * width);
  const cells = takeTable<i32>(height * width + 1);
  linkRegions(cells, numberRegions(cells));
}

/** Lists the cells region by region, and returns their number. */
function numberRegions(cells: Table<i32>): i32 {
  const seeds = takeTable<i32>(height * width + 1);
  seeds[0] = start;
  let seedCount = 1;
  let cellCount = 0;
  regionCount = 0;
  for (let nextSeed = 0; nextSeed < seedCount; nextSeed++) {
    const seed = seeds[nextSeed];
    if (regionOf[seed] >= 0) continue;
    const color = COLORS[seed];
    colorOf[regionCount] = color;
    regionOf[seed] = regionCount;
    cells[cellCount] = seed;
    for (let next = cellCount++; next < cellCount; next++) {
      for (let step = 0, from = cells[next]; step < stepCount; step++) {
        const cell = from + STEPS[step];
        const region = regionOf[cell];
        const cellColor = COLORS[cell];
        // Random colours defeat the branch predictor, so both lists are written, and grow by 0 or 1.
        const joins = i32(region < 0) & i32(cellColor === color);
        const waits = i32(region === UNSEEN) & i32(cellColor !== color) & i32(cellColor !== NO_CELL);
        cells[cellCount] = seeds[seedCount] = cell;
        cellCount += joins;
        seedCount += waits;
        regionOf[cell] = select(regionCount, select(QUEUED, region, waits), joins);
      }
    }
    regionCount++;
  }
  return cellCount;
}

function linkRegions(cells: Table<i32>, cellCount: i32): void {
  // For each region, one more than the last region that listed it. The slot before the first serves the holes.
  const listedBy = takeZeroed<i32>(regionCount + 1).from(1);
  firstEdge = takeZeroed<i32>(regionCount + 1);
  neighbors = takeTable<i32>(cellCount * stepCount + 1);
  for (let index = 0, edges = 0; index < cellCount; index++) {
    const cell = cells[index];
    const region = regionOf[cell];
    listedBy[UNSEEN] = listedBy[region] = region + 1;
    for (let step = 0; step < stepCount; step++) {
      const neighbor = regionOf[cell + STEPS[step]];
      neighbors[edges] = neighbor;
      edges += i32(listedBy[neighbor] !== region + 1);
      listedBy[neighbor] = region + 1;
    }
    firstEdge[region + 1] = edges;
  }
}
