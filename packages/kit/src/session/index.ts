export type { Comparison, Experiment, Runner } from "../comparing/types.js";
export { detectSave } from "./opening.js";
export type { Puzzle, PuzzleFormats, PuzzleResult, PuzzleSolver, PuzzleWorker } from "./puzzle.js";
export { Session } from "./session.js";
export { readEach, readNumber, readPair, readRows, type SettingReader } from "./settings.js";
export type {
  Fit,
  PlayedGame,
  Policy,
  SessionHint,
  SessionOptions,
  SessionSolver,
  Snapshot,
  Step,
} from "./types.js";
