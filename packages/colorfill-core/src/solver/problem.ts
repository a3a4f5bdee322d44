import { checkGame, checkKnown, checkObject } from "@puzzles/kit/internal";
import type { Problem, Successor } from "@puzzles/search";
import type { Cell } from "../board.js";
import { type Game, legalMoves, playAll } from "../game.js";
import type { Move } from "../move.js";
import { withoutAllowance } from "./model/follow.js";
import { checkModes, type ModesOption } from "./modes.js";

/** Color Fill as a search problem, from this position on. Its states are games without an allowance. */
export function createProblem(game: Game, options: ModesOption = {}): Problem<Game, Move> {
  checkGame(game, "colors");
  checkKnown(checkObject("options", options), ["modes"]);
  const modes = checkModes(game, options);
  return {
    start: withoutAllowance(game),
    unitCost: true,
    isGoal: (state: Game): boolean => state.status === "won",
    key: ({ board, jokers }: Game): string =>
      board.join("") + jokers.map(([row, column]: Cell): string => String.fromCharCode(row, column)).join(""),
    successors: (state: Game): Successor<Game, Move>[] =>
      legalMoves(state, modes === "both" ? undefined : modes).map(
        (move: Move): Successor<Game, Move> => lazily(state, move),
      ),
  };
}

/** On a large board each move takes milliseconds, so a time limit must not have to wait for all of them. */
function lazily(parent: Game, move: Move): Successor<Game, Move> {
  let child: Game | undefined;
  return {
    move,
    get state(): Game {
      child ??= playAll(parent, [move]);
      return child;
    },
  };
}
