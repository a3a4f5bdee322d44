import type { Front } from "../model/front.js";

/** An estimate of the moves that a flood needs. It uses the front up. */
export type RegionEstimate = (front: Front) => number;

export function cellsLeft(front: Front): number {
  return front.outside().reduce((sum: number, count: number): number => sum + count);
}

/** Without jokers a cell keeps its colour until the start has it too, so each of these must be played. */
export function colorsLeft(front: Front): number {
  return front.outside().filter(Boolean).length;
}

export function farthestRegion(front: Front): number {
  let moves = 0;
  for (; front.hasBorder; moves++) front.takeAll();
  return moves;
}

/**
 * Each colour's last move is counted among the colours left, so here a colour that can leave does so for free.
 * No other move takes more than a blind one, which takes the whole border. A blind move that opens nothing is
 * free too: all that it takes has the colour of the stranded cells, and goes with the last move of the game.
 */
export function puchert(front: Front): number {
  let moves = colorsLeft(front);
  while (front.hasBorder) {
    const leaving = front.findClearable();
    if (leaving >= 0) {
      front.take(leaving);
    } else {
      front.takeAll();
      if (front.hasBorder) moves++;
    }
  }
  return moves;
}
