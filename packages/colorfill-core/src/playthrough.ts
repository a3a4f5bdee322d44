import { checkPlaying, PuzzleError, type Status } from "@puzzles/kit";
import type { Cell } from "./board.js";
import type { Game } from "./game.js";
import { gridOf, placeOf } from "./grid.js";
import { type Move, type MoveParts, parseMove } from "./move.js";
import { Position } from "./position.js";
import { checkAllowed, type Setup } from "./setup.js";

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
    if (this.position.isWon) return "won";
    return this.moveCount >= (this.from.setup.allowance ?? Infinity) ? "lost" : "playing";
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

/** Throws unless a move may be played on a flood of the colour `own`. Gives its colour. Both index the palette. */
export function checkMove(setup: Setup, own: number, { color, mode }: MoveParts): number {
  const { colors } = setup;
  checkAllowed(setup, mode);
  const index = colors.indexOf(color);
  if (index < 0) {
    throw new PuzzleError("unknown-color", { color, colors }, `${color} is not among the colors ${colors}`);
  }
  if (index === own) throw new PuzzleError("same-color", { color }, `the starting point is already ${color}`);
  return index;
}
