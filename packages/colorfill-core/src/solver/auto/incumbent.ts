import { cellOf } from "../../grid.js";
import type { Mode, Move } from "../../move.js";
import type { Position } from "../../position.js";
import { type Choose, greedyBy, modeOrderOf, playOut } from "../model/play-out.js";
import type { Task } from "../task.js";

/** So high that the farthest cells decide. The nearer ones are mostly taken in passing. */
const PULL_POWER: number = 20;

/** The best solution that is known beside an improver's own. The first comes from a greedy game. */
export class Incumbent {
  moves: readonly Move[] | undefined;
  private readonly task: Task;
  private hasTriedGreedy: boolean = false;

  constructor(task: Task, known: readonly Move[] | undefined) {
    this.task = task;
    this.moves = known;
  }

  get length(): number {
    return this.moves?.length ?? Infinity;
  }

  offer(moves: readonly Move[] | undefined): void {
    if (moves && moves.length < this.length) this.moves = moves;
  }

  /** Offers the greedy game, unless that was done before. */
  tryGreedy(): void {
    if (!this.hasTriedGreedy) this.tryOpening([]);
    this.hasTriedGreedy = true;
  }

  /** Offers a game that starts with those of these colours that are legal, and goes on greedily. */
  tryOpening(colors: readonly number[]): void {
    this.offer(solveGreedily(this.task, colors));
  }
}

function solveGreedily(task: Task, opening: readonly number[]): Move[] | undefined {
  const given = [...opening].reverse();
  const choose = createChooser(task);
  return playOut(task, modeOrderOf(task), (position: Position, mode: Mode): number => {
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
  return greedyBy((place: number): number => {
    const [row, column] = cellOf(width, place);
    return pulls[Math.abs(row - startRow) + Math.abs(column - startColumn)]!;
  });
}
