import type { ReportedError } from "./api.js";

/** The texts that both games show or announce. */
export interface CommonMessages {
  /** The game's name, for screen readers. */
  title: string;
  moves: string;
  undo: string;
  redo: string;
  hint: string;
  restart: string;
  close: string;
  help: string;
  /** The paragraphs under `help`. */
  helpText: readonly string[];
  /** The table of keys under `help`. */
  helpKeys: readonly (readonly [key: string, does: string])[];
  showResult: string;
  thinking: string;
  noHint: string;
  solverFailed: string;
  started: string;
  deal: string;
  dealing: string;
  /** Offers back a game that was replaced. */
  reopen: string;
  /** A hint that advises taking back so many moves. At a dead end there is no other way to win. */
  undoAdvice: (count: number, isDeadEnd: boolean) => string;
  /** Marks a win with a hint, or with moves from someone else's save. */
  helped: string;
  /** The label of the field for a target par. */
  targetPar: string;
  /** Stands in a field that may stay empty. */
  automatic: string;
  undone: (moveCount: number) => string;
  /** One row of a board, for screen readers. `row` counts from 1. */
  boardRow: (row: number, cells: string) => string;
  /** A refused setting, save or move. Translate it by its `code` and `params`. */
  error: (error: ReportedError) => string;
}

export function countMoves(count: number): string {
  return count === 1 ? "1 move" : `${count} moves`;
}

export const commonMessages: Omit<CommonMessages, "title" | "helpText" | "helpKeys"> = {
  moves: "Moves",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  restart: "Restart",
  close: "Close",
  help: "How to play",
  showResult: "Show the result",
  thinking: "Thinking…",
  noHint: "The solver found no way to win from here.",
  solverFailed: "The solver could not run. You can play on without it.",
  started: "A new game has started.",
  deal: "Deal a new game",
  dealing: "Looking for a board…",
  reopen: "Back to your previous game",
  undoAdvice: (count, isDeadEnd) =>
    `Undo ${countMoves(count)}: ${isDeadEnd ? "the game cannot be won from here" : "there was a better way"}.`,
  helped: "Won with help.",
  targetPar: "Shortest win",
  automatic: "Automatic",
  undone: (moveCount) => `Undone. ${countMoves(moveCount)} played.`,
  boardRow: (row, cells) => `Row ${row}: ${[...cells].join(" ")}`,
  error: ({ message }) => `${message.charAt(0).toUpperCase()}${message.slice(1)}.`,
};
