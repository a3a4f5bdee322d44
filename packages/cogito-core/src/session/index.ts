export { detectSave, type Puzzle, type SessionHint, type Step } from "@puzzles/kit/session";
export { type PersonalBests, recordWin } from "./bests.js";
export { puzzle } from "./puzzle.js";
export { createSession, type Session, type SessionOptions, type Snapshot, type Source } from "./session.js";
export { readSettings } from "./settings.js";
