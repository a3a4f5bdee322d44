import { checkPlaying, type Status, statusOf } from "@puzzles/kit";
import type { Cell } from "./board.js";
import type { Game } from "./game.js";
import { gridOf, placeOf } from "./grid.js";
import { type Move, parseMove } from "./move.js";
import { Position } from "./position.js";
import { checkMove } from "./setup.js";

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
