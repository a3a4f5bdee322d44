export { checkGame } from "./check-game.js";
export type { AnyGame, Engine } from "./engine.js";
export { isPuzzleError, PuzzleError } from "./errors.js";
export { checkField, checkObject, checkPar, refuseBeside, wholeNumber } from "./fields.js";
export { createHistory, type History, pushMove, redo, undo } from "./history.js";
export { checkMoves, checkPlaying, MAX_MOVES, playEach, readMoves, type Status } from "./moves.js";
export { quote } from "./quote.js";
export { checkSeed, createRandom, type Random, type Seed } from "./random.js";
export { toRows } from "./rows.js";
export {
  checkElapsed,
  fromSave,
  type Loaded,
  MAX_RECORD_BYTES,
  type Save,
  type SaveExtras,
  toSave,
} from "./save.js";
