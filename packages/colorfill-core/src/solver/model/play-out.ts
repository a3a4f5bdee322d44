import { formatMove, type Mode, type Move } from "../../move.js";
import { Position } from "../../position.js";
import type { Task } from "../task.js";
import { findReach, type Reach } from "./reach.js";

/** Picks a colour other than the flood's, or -1 once no cell touches the flood. */
export type Choose = (position: Position, mode: Mode) => number;

/** Leaps flood faster than steps, so they go first if they reach this share of what both do. */
const ENOUGH_REACH: number = 0.75;

/** The modes to play, one after the other. The first is the one that does best by itself. */
export function modeOrderOf({ grid, reach, settings: { modes } }: Task): readonly Mode[] {
  if (modes !== "both") return [modes];
  const sizeOf = ({ stranded }: Reach): number => grid.cellCount - stranded.length;
  const leapsFirst = sizeOf(findReach(grid, "knight")) >= ENOUGH_REACH * sizeOf(reach);
  return leapsFirst ? ["knight", "orthogonal"] : ["orthogonal", "knight"];
}

/**
 * Plays a whole game, in time linear in the board. Each of the modes floods all that it can, and ends on
 * the same colour: that of the stranded cells, if there are any. So it wins, unless a move can spoil the game.
 */
export function playOut(task: Task, modes: readonly Mode[], choose: Choose): Move[] | undefined {
  const { palette } = task.grid;
  const position = new Position(task.grid);
  const moves: Move[] = [];
  let last = task.lastColor;
  for (const mode of modes) {
    while (!position.isWon) {
      position.findFlood(mode);
      const isLit = position.lit.length > 0;
      // A joker beside a stranded cell must fire in the last colour.
      let color = task.canBeSpoilt && isLit && position.color !== last ? last! : choose(position, mode);
      if (color < 0) {
        last ??= position.color;
        if (position.color === last && !isLit) break;
        color = position.color === last ? (last + 1) % palette.length : last;
      }
      position.paint(color, mode);
      moves.push(formatMove({ color: palette[color]!, mode }));
    }
  }
  return position.isWon ? moves : undefined;
}
