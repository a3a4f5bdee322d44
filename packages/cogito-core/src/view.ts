import { checkElapsed, checkGame } from "@puzzles/kit/internal";
import { type Game, play } from "./game.js";
import { shufflesOf } from "./levels.js";
import type { Move } from "./move.js";
import { shiftsOf } from "./rule-table.js";
import type { Shift } from "./shift.js";
import { sizeOf } from "./size.js";

/** What a press does, for animating or previewing it. */
export interface MoveDescription {
  /** The game after the press, as `play` returns it. */
  readonly game: Game;
  /** The lines that slide, in order. */
  readonly shifts: readonly Shift[];
}

/** The counters at the top of the screen. */
export interface Scoreboard {
  /** As `m:ss`, or `h:mm:ss` from an hour on. */
  readonly time: string;
  /** `null` for a game that is not a level. */
  readonly level: number | null;
  readonly moves: number;
  /** The presses that shuffled the level, to be shown unexplained. `null` for a game that is not a level. */
  readonly mysteriousNumber: number | null;
}

/**
 * Plays a press, and tells which lines shift, how far and in which order.
 * @throws PuzzleError as `play` does.
 */
export function describeMove(game: Game, move: Move): MoveDescription {
  return { game: play(game, move), shifts: shiftsOf(game.setup.rule, move, sizeOf(game.board)) };
}

/** The counters of a game. The engine holds no clock, so the caller supplies the time played. */
export function scoreboard(game: Game, elapsedMs: number): Scoreboard {
  checkGame(game, "goal");
  const level = game.setup.level ?? null;
  return {
    time: formatTime(Math.floor(checkElapsed(elapsedMs) / 1000)),
    level,
    moves: game.moveCount,
    mysteriousNumber: level === null ? null : shufflesOf(level),
  };
}

function formatTime(seconds: number): string {
  const pad = (count: number): string => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return `${lead}:${pad(seconds)}`;
}
