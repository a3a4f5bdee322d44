import { formatMove, type Mode, type Move, parseMove } from "../../move.js";
import { type Grid, isConnected } from "../model/grid.js";
import { GrowingFlood } from "../model/growing-flood.js";
import type { Modes } from "../modes.js";

/** The one mode that does best by itself. */
export function bestMode(grid: Grid, modes: Modes): Mode {
  if (modes !== "both") return modes;
  return isConnected(grid, "knight") ? "knight" : "orthogonal";
}

/**
 * A solution in time linear in the board, which starts with those of the `opening` moves that are legal.
 * It can fail only where leaps do not reach every cell.
 */
export function solveGreedily(grid: Grid, mode: Mode, opening: readonly Move[] = []): Move[] | undefined {
  const flood = new GrowingFlood(grid, mode);
  const moves: Move[] = [];
  for (let turn = 0; !flood.isWon; turn++) {
    const given = opening[turn];
    const color = given ? grid.palette.indexOf(parseMove(given).color) : choose(flood);
    if (color < 0) return undefined;
    if (color === flood.color) continue;
    flood.play(color);
    moves.push(formatMove({ color: grid.palette[color]!, mode }));
  }
  return moves;
}

/** A colour that can leave the board, or else the one that carries the flood farthest; -1 if nothing helps. */
function choose({ outside, touching, pull, hasLitJoker, color: current }: GrowingFlood): number {
  let best = -1;
  for (const [color, count] of touching.entries()) {
    if (count === 0) continue;
    if (count === outside[color]) return color;
    if (best < 0 || pull[color]! > pull[best]!) best = color;
  }
  if (best >= 0) return best;
  // The flood can grow no further. What is left is to take the colour of the other cells, or to fire a joker.
  if (!hasLitJoker && outside.filter(Boolean).length > 1) return -1;
  return outside.findIndex((count: number, color: number): boolean => count > 0 && color !== current);
}
