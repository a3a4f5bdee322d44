import { checkGame } from "@puzzles/kit/solving";
import type { Problem, Successor } from "@puzzles/search";
import type { Cell } from "../board.js";
import { type Game, legalMoves, play } from "../game.js";
import type { Modes, Move } from "../move.js";
import { withoutAllowance } from "./model/follow.js";
import { checkModes, type ModesOption } from "./modes.js";

/** Which moves a search tries, and which games it takes for the same. */
export interface Branching {
  movesOf(state: Game): Move[];
  key(state: Game): string;
}

/** Color Fill as a search problem, from this position on. Its states are games without an allowance. */
export function createProblem(game: Game, options: ModesOption = {}): Problem<Game, Move> {
  checkGame(game);
  return problemOf(game, everyMove(checkModes(game, options)));
}

export function problemOf(game: Game, { movesOf, key }: Branching): Problem<Game, Move> {
  return {
    start: withoutAllowance(game),
    unitCost: true,
    isGoal: (state: Game): boolean => state.status === "won",
    key,
    successors: (state: Game): Successor<Game, Move>[] =>
      movesOf(state).map((move: Move): Successor<Game, Move> => ({ move, state: play(state, move) })),
  };
}

export function everyMove(modes: Modes): Branching {
  return {
    movesOf: (state: Game): Move[] => legalMoves(state, modes === "both" ? undefined : modes),
    key: ({ board, jokers }: Game): string =>
      board.join("") + jokers.map(([row, column]: Cell): string => String.fromCharCode(row, column)).join(""),
  };
}
