import { checkGame } from "@puzzles/kit/internal";
import type { Cell } from "./board.js";
import { type Game, playMove } from "./game.js";
import { cellOf, gridOf, placeOf } from "./grid.js";
import { checkMode, type Mode, type Move, parseMove } from "./move.js";
import { findFlood, type Wave } from "./rules.js";
import { playableModes } from "./setup.js";

/** A cell, and when the spreading wave reaches it. */
export interface Change {
  readonly cell: Cell;
  /** 0 at the starting point, and one more for each step, leap or joker's burst from there. */
  readonly step: number;
}

/** What a move does, for animating or previewing it. Each list is in the order of rising `step`. */
export interface MoveDescription {
  /** The game after the move, as `play` returns it. */
  readonly game: Game;
  /** The cells that take the move's colour: the flood as it was, and those that jokers paint. */
  readonly changes: readonly Change[];
  /** The cells that the flood gains, in the move's mode. Their steps count from the starting point too. */
  readonly gained: readonly Change[];
  /** Those of the changes where a joker fires. */
  readonly fired: readonly Change[];
}

/**
 * The cells that the next move would paint, jokers aside, nearest first.
 * Default `mode`: `"orthogonal"`, unless the setup allows only `"knight"`.
 */
export function flood(game: Game, mode?: Mode): Cell[] {
  checkGame(game, "board", "colors");
  const grid = gridOf(game);
  const usual = playableModes(game.setup) === "knight" ? "knight" : "orthogonal";
  const places = findFlood(grid, checkMode(mode ?? usual)).keys();
  return Array.from(places, (place: number): Cell => cellOf(grid.width, place));
}

/**
 * Plays a move, and tells which cells change colour and which join the flood, and in which order.
 * @throws PuzzleError as `play` does.
 * @example
 * ```ts
 * import { createGame, describeMove } from "@puzzles/colorfill-core";
 *
 * const { gained } = describeMove(createGame({ board: ["RGGB"] }), "G");
 * console.log(gained.map(({ cell, step }) => `${cell} at step ${step}`).join("; ")); // => 0,1 at step 1; 0,2 at step 2
 * ```
 */
export function describeMove(game: Game, move: Move): MoveDescription {
  checkGame(game, "board", "colors");
  const { game: after, grid, flood, painted } = playMove(game, move);
  const jokers = new Set(game.jokers.map((cell: Cell): number => placeOf(grid.width, cell)));
  const list = (wave: Wave, isListed: (place: number) => boolean): Change[] =>
    [...wave]
      .filter(([place]): boolean => isListed(place))
      .map(([place, step]): Change => ({ cell: cellOf(grid.width, place), step }))
      .sort((one: Change, other: Change): number => one.step - other.step);
  return {
    game: after,
    changes: list(painted, () => true),
    gained: list(findFlood(grid, parseMove(move).mode), (place: number): boolean => !flood.has(place)),
    fired: list(painted, (place: number): boolean => jokers.has(place)),
  };
}
