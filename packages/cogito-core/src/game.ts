import {
  checkPlaying,
  createEngine,
  type Engine,
  type Options,
  type Rules,
  type Status,
  toRows,
} from "@puzzles/kit/internal";
import { type DealingOptions, dealSetup } from "./dealing.js";
import { checkMove, type Move } from "./move.js";
import { shiftsOf, tableOf } from "./rule-table.js";
import { settings } from "./settings.js";
import { type BoardOptions, checkSetup, SETUP_KEYS, type Setup } from "./setup.js";
import { applyShifts } from "./shift.js";
import { sizeOf } from "./size.js";

/** A game at one moment: a read-only, JSON-safe value. It holds no history and no clock. */
export interface Game {
  readonly setup: Setup;
  /** The rows as they are now. */
  readonly board: readonly string[];
  readonly moveCount: number;
  /** Never `"lost"`: Cogito has no move limit. */
  readonly status: Status;
}

/** A board of your own, or how to deal one. */
export type GameOptions = BoardOptions | DealingOptions;

/** Cogito's part of the contract with `kit`, as far as it needs no solver. */
export const rules: Rules<Game> = {
  name: "cogito",
  settings,
  setupKeys: SETUP_KEYS,
  requiredKeys: ["board", "rule", "goal"],
  start: (options: Options): Game =>
    firstGame(options.board === undefined ? dealSetup(options) : checkSetup(options)),
  legalMoves: ({ setup, board }: Game): Move[] => Object.keys(tableOf(setup.rule, sizeOf(board))),
  play: press,
  normalizeMove: checkMove,
};

export const engine: Engine<Game, GameOptions> = /* @__PURE__ */ createEngine(rules);

/**
 * Starts a game on the given `board`, or deals one: by default level 1.
 * @throws PuzzleError for a bad or unknown option.
 * @example
 * ```ts
 * import { createGame } from "@puzzles/cogito-core";
 *
 * const game = createGame({ level: 8, seed: "monday" });
 * console.log(game.setup.rule, game.board.length, game.status); // => 8 9 playing
 * ```
 */
export function createGame(options?: GameOptions | Game): Game {
  return engine.createGame(options);
}

/**
 * Returns the game after a press of an arrow, such as `"R3"`.
 * @throws PuzzleError if the game is won, or the rule has no such arrow.
 * @example
 * ```ts
 * import { createGame, play } from "@puzzles/cogito-core";
 *
 * const game = createGame({ rule: 1, board: ["BCA", "DEF"], goal: ["ABC", "DEF"] });
 * console.log(play(game, "R1").status); // => won
 * ```
 */
export function play(game: Game, move: Move): Game {
  return engine.play(game, move);
}

/** The arrows that `play` accepts now: all of the rule's, and none once the game is won. */
export function legalMoves(game: Game): Move[] {
  return engine.legalMoves(game);
}

export function firstGame(setup: Setup): Game {
  return snapshot(setup, [...setup.board.join("")], 0);
}

function press(game: Game, move: Move): Game {
  const size = sizeOf(game.board);
  const shifts = shiftsOf(game.setup.rule, move, size);
  checkPlaying(game.status);
  return snapshot(game.setup, applyShifts([...game.board.join("")], shifts, size), game.moveCount + 1);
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
