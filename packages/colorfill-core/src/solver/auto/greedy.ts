import { cellOf } from "../../grid.js";
import { type Move, parseMove } from "../../move.js";
import type { Position } from "../../position.js";
import { type Choose, courseOf, playOut } from "../model/play-out.js";
import type { Task } from "../task.js";

/** So high that the farthest cells decide. The nearer ones are mostly taken in passing. */
const PULL_POWER: number = 20;

/** A solution in time linear in the board, which starts with those of the `opening` moves that are legal. */
export function solveGreedily(task: Task, opening: readonly Move[] = []): Move[] | undefined {
  const given = opening
    .map((move: Move): number => task.grid.palette.indexOf(parseMove(move).color))
    .reverse();
  const choose = createChooser(task);
  return playOut(task, courseOf(task), (position: Position): number => {
    while (given.at(-1) === position.color) given.pop();
    return given.pop() ?? choose(position);
  });
}

/** Chooses a colour that can leave the board, or else the one that carries the flood farthest. */
function createChooser({ grid: { height, width, start } }: Task): Choose {
  const pulls = Array.from(
    { length: height + width },
    (_, distance: number): number => distance ** PULL_POWER,
  );
  const [startRow, startColumn] = cellOf(width, start);
  // A colour's border only grows until that colour is played, so each of its cells is weighed once.
  const tallies: { readonly border: readonly number[]; count: number; pull: number }[] = [];
  const pullOf = (color: number, border: readonly number[]): number => {
    if (tallies[color]?.border !== border) tallies[color] = { border, count: 0, pull: 0 };
    const tally = tallies[color];
    for (; tally.count < border.length; tally.count++) {
      const [row, column] = cellOf(width, border[tally.count]!);
      tally.pull += pulls[Math.abs(row - startRow) + Math.abs(column - startColumn)]!;
    }
    return tally.pull;
  };
  return (position: Position): number => {
    let best = -1;
    let bestPull = -1;
    for (let color = 0; color < position.borders.length; color++) {
      const count = position.touching(color);
      if (count === 0) continue;
      if (count === position.outside[color]) return color;
      const pull = pullOf(color, position.borders[color]!);
      if (pull > bestPull) [best, bestPull] = [color, pull];
    }
    return best;
  };
}
