import { createHistory, fromSave, isPuzzleError, pushMove, redo, toSave, undo } from "@puzzles/cogito-core";

export const core = { createHistory, pushMove, undo, redo, toSave, fromSave, isPuzzleError } as const;
