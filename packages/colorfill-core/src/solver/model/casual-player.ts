import type { Random } from "@puzzles/kit/internal";
import { type Grid, takeRegion } from "../../grid.js";
import type { Mode } from "../../move.js";
import type { Position } from "../../position.js";
import { type Choose, greedyBy } from "./play-out.js";

/** The player is careless in one move of so many. */
const CARELESS: number = 5;

/**
 * A player for one game, who never plans and pays no heed to jokers. It takes the colour that gains the most cells,
 * or when it is careless, any that gains one.
 */
export function casualPlayer(grid: Grid, random: Random): Choose {
  const unseen = grid.colors.slice();
  const chooseBest = greedyBy(
    (place: number, mode: Mode): number => takeRegion(unseen, place, grid.steps[mode]).length,
  );
  return (position: Position, mode: Mode): number => {
    const best = chooseBest(position, mode);
    if (best < 0 || random.below(CARELESS) > 0) return best;
    const choices = [...position.borders.keys()].filter(
      (color: number): boolean => position.touching(color) > 0,
    );
    return choices[random.below(choices.length)]!;
  };
}
