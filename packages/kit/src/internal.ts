// What the cores share. It is no part of the public API, and can change in any release.
export { createEngine, type Engine } from "./engine.js";
export { isPuzzleError, PuzzleError } from "./errors.js";
export {
  assertExclusive,
  checkField,
  checkObject,
  checkPar,
  type Options,
  omit,
  pick,
  wholeNumber,
} from "./fields.js";
export type { History } from "./history.js";
export { checkPlaying, MAX_MOVES, playEach, readMoves, type Status, statusOf } from "./moves.js";
export { quote } from "./quote.js";
export { checkSeed, createRandom, type Random, type Seed } from "./random.js";
export { toRows } from "./rows.js";
export { type AnyGame, checkGame, checkSetupKeys, type Rules } from "./rules.js";
export { type Loaded, MAX_RECORD_BYTES, type Save } from "./save.js";
export { checkElapsed, type Help, type SaveExtras } from "./save-extras.js";
export { checkKnown, checkOptions, checkSetting, readSettings } from "./settings/check.js";
export type { Setting, Settings } from "./settings/table.js";
