export type { Comparison, Experiment } from "./comparing/types.js";
export { isPuzzleError, PuzzleError } from "./errors.js";
export type { History } from "./history.js";
export type { Status } from "./moves.js";
export type { PuzzleResult, PuzzleWorker } from "./puzzle/contract.js";
export {
  type DefinedGameOptions,
  type DefinedPuzzle,
  type DefinedSolveOptions,
  definePuzzle,
} from "./puzzle/define.js";
export type { DefinedGame, DefinedSetup } from "./puzzle/defined-rules.js";
export type { HeuristicDefinition, PuzzleDefinition } from "./puzzle/definition.js";
export { isPuzzle, type Puzzle } from "./puzzle/puzzle.js";
export type { Seed } from "./random.js";
export type { AnyGame } from "./rules.js";
export type { Loaded, Save } from "./save.js";
export type { Help, SaveExtras } from "./save-extras.js";
export type { Session } from "./session/session.js";
export type { SessionHint, SessionOptions, Snapshot } from "./session/types.js";
export type { Setting, Settings } from "./settings/table.js";
export type { Hint } from "./solving/hint.js";
