import { type Action, View } from "../../play/view.js";
import { screenColumns, wrap } from "../../terminal/layout.js";
import { style } from "../../terminal/style.js";
import { printable } from "../../terminal/text.js";

const MAX_LISTED: number = 100;

/** Plays any puzzle by typed lines, with its legal moves listed under the board. */
export class GameView extends View {
  readonly moveHelp = "Type one of the legal moves.";

  private get legal(): string[] {
    return this.puzzle.legalMoves(this.now.game);
  }

  describe(): string[] {
    const { puzzle, legal } = this;
    const listed = printable(legal.slice(0, MAX_LISTED).join(", ")) + (legal.length > MAX_LISTED ? " …" : "");
    return [
      `${style.bold(printable(puzzle.title))}   ${this.moveCounter()}`,
      ...puzzle.draw(this.now.game),
      ...(legal.length > 0 ? wrap(`Legal moves: ${listed}`, screenColumns()) : []),
    ];
  }

  override isMove(text: string): boolean {
    return this.legal.includes(text);
  }

  override outcome(): string {
    return super.outcome() || (this.legal.length === 0 ? "No move is legal here. You can undo." : "");
  }

  /** A letter may be a move that is not legal just now, so none is short for an action. */
  override actions(): Action[] {
    const isWord = (text: string): boolean => !/^[a-z]$/.test(text);
    return super.actions().map((action) => ({ ...action, words: action.words.filter(isWord) }));
  }
}
