import { PuzzleError } from "../errors.js";
import { quote } from "../quote.js";

/** Throws `invalid-game` unless a value has the shape of a game, and says what to pass instead. */
export function checkGame(value: unknown): void {
  if (isGame(value)) return;
  const { game, board } = Object(value);
  const advice = isGame(game)
    ? "its .game"
    : Array.isArray(board)
      ? "createGame(setup)"
      : "what createGame returns";
  const shown = quote(value);
  throw new PuzzleError("invalid-game", { value: shown, advice }, `${shown} is not a game: pass ${advice}`);
}

function isGame(value: unknown): boolean {
  const { setup, board, moveCount } = Object(value);
  return Array.isArray(setup?.board) && Array.isArray(board) && typeof moveCount === "number";
}
