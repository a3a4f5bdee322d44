import { formatMove, type Move } from "../../move.js";
import { type Grid, isConnected } from "../model/grid.js";
import { GrowingFlood } from "../model/growing-flood.js";
import type { Modes } from "../modes.js";

/** A solution in time linear in the board. It can fail only where leaps do not reach every cell. */
export function solveGreedily(grid: Grid, modes: Modes): Move[] | undefined {
  const mode = modes !== "both" ? modes : isConnected(grid, "knight") ? "knight" : "orthogonal";
  const flood = new GrowingFlood(grid, mode);
  const moves: Move[] = [];
  while (!flood.isWon) {
    const color = choose(flood);
    if (color < 0) return undefined;
    flood.play(color);
    moves.push(formatMove({ color: grid.palette[color]!, mode }));
  }
  return moves;
}

/** A colour that can leave the board, or else the one that carries the flood farthest; -1 if nothing helps. */
function choose({ outside, touching, pull, hasLitJoker, color: current }: GrowingFlood): number {
  const leaving = touching.findIndex(
    (count: number, color: number): boolean => count > 0 && count === outside[color],
  );
  if (leaving >= 0) return leaving;
  const strongest = Math.max(...pull);
  if (strongest > 0) return pull.indexOf(strongest);
  // The flood can grow no further. What is left is to take the colour of the other cells, or to fire a joker.
  if (!hasLitJoker && outside.filter(Boolean).length > 1) return -1;
  return outside.findIndex((count: number, color: number): boolean => count > 0 && color !== current);
}
