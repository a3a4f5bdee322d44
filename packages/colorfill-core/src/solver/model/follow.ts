import { isPuzzleError } from "@puzzles/kit/internal";
import type { Steps } from "@puzzles/kit/solving";
import { HOLE } from "../../board.js";
import { type Game, Playthrough } from "../../game.js";
import { type Move, parseMove } from "../../move.js";

/** The cells that floods may take between two pauses. Only changes of mode on a large board come to so many. */
const CELLS_AT_A_TIME: number = 2 ** 18;

/** The same position with no limit on its moves, so that a lost game goes on. */
export function withoutAllowance(game: Game): Game {
  if (game.setup.allowance === null) return game;
  const status = game.status === "lost" ? "playing" : game.status;
  return { ...game, setup: { ...game.setup, allowance: null }, status };
}

/** Plays on, and stops at the end of the game, before a move that is not legal, or once floods have taken `maxCells`. */
export function* playOn(
  playthrough: Playthrough,
  moves: readonly Move[],
  maxCells: number = Infinity,
): Steps {
  const { position } = playthrough;
  let paused = position.work;
  try {
    for (const move of moves) {
      if (position.work > maxCells) return;
      if (position.work - paused > CELLS_AT_A_TIME) {
        paused = position.work;
        yield;
      }
      playthrough.play(move);
    }
  } catch (error) {
    if (!isPuzzleError(error)) throw error;
  }
}

/** As {@link playOn}, without the allowance and without a pause. */
export function follow(game: Game, moves: readonly Move[]): Game {
  const playthrough = new Playthrough(withoutAllowance(game));
  Array.from(playOn(playthrough, moves));
  return playthrough.game();
}

/** The game after moves that are known to win. Without jokers it follows from the last move alone. */
export function afterWin(game: Game, moves: readonly Move[]): Game {
  if (game.jokers.length > 0 || moves.length === 0) return follow(game, moves);
  const { color } = parseMove(moves.at(-1)!);
  const { setup } = withoutAllowance(game);
  const board = game.board.map((row: string): string =>
    row.includes(HOLE) ? row.replace(/[^.]/g, color) : color.repeat(row.length),
  );
  return { setup, board, jokers: [], moveCount: game.moveCount + moves.length, status: "won" };
}
