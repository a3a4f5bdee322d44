import * as v from "valibot";
import type { AnyGame, Engine } from "./engine.js";
import { PuzzleError } from "./errors.js";
import { checkField, checkObject, wholeNumber } from "./fields.js";
import { createHistory, type History } from "./history.js";
import { checkMoves } from "./moves.js";
import { quote } from "./quote.js";

/** The longest record or save, in characters of its JSON text. */
export const MAX_RECORD_BYTES: number = 2 ** 20;

const NEWEST_VERSION: number = 2;
const SAVE_KEYS: readonly string[] = ["version", "game", "moves", "undone", "elapsedMs", "meta"];

/** What a caller can keep in a save beside the game. */
export interface SaveExtras {
  /** The time played so far, by the caller's clock. Default: not stored. */
  readonly elapsedMs?: number;
  /** Any JSON value of the caller's. Default: not stored. */
  readonly meta?: unknown;
}

/** A game's setup and moves, ready for `JSON.stringify`. */
export type Save<Setup> = Setup &
  SaveExtras & {
    /** The format's version. Every later release opens it. */
    readonly version: number;
    /** Which puzzle this is: `"colorfill"` or `"cogito"`. */
    readonly game: string;
    readonly moves: readonly string[];
    /** The moves that can be redone, next first. */
    readonly undone?: readonly string[];
  };

/** What a save held. */
export interface Loaded<G> extends SaveExtras {
  readonly history: History<G>;
}

/** Writes a save, and refuses one that `fromSave` would find too large. */
export function toSave<G extends AnyGame>(
  engine: Engine<G>,
  { game, moves, undone }: History<G>,
  extras: SaveExtras,
): Save<G["setup"]> {
  const save = {
    version: engine.saveVersionOf?.(game.setup) ?? 1,
    game: engine.name,
    ...game.setup,
    moves,
    ...(undone.length > 0 && { undone }),
    ...checkExtras(extras),
  };
  checkSize(JSON.stringify(save));
  return save;
}

/** Validates a save, given as text or already parsed, and replays it. */
export function fromSave<G extends AnyGame>(engine: Engine<G>, input: unknown): Loaded<G> {
  const save = checkObject("save", typeof input === "string" ? parse(input) : input);
  checkEnvelope(engine, save);
  const moves = checkMoves("moves", save.moves ?? []);
  const undone = checkMoves("undone", save.undone ?? []);
  const history = createHistory(engine, save, moves);
  if (undone.length > 0) engine.replay(history.game.setup, [...moves, ...undone]);
  return { history: { ...history, undone: undone.map(engine.spell) }, ...checkExtras(save) };
}

function parse(text: string): unknown {
  // What a file adds around the longest save must not push it over the limit.
  checkSize(text.replace(/^\ufeff|\r?\n$/g, ""));
  try {
    return JSON.parse(text.trim());
  } catch {
    const start = quote(text);
    throw new PuzzleError("save-not-json", { start }, `the save is damaged: ${start} is not complete JSON`);
  }
}

function checkSize(text: string): void {
  if (text.length <= MAX_RECORD_BYTES) return;
  throw new PuzzleError("save-too-large", { limit: MAX_RECORD_BYTES }, "the save is over the limit of 1 MB");
}

function checkEnvelope<G extends AnyGame>(engine: Engine<G>, save: Readonly<Record<string, unknown>>): void {
  requireKey(save, "version");
  const version = checkField("version", save.version, wholeNumber(1), "a whole number from 1");
  if (version > NEWEST_VERSION) {
    const message = `the save has format version ${version}, from a newer release; this one reads up to ${NEWEST_VERSION}`;
    throw new PuzzleError("save-too-new", { version, supported: NEWEST_VERSION }, message);
  }
  if (save.game !== undefined && save.game !== engine.name) {
    const params = { found: quote(save.game), expected: engine.name };
    throw new PuzzleError(
      "save-of-other-game",
      params,
      `this is a save of ${params.found}, not of ${engine.name}`,
    );
  }
  for (const name of Object.keys(save)) {
    if (SAVE_KEYS.includes(name) || engine.setupKeys.includes(name)) continue;
    const key = quote(name);
    throw new PuzzleError(
      "save-unknown-key",
      { key },
      `the save has the unknown key ${key}; your own data goes in "meta"`,
    );
  }
  requireKey(save, "board");
}

function requireKey(save: Readonly<Record<string, unknown>>, key: string): void {
  if (save[key] == null) throw new PuzzleError("save-missing-key", { key }, `the save has no "${key}"`);
}

/** Checks a time that the caller's clock supplied. */
export function checkElapsed(elapsedMs: unknown): number {
  const schema = v.pipe(v.number(), v.finite(), v.minValue(0));
  return checkField("elapsedMs", elapsedMs, schema, "a number from 0");
}

function checkExtras({
  elapsedMs,
  meta,
}: {
  readonly elapsedMs?: unknown;
  readonly meta?: unknown;
}): SaveExtras {
  return {
    ...(elapsedMs !== undefined && { elapsedMs: checkElapsed(elapsedMs) }),
    ...(meta !== undefined && { meta }),
  };
}
