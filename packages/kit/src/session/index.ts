export type { Comparison, Experiment, Runner } from "../comparing/types.js";
export type {
  Contract,
  Dealt,
  PuzzleFormats,
  PuzzleResult,
  PuzzleSolver,
  PuzzleWorker,
} from "../puzzle/contract.js";
export { createPuzzle, type Puzzle, readPuzzleSettings } from "../puzzle/puzzle.js";
export { detectSave } from "../save.js";
export { checkDealOptions } from "./opening.js";
export { Session, type Source } from "./session.js";
export type { PlayedGame, SessionHint, SessionOptions, SessionSolver, Snapshot, Step } from "./types.js";
export { waitingLimits } from "./waiting.js";
