import type { AnyGame } from "@puzzles/kit";
import { commonActions, moveCounter, newGameAction, outcomeOf } from "../../play/actions.js";
import { wrap } from "../../terminal/layout.js";
import { printable } from "../../terminal/text.js";
import type { PlayContext, TerminalView } from "../types.js";

const MAX_LISTED_MOVES: number = 100;

/** Plays any puzzle by typed lines, with its legal moves listed under the board. */
export function openView(context: PlayContext): TerminalView {
  const { puzzle, session } = context;
  const game = (): AnyGame => session.getSnapshot().game;
  const legal = (): string[] => puzzle.legalMoves(game());
  const choices = (moves: readonly string[]): string[] => {
    if (moves.length === 0) return [];
    const listed =
      printable(moves.slice(0, MAX_LISTED_MOVES).join(", ")) + (moves.length > MAX_LISTED_MOVES ? " …" : "");
    return wrap(`Legal moves: ${listed}`, process.stdout.columns || 80);
  };
  return {
    // A letter may be a move that is not legal just now, so none is short for an action.
    actions: [...commonActions(context), newGameAction(context)].map((action) => ({
      ...action,
      words: action.words.filter((word) => !/^[a-z]$/.test(word)),
    })),
    moveHelp: "Type one of the legal moves.",
    describe: (style) => [
      `${style.bold(printable(puzzle.title))}   ${moveCounter(game())}`,
      ...puzzle.draw(game(), style),
      ...choices(legal()),
    ],
    outcome: () =>
      game().status === "playing" && legal().length === 0
        ? "No move is legal here. You can undo."
        : outcomeOf(game()),
    isMove: (text) => legal().includes(text),
  };
}
