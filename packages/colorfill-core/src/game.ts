import {
  checkGame,
  checkPlaying,
  createEngine,
  type Engine,
  type Options,
  playEach,
  type Rules,
  type Status,
  statusOf,
} from "@puzzles/kit/internal";
import type { Cell } from "./board.js";
import { type DealingOptions, dealSetup } from "./dealing.js";
import { gridOf, placeOf, rowsOf } from "./grid.js";
import { checkMode, eachMode, formatMove, type Mode, type Move, parseMove } from "./move.js";
import { Position } from "./position.js";
import { applyMove, isWon, type Outcome } from "./rules.js";
import { settings } from "./settings.js";
import {
  type BoardOptions,
  checkMove,
  checkSetup,
  playableModes,
  SETUP_KEYS,
  type Setup,
  withNamedModes,
} from "./setup.js";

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

/** Color Fill's part of the contract with `kit`, as far as it needs no solver. */
export const rules: Rules<Game> = {
  name: "colorfill",
  settings,
  setupKeys: SETUP_KEYS,
  requiredKeys: ["board", "colors", "start", "jokers", "allowance"],
  start,
  legalMoves,
  play: (game: Game, move: Move): Game => playMove(game, move).game,
  playAll,
  normalizeMove: (move: Move): Move => formatMove(parseMove(move)),
};

export const engine: Engine<Game, GameOptions> = /* @__PURE__ */ createEngine(rules);

/**
 * Starts a game on the given `board`, or deals one: by default 20 by 10, in four colours, with 21 moves.
 * @throws PuzzleError for a bad or unknown option.
 * @example
 * ```ts
 * import { createGame } from "@puzzles/colorfill-core";
 *
 * const game = createGame({ size: [6, 8], colors: 5, seed: "monday" });
 * console.log(game.board.length, game.setup.colors, game.status); // => 6 YBGRO playing
 * ```
 */
export function createGame(options?: GameOptions | Game): Game {
  return engine.createGame(options);
}

/**
 * Returns the game after a move, such as `"G"`, or `"k:G"` in Knight Mode.
 * @throws PuzzleError if the game is over, the mode is not allowed, or the colour is the flood's own or unknown.
 * @example
 * ```ts
 * import { createGame, play } from "@puzzles/colorfill-core";
 *
 * const game = play(createGame({ board: ["RRB", "GRR"] }), "G");
 * console.log(game.board.join("/")); // => GGB/GGG
 * ```
 */
export function play(game: Game, move: Move): Game {
  return engine.play(game, move);
}

/** The moves that `play` accepts now: none once the game is over. Default `mode`: all allowed, side moves first. */
export function legalMoves(game: Game, mode?: Mode): Move[] {
  checkGame(game, "board", "colors");
  if (game.status !== "playing") return [];
  const [row, column] = game.setup.start;
  const colors = [...game.setup.colors.replace(game.board[row]![column]!, "")];
  const allowed = eachMode(playableModes(game.setup));
  const modes = allowed.filter((each: Mode): boolean => mode === undefined || each === checkMode(mode));
  return modes.flatMap((each: Mode): Move[] =>
    colors.map((color: string): Move => formatMove({ color, mode: each })),
  );
}

/** The game after a move, with all that the move did. */
export function playMove(game: Game, move: Move): Outcome & { readonly game: Game } {
  const { setup } = game;
  const parts = parseMove(move);
  checkPlaying(game.status);
  const before = gridOf(game);
  const outcome = applyMove(before, checkMove(setup, before.colors[before.start]!, parts), parts.mode);
  const { grid } = outcome;
  const moveCount = game.moveCount + 1;
  const jokers = game.jokers.filter((cell: Cell): boolean => !outcome.painted.has(placeOf(grid.width, cell)));
  const status = statusOf(isWon(grid), moveCount, setup.allowance);
  return { ...outcome, game: { setup, board: rowsOf(grid), jokers, moveCount, status } };
}

/** Plays moves in place, so that a whole game in one mode costs about as much as one move by {@link play}. */
export function playAll(game: Game, moves: readonly Move[]): Game {
  if (moves.length === 0) return game;
  const playthrough = new Playthrough(game);
  playEach(moves, (move: Move): void => void playthrough.play(move));
  return playthrough.game();
}

/** A game that takes its moves in place, and becomes a value again only when it is asked to. */
export class Playthrough {
  readonly position: Position;
  moveCount: number;
  private readonly from: Omit<Game, "status">;

  constructor(from: Omit<Game, "status">) {
    this.from = from;
    this.position = new Position(gridOf(from));
    this.moveCount = from.moveCount;
  }

  get status(): Status {
    return statusOf(this.position.isWon, this.moveCount, this.from.setup.allowance);
  }

  /** Throws, and changes nothing, if the move is not legal. */
  play(move: Move): this {
    const { setup } = this.from;
    const parts = parseMove(move);
    checkPlaying(this.status);
    this.position.paint(checkMove(setup, this.position.color, parts), parts.mode);
    this.moveCount++;
    return this;
  }

  game(): Game {
    const { position, from } = this;
    return {
      setup: from.setup,
      board: this.moveCount === from.moveCount ? [...from.board] : position.rows(),
      jokers: from.jokers.filter((cell: Cell): boolean =>
        position.hasJoker(placeOf(position.grid.width, cell)),
      ),
      moveCount: this.moveCount,
      status: this.status,
    };
  }
}

function start(given: Options): Game {
  const options = withNamedModes(given);
  const setup = options.board === undefined ? dealSetup(options) : checkSetup(options);
  const position = { setup, board: [...setup.board], jokers: [...setup.jokers], moveCount: 0 };
  return { ...position, status: statusOf(isWon(gridOf(position)), 0, setup.allowance) };
}
