import type { Frontier } from "../model/frontier.js";

/** An estimate of the moves that a flood needs. It uses the frontier up. */
export type RegionEstimate = (frontier: Frontier) => number;

export function cellsLeft(frontier: Frontier): number {
  return frontier.outside().reduce((sum: number, count: number): number => sum + count);
}

/** Without jokers a cell keeps its colour until the start has it too, so each of these must be played. */
export function colorsLeft(frontier: Frontier): number {
  return frontier.outside().filter(Boolean).length;
}

export function farthestRegion(frontier: Frontier): number {
  let moves = 0;
  for (; frontier.hasBorder; moves++) frontier.takeAll();
  return moves;
}

/**
 * Each colour's last move is counted among the colours left, so here a colour that can leave does so for free.
 * No other move takes more than a blind one, which takes the whole border. A blind move that opens nothing is
 * free too: all that it takes has the colour of the stranded cells, and goes with the last move of the game.
 */
export function puchert(frontier: Frontier): number {
  let moves = colorsLeft(frontier);
  while (frontier.hasBorder) {
    const leaving = frontier.findClearable();
    if (leaving >= 0) {
      frontier.take(leaving);
    } else {
      frontier.takeAll();
      if (frontier.hasBorder) moves++;
    }
  }
  return moves;
}
