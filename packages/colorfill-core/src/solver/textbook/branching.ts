import type { Game } from "../../game.js";
import { gridOf } from "../../grid.js";
import { formatMove, type Mode, type Move } from "../../move.js";
import { Front } from "../model/front.js";
import { settledColors } from "../model/reach.js";
import { type Branching, everyMove } from "../problem.js";
import { plainMode, type Task } from "../task.js";

/** What the textbook methods search. It rests on the position and its modes alone, so heuristics compare fairly. */
export function branchingOf({ game, settings: { modes }, reach, isDelicate }: Task): Branching {
  const mode = plainMode(game, modes);
  if (mode) return growingFlood(game.setup.colors, mode);
  const { movesOf, key } = everyMove(modes);
  const isSpoilt = (state: Game): boolean => isDelicate && settledColors(gridOf(state), reach).length > 1;
  return { movesOf: (state: Game): Move[] => (isSpoilt(state) ? [] : movesOf(state)), key };
}

/**
 * In one mode with no jokers, a state is its flood, whatever that flood's colour. Two kinds of move are left out,
 * and a shortest solution always remains. If a colour can leave the board, nothing else is tried, since it must
 * be played some time. A move that opens no new region can wait, until only the stranded cells' colour is left.
 */
function growingFlood(palette: string, mode: Mode): Branching {
  const moves = [...palette].map((color: string): Move => formatMove({ color, mode }));
  return {
    movesOf(state: Game): Move[] {
      if (state.status === "won") return [];
      const front = new Front(gridOf(state), mode);
      const cleared = front.findClearable();
      if (cleared >= 0) return [moves[cleared]!];
      const opening = moves.filter((_: Move, color: number): boolean => front.opens(color));
      return opening.length > 0 ? opening : [moves[front.outside().findIndex(Boolean)]!];
    },
    key(state: Game): string {
      if (state.status === "won") return "";
      const grid = gridOf(state);
      const words = new Array<number>((grid.colors.length >> 4) + 1).fill(0);
      for (const place of new Front(grid, mode).flood) words[place >> 4]! |= 1 << (place & 15);
      return String.fromCharCode(...words);
    },
  };
}
