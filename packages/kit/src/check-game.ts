import { PuzzleError } from "./errors.js";
import { quote } from "./quote.js";

/**
 * Throws `invalid-game` unless a value has the shape of a game, and says what to pass instead.
 * `mark` is a key that only this puzzle's setups have.
 */
export function checkGame(value: unknown, mark: string = "board"): void {
  const { game, board, setup } = Object(value);
  if (isGame(value) && mark in setup) return;
  const isSetup = Array.isArray(board) && !setup;
  const advice = isGame(game)
    ? "its .game"
    : isSetup
      ? "createGame(setup)"
      : "what this puzzle's createGame returns";
  const shown = quote(value);
  throw new PuzzleError("invalid-game", { value: shown, advice }, `${shown} is not a game: pass ${advice}`);
}

function isGame(value: unknown): boolean {
  const { setup, board, moveCount } = Object(value);
  return Array.isArray(setup?.board) && Array.isArray(board) && typeof moveCount === "number";
}
