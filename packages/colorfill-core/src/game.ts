import { checkGame, checkObject, PuzzleError, playEach, type Status } from "@puzzles/kit";
import type { Cell } from "./board.js";
import { type DealingOptions, dealSetup } from "./dealing.js";
import { checkMode, eachMode, formatMove, type Mode, type Move } from "./move.js";
import { Playthrough } from "./playthrough.js";
import { type BoardOptions, checkSetup, type Setup } from "./setup.js";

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
  return begin(checkObject("options", options)).game();
}

/**
 * Returns the game after a move.
 * @throws PuzzleError if the game is over, the mode is not allowed, or the colour is the flood's own or unknown.
 */
export function play(game: Game, move: Move): Game {
  checkGame(game);
  return new Playthrough(game).play(move).game();
}

/**
 * Returns the game after all the moves, in time linear in their number. A server can check a score with it.
 * For a game that the solver's `deal` made, pass its `setup`: `deal`'s options do not tell the allowance.
 * @throws PuzzleError whose `params.index` is the first bad move, from 0.
 */
export function replay(setup: GameOptions, moves: readonly Move[]): Game {
  const options = checkObject("options", setupOf(setup));
  const playthrough = begin(options);
  // Such options still give their board, and its positions. But a win or a loss would be by the wrong allowance.
  const fitting = ["difficulty", "winRate"].find((name: string): boolean => options[name] != null);
  const isUnfitted = fitting !== undefined && options.allowance === undefined;
  playEach(moves, (move: Move): void => {
    if (playthrough.play(move).status !== "playing" && isUnfitted) throw needsDeal(fitting, "allowance");
  });
  return playthrough.game();
}

/** As {@link replay}, from any position. */
export function playAll(game: Game, moves: readonly Move[]): Game {
  const playthrough = new Playthrough(game);
  playEach(moves, (move: Move): void => void playthrough.play(move));
  return playthrough.game();
}

/** A game has the keys of a board of one's own, so it passes for one. The rest of its setup must not get lost. */
export function setupOf<Options extends GameOptions>(options: Options): Options {
  const { setup, moveCount } = Object(options);
  return moveCount === 0 ? { ...setup, ...options } : options;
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

function begin(options: Readonly<Record<string, unknown>>): Playthrough {
  if (options.board === undefined && options.targetPar != null) throw needsDeal("targetPar", "board");
  const setup = options.board === undefined ? dealSetup(options) : checkSetup(options);
  return new Playthrough({ setup, board: setup.board, jokers: setup.jokers, moveCount: 0 });
}

function needsDeal(option: string, part: "board" | "allowance"): PuzzleError {
  const message = `only the solver's deal knows the ${part} that ${option} gives: pass the setup of the game that it made`;
  return new PuzzleError("needs-deal", { option }, message);
}
