import type { Mode } from "../../move.js";
import { forEachNeighbor } from "../../neighbors.js";
import { add, type Bitset, emptyBitset, has } from "./bitset.js";
import type { Grid } from "./grid.js";

/** A board as a graph of its one-colour regions in one mode. Region 0 holds the start. */
export interface Regions {
  readonly colorCount: number;
  readonly colors: readonly number[];
  readonly sizes: readonly number[];
  readonly neighbors: readonly (readonly number[])[];
  /** The flood can reach the regions below this number, and no others. */
  readonly reachable: number;
}

export function regionsOf(grid: Grid, mode: Mode): Regions {
  const { height, width } = grid;
  const regionOf = new Int32Array(height * width).fill(-1);
  const colors: number[] = [];
  const sizes: number[] = [];
  const neighbors: number[][] = [];
  const seeds = [grid.start];

  const addRegion = (seed: number): void => {
    if (regionOf[seed]! >= 0) return;
    const region = colors.length;
    const members = [seed];
    const earlier = new Set<number>();
    const visit = (cell: number): void => {
      const other = regionOf[cell]!;
      if (other >= 0) {
        if (other !== region) earlier.add(other);
      } else if (grid.colors[cell] === grid.colors[seed]) {
        regionOf[cell] = region;
        members.push(cell);
      } else {
        seeds.push(cell);
      }
    };
    regionOf[seed] = region;
    for (const cell of members) forEachNeighbor(cell, height, width, mode, visit);
    colors.push(grid.colors[seed]!);
    sizes.push(members.length);
    neighbors.push([...earlier]);
    for (const other of earlier) neighbors[other]!.push(region);
  };

  for (const seed of seeds) addRegion(seed);
  const reachable = colors.length;
  for (let cell = 0; cell < regionOf.length; cell++) addRegion(cell);
  return { colorCount: grid.palette.length, colors, sizes, neighbors, reachable };
}

export function startFlood(regions: Regions): Bitset {
  const flood = emptyBitset(regions.colors.length);
  add(flood, 0);
  return flood;
}

/** The regions that touch a flood, by colour. */
export function borderOf({ colorCount, colors, neighbors, reachable }: Regions, flood: Bitset): number[][] {
  const border = Array.from({ length: colorCount }, (): number[] => []);
  const isFlooded = (region: number): boolean => has(flood, region);
  for (let region = 1; region < reachable; region++) {
    if (!isFlooded(region) && neighbors[region]!.some(isFlooded)) border[colors[region]!]!.push(region);
  }
  return border;
}

/** For each colour, how many regions below `end` lie outside a flood. */
export function countOutside({ colorCount, colors }: Regions, flood: Bitset, end: number): number[] {
  const counts = new Array<number>(colorCount).fill(0);
  for (let region = 1; region < end; region++) if (!has(flood, region)) counts[colors[region]!]!++;
  return counts;
}
