import { cellOf } from "../../grid.js";
import type { Mode, Move } from "../../move.js";
import type { Position } from "../../position.js";
import { type Choose, courseOf, heaviest, playOut } from "../model/play-out.js";
import type { Task } from "../task.js";

/** So high that the farthest cells decide. The nearer ones are mostly taken in passing. */
const PULL_POWER: number = 20;

/** A solution in time linear in the board, which starts with those of the `opening` colours that are legal. */
export function solveGreedily(task: Task, opening: readonly number[] = []): Move[] | undefined {
  const given = [...opening].reverse();
  const choose = createChooser(task);
  return playOut(task, courseOf(task), (position: Position, mode: Mode): number => {
    while (given.at(-1) === position.color) given.pop();
    return given.pop() ?? choose(position, mode);
  });
}

/** Chooses the colour that carries the flood farthest. */
function createChooser({ grid: { height, width, start } }: Task): Choose {
  const pulls = Array.from(
    { length: height + width },
    (_, distance: number): number => distance ** PULL_POWER,
  );
  const [startRow, startColumn] = cellOf(width, start);
  return heaviest((place: number): number => {
    const [row, column] = cellOf(width, place);
    return pulls[Math.abs(row - startRow) + Math.abs(column - startColumn)]!;
  });
}
