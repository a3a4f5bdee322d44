import type { History } from "@puzzles/kit";
import type { Fit } from "@puzzles/kit/session";
import { checkDifficulty } from "../difficulty.js";
import { createGame, type Game } from "../game.js";
import type { Setup } from "../setup.js";

type Options = Readonly<Record<string, unknown>>;

const DEFAULT_ALLOWANCE: number = 21;

/**
 * Deals at once, and tells what the solver must do for the allowance. Until it has, a board that waits for a
 * difficulty has none.
 */
export function dealAtOnce(options: Options): { game: Game; fit?: Fit<Game> } {
  const { difficulty, winRate, ...dealing } = options;
  const game = createGame(dealing);
  const { setup } = game;
  if (difficulty == null && winRate == null) {
    if (options.board !== undefined || options.allowance !== undefined) return { game };
    if (hasDefaultAllowance(setup)) return { game, fit: raiseToPar(setup, options) };
  }
  const unlimited = createGame({ ...setup, allowance: null });
  const level = winRate == null ? (difficulty ?? "normal") : difficulty;
  return { game: unlimited, fit: fitOf(unlimited.setup, { ...options, difficulty: level }) };
}

/** Finds the par, and sets the allowance if the options ask for a difficulty. */
export function fitOf(setup: Setup, options: Options = {}): Fit<Game> {
  checkDifficulty(options);
  const setsAllowance = options.difficulty != null || options.winRate != null;
  return {
    options: { ...options, size: undefined, shape: undefined, ...setup, allowance: undefined },
    setsAllowance,
    take: ({ setup: { par, allowance } }: Game) => (setsAllowance ? { par, allowance } : { par }),
  };
}

/** A save that was written before the first move has not met the solver yet. */
export function resume({ game: { setup }, moves, undone }: History<Game>): Fit<Game> | undefined {
  const isFresh = moves.length + undone.length === 0 && setup.par === undefined;
  if (!isFresh || !hasDefaultAllowance(setup)) return undefined;
  const fit = raiseToPar(setup, {});
  return { ...fit, take: (dealt: Game) => (dealt.setup.par! > DEFAULT_ALLOWANCE ? fit.take(dealt) : {}) };
}

function raiseToPar(setup: Setup, options: Options): Fit<Game> {
  return {
    options: { ...fitOf(setup, options).options, allowance: DEFAULT_ALLOWANCE },
    take: ({ setup: { par, allowance } }: Game) => ({ par, allowance }),
  };
}

function hasDefaultAllowance({ board, colors, allowance }: Setup): boolean {
  return (
    board.length === 20 && board[0]!.length === 10 && colors.length === 4 && allowance === DEFAULT_ALLOWANCE
  );
}
