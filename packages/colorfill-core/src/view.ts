import type { Cell } from "./board.js";
import type { Game } from "./game.js";
import { cellOf, gridOf, placeOf } from "./grid.js";
import { checkMode, type Mode, type Move } from "./move.js";
import { Playthrough } from "./playthrough.js";
import { Position } from "./position.js";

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

/**
 * The cells that the next move would paint, jokers aside, nearest first.
 * Default `mode`: `"orthogonal"`, unless the setup allows only `"knight"`.
 */
export function flood(game: Game, mode?: Mode): Cell[] {
  const position = new Position(gridOf(game));
  position.findFlood(checkMode(mode ?? (game.setup.allowedModes === "knight" ? "knight" : "orthogonal")));
  return position.flood.map((place: number): Cell => cellOf(position.grid.width, place));
}

/**
 * Plays a move, and tells which cells change and in which order.
 * @throws PuzzleError as `play` does.
 */
export function describeMove(game: Game, move: Move): MoveDescription {
  const playthrough = new Playthrough(game).play(move);
  const { position } = playthrough;
  const { width } = position.grid;
  const changes = [...position.flood, ...position.burst]
    .map((place: number): Change => ({ cell: cellOf(width, place), step: position.steps[place]! }))
    .sort((a: Change, b: Change): number => a.step - b.step);
  const jokers = new Set(position.grid.jokers);
  const fired = changes.filter(({ cell }: Change): boolean => jokers.has(placeOf(width, cell)));
  return { game: playthrough.game(), changes, fired };
}
