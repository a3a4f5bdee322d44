import * as v from "valibot";
import { isPuzzleError, PuzzleError } from "./errors.js";
import { checkField } from "./fields.js";

/** The most moves in a record, a history or a save. */
export const MAX_MOVES: number = 100_000;

/** Where a game stands. A game that is won or lost takes no more moves, but can be undone. */
export type Status = "playing" | "won" | "lost";

/** A win counts even on the last move that the limit allows. */
export function statusOf(isWon: boolean, moveCount: number, allowance: number | null): Status {
  if (isWon) return "won";
  return moveCount >= (allowance ?? Infinity) ? "lost" : "playing";
}

/** Throws unless the game can take a move. */
export function checkPlaying(status: Status): void {
  if (status === "won") throw new PuzzleError("game-won", {}, "the game is already won");
  if (status === "lost")
    throw new PuzzleError("game-lost", {}, "the game is lost: it has reached its move limit");
}

/** Throws if a game of this many moves is past the limit. */
export function checkMoveCount(count: number): void {
  if (count <= MAX_MOVES) return;
  const params = { count, limit: MAX_MOVES };
  throw new PuzzleError("too-many-moves", params, `${count} moves are more than the limit of 100,000`);
}

/** Checks that a value is a list within the limit. Each move in it is checked as it is played. */
export function checkMoves(field: string, moves: unknown): readonly string[] {
  const list = checkField(field, moves, v.custom<string[]>(Array.isArray), "a list of moves");
  checkMoveCount(list.length);
  return list;
}

/** Calls `playOne` for each move, and adds the move's `index`, from 0, to any error that it throws. */
export function playEach(moves: readonly string[], playOne: (move: string, index: number) => void): void {
  for (const [index, move] of checkMoves("moves", moves).entries()) {
    try {
      playOne(move, index);
    } catch (error) {
      if (!isPuzzleError(error)) throw error;
      throw new PuzzleError(error.code, { ...error.params, index }, `move ${index + 1}: ${error.message}`);
    }
  }
}

/** Checks a list of moves, and gives each as `read` does. A misspelt move is an error, with its `index`. */
export function readMoves<M>(field: string, moves: unknown, read: (move: string) => M): M[] {
  const result: M[] = [];
  playEach(checkMoves(field, moves), (move: string): void => void result.push(read(move)));
  return result;
}
