import { checkGame, checkObject, checkPlaying, playEach, type Status, toRows } from "@puzzles/kit";
import { type DealingOptions, dealSetup } from "./dealing.js";
import type { Move } from "./move.js";
import { shiftsOf, tableOf } from "./rule-table.js";
import { type BoardOptions, checkSetup, type Setup } from "./setup.js";
import { applyShifts } from "./shift.js";
import { sizeOf } from "./size.js";

/** A game at one moment: a read-only, JSON-safe value. It holds no history and no clock. */
export interface Game {
  readonly setup: Setup;
  /** The rows as they are now. */
  readonly board: readonly string[];
  readonly moveCount: number;
  /** Never `"lost"`: Cogito has no allowance. */
  readonly status: Status;
}

/** A board of your own, or how to deal one. */
export type GameOptions = BoardOptions | DealingOptions;

/**
 * Starts a game on the given `board`, or deals one: by default level 1.
 * @throws PuzzleError for a bad setting.
 */
export function createGame(options: GameOptions = {}): Game {
  return replay(options, []);
}

/**
 * Returns the game after a press.
 * @throws PuzzleError if the game is won, or the rule has no such arrow.
 */
export function play(game: Game, move: Move): Game {
  checkGame(game);
  const size = sizeOf(game.board);
  const shifts = shiftsOf(game.setup.rule, move, size);
  checkPlaying(game.status);
  return snapshot(game.setup, applyShifts([...game.board.join("")], shifts, size), game.moveCount + 1);
}

/**
 * Returns the game after all the moves, in time linear in their number. A server can check a score with it.
 * @throws PuzzleError whose `params.index` is the first bad move, from 0.
 */
export function replay(setup: GameOptions, moves: readonly Move[]): Game {
  const options = checkObject("options", setup);
  const checked = options.board === undefined ? dealSetup(options) : checkSetup(options);
  let game = snapshot(checked, [...checked.board.join("")], 0);
  playEach(moves, (move: Move): void => {
    game = play(game, move);
  });
  return game;
}

/** The arrows that `play` accepts now: all of the rule's, and none once the game is won. */
export function legalMoves(game: Game): Move[] {
  return game.status === "playing" ? Object.keys(tableOf(game.setup.rule, sizeOf(game.board))) : [];
}

/** The game after arrows of its rule, up to its win. It makes no game for each press, so a long list is quick. */
export function follow(game: Game, moves: readonly Move[]): Game {
  const size = sizeOf(game.board);
  const table = tableOf(game.setup.rule, size);
  const cells = [...game.board.join("")];
  const goal = [...game.setup.goal.join("")];
  let played = 0;
  while (played < moves.length && cells.some((piece: string, cell: number): boolean => piece !== goal[cell]))
    applyShifts(cells, table[moves[played++]!]!, size);
  return snapshot(game.setup, cells, game.moveCount + played);
}

function snapshot(setup: Setup, cells: readonly string[], moveCount: number): Game {
  const board = cells.join("");
  return {
    setup,
    board: toRows(board, setup.goal[0]!.length),
    moveCount,
    status: board === setup.goal.join("") ? "won" : "playing",
  };
}
