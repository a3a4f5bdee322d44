import type { ReportedError } from "./api.js";

export type KeyTable = readonly (readonly [key: string, does: string])[];

export function countMoves(count: number): string {
  return count === 1 ? "1 move" : `${count} moves`;
}

export function toSentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

/** The texts that both games show or announce, each with its English default. */
export abstract class CommonMessages {
  /** The game's name, for screen readers. */
  abstract title: string;
  moves: string = "Moves";
  undo: string = "Undo";
  redo: string = "Redo";
  hint: string = "Hint";
  restart: string = "Restart";
  close: string = "Close";
  help: string = "How to play";
  /** The paragraphs under `help`. */
  abstract helpText: readonly string[];
  /** The table of keys under `help`. */
  abstract helpKeys: KeyTable;
  showResult: string = "Show the result";
  thinking: string = "Thinking…";
  noHint: string = "The solver found no way to win from here.";
  solverFailed: string = "The solver could not run. You can play on without it.";
  started: string = "A new game has started.";
  deal: string = "Deal a new game";
  dealing: string = "Looking for a board…";
  /** Offers back a game that was replaced. */
  reopen: string = "Back to your previous game";
  /** A hint that advises taking back so many moves. At a dead end there is no other way to win. */
  undoAdvice = (count: number, isDeadEnd: boolean): string =>
    `Undo ${countMoves(count)}: ${isDeadEnd ? "the game cannot be won from here" : "there was a better way"}.`;
  /** Marks a win with a hint, or with moves from someone else's save. */
  helped: string = "Won with help.";
  /** The label of the field for a target par. */
  targetPar: string = "Shortest win";
  /** Stands in a field that may stay empty. */
  automatic: string = "Automatic";
  undone = (moveCount: number): string => `Undone. ${countMoves(moveCount)} played.`;
  /** One row of a board, for screen readers. `row` counts from 1. */
  boardRow = (row: number, cells: string): string => `Row ${row}: ${[...cells].join(" ")}`;
  /** A refused setting, save or move. Translate it by its `code` and `params`. */
  error = (error: ReportedError): string => toSentence(error.message);
}
