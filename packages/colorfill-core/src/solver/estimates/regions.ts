import { add, type Bitset, has } from "../model/bitset.js";
import { borderOf, countOutside, type Regions } from "../model/regions.js";

/** An estimate of the moves that a flood needs. */
export type RegionEstimate = (regions: Regions, flood: Bitset) => number;

export function cellsLeft({ sizes }: Regions, flood: Bitset): number {
  return sizes.reduce(
    (sum: number, size: number, region: number): number => sum + (has(flood, region) ? 0 : size),
    0,
  );
}

/** Without jokers a cell keeps its colour until the start has it too, so each of these must be played. */
export function colorsLeft(regions: Regions, flood: Bitset): number {
  return countOutside(regions, flood, regions.colors.length).filter(Boolean).length;
}

export function farthestRegion(regions: Regions, flood: Bitset): number {
  return countBlindMoves(regions, flood, false);
}

/** Each colour's last move is counted among the colours left, and no other move takes more than a blind one. */
export function puchert(regions: Regions, flood: Bitset): number {
  return colorsLeft(regions, flood) + countBlindMoves(regions, flood, true);
}

/** The moves that take the whole border, until none is left. With `clears`, colours leave for free when they can. */
function countBlindMoves(regions: Regions, flood: Bitset, clears: boolean): number {
  const { colors, neighbors } = regions;
  const left = countOutside(regions, flood, regions.reachable);
  const border = borderOf(regions, flood);
  const reached = flood.slice();
  for (const group of border) for (const region of group) add(reached, region);

  const take = (taken: readonly number[]): void => {
    for (const region of taken) {
      left[colors[region]!]!--;
      for (const next of neighbors[region]!) {
        if (has(reached, next)) continue;
        add(reached, next);
        border[colors[next]!]!.push(next);
      }
    }
  };
  const canLeave = (group: number[], color: number): boolean =>
    group.length > 0 && group.length === left[color];
  const empty = (group: number[]): number[] => group.splice(0);

  let moves = 0;
  while (left.some(Boolean)) {
    const leaving = clears ? border.find(canLeave) : undefined;
    if (leaving) {
      take(empty(leaving));
    } else {
      border.map(empty).forEach(take);
      moves++;
    }
  }
  return moves;
}
