import { checkObject, checkPlaying, PuzzleError, playEach, type Status } from "@puzzles/kit";
import type { Cell } from "./board.js";
import { type DealingOptions, dealSetup } from "./dealing.js";
import { gridOf, placeOf } from "./grid.js";
import { checkMode, eachMode, formatMove, type Mode, type Move, parseMove } from "./move.js";
import { Position } from "./position.js";
import { type BoardOptions, checkAllowed, checkSetup, type Setup } from "./setup.js";

/** A game at one moment: a read-only, JSON-safe value. It holds no history. */
export interface Game {
  readonly setup: Setup;
  /** The rows as they are now. */
  readonly board: readonly string[];
  /** The jokers that have not fired. */
  readonly jokers: readonly Cell[];
  readonly moveCount: number;
  readonly status: Status;
}

/** A board of your own, or how to deal one. */
export type GameOptions = BoardOptions | DealingOptions;

/**
 * Starts a game on the given `board`, or deals one: by default 20 by 10, in 4 colours, with 21 moves.
 * @throws PuzzleError for a bad setting.
 */
export function createGame(options: GameOptions = {}): Game {
  return replay(options, []);
}

/**
 * Returns the game after a move.
 * @throws PuzzleError if the game is over, the mode is not allowed, or the colour is the flood's own or unknown.
 */
export function play(game: Game, move: Move): Game {
  return playOnPosition(game, move).game;
}

/**
 * Returns the game after all the moves, in time linear in their number. A server can check a score with it.
 * @throws PuzzleError whose `params.index` is the first bad move, from 0.
 */
export function replay(setup: GameOptions, moves: readonly Move[]): Game {
  const options = checkObject("options", setup);
  const checked = options.board === undefined ? dealSetup(options) : checkSetup(options);
  const position = new Position(gridOf({ ...checked, setup: checked }));
  playEach(moves, (move: Move, index: number): void => carryOut(checked, position, index, move));
  return snapshot(checked, position, moves.length);
}

/** The moves that `play` accepts now: none once the game is over. Default `mode`: all allowed, side moves first. */
export function legalMoves(game: Game, mode?: Mode): Move[] {
  if (game.status !== "playing") return [];
  const [row, column] = game.setup.start;
  const colors = [...game.setup.colors.replace(game.board[row]![column]!, "")];
  const allowed = eachMode(game.setup.allowedModes ?? "both");
  const modes = allowed.filter((each: Mode): boolean => mode === undefined || each === checkMode(mode));
  return modes.flatMap((each: Mode): Move[] =>
    colors.map((color: string): Move => formatMove({ color, mode: each })),
  );
}

/** As {@link play}, but also gives the position, which knows what the move changed. */
export function playOnPosition(game: Game, move: Move): { game: Game; position: Position } {
  const position = new Position(gridOf(game));
  carryOut(game.setup, position, game.moveCount, move);
  return { game: snapshot(game.setup, position, game.moveCount + 1), position };
}

function carryOut(setup: Setup, position: Position, moveCount: number, move: Move): void {
  const { color, mode } = parseMove(move);
  const { colors } = setup;
  checkPlaying(statusOf(setup, position, moveCount));
  checkAllowed(setup, mode);
  const index = colors.indexOf(color);
  if (index < 0) {
    throw new PuzzleError("unknown-color", { color, colors }, `${color} is not among the colors ${colors}`);
  }
  if (index === position.color) {
    throw new PuzzleError("same-color", { color }, `the starting point is already ${color}`);
  }
  position.paint(index, mode);
}

function statusOf({ allowance }: Setup, position: Position, moveCount: number): Status {
  if (position.isWon) return "won";
  return allowance !== null && moveCount >= allowance ? "lost" : "playing";
}

function snapshot(setup: Setup, position: Position, moveCount: number): Game {
  return {
    setup,
    board: position.rows(),
    jokers: setup.jokers.filter((cell: Cell): boolean =>
      position.hasJoker(placeOf(position.grid.width, cell)),
    ),
    moveCount,
    status: statusOf(setup, position, moveCount),
  };
}
