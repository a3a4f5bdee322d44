import { type Cell, indexOf, sizeOf } from "./board.js";
import { type Game, playOnPosition } from "./game.js";
import { checkMode, type Mode, type Move } from "./move.js";
import { Position } from "./position.js";

const NO_COLOR: string = "?";

/** A cell, and when the spreading wave reaches it. */
export interface Change {
  readonly cell: Cell;
  /** 0 at the starting point, and one more for each step, leap or joker's burst from there. */
  readonly step: number;
}

/** What a move does, for animating or previewing it. */
export interface MoveDescription {
  /** The game after the move, as `play` returns it. */
  readonly game: Game;
  /** The cells that take the move's colour, by rising `step`. */
  readonly changes: readonly Change[];
  /** Those of the changes where a joker fires. */
  readonly fired: readonly Change[];
}

/** The cells that the next move would paint, jokers aside, nearest first. Default `mode`: `"orthogonal"`. */
export function flood(game: Game, mode: Mode = "orthogonal"): Cell[] {
  const position = new Position(game.board, game.setup.start, []);
  position.paint(NO_COLOR, checkMode(mode));
  return position.wave().cells;
}

/**
 * Plays a move, and tells which cells change and in which order.
 * @throws PuzzleError as `play` does.
 */
export function describeMove(game: Game, move: Move): MoveDescription {
  const { game: after, position } = playOnPosition(game, move);
  const wave = position.wave();
  const [, width] = sizeOf(game.board);
  const changes = wave.cells
    .map((cell: Cell, order: number): Change => ({ cell, step: wave.steps[order]! }))
    .sort((a: Change, b: Change): number => a.step - b.step);
  const jokers = new Set(game.jokers.map((cell: Cell): number => indexOf(cell, width)));
  const fired = changes.filter(({ cell }: Change): boolean => jokers.has(indexOf(cell, width)));
  return { game: after, changes, fired };
}
