import * as v from "valibot";
import { PuzzleError } from "./errors.js";
import { checkField, checkObject, type Options, pick, wholeNumber } from "./fields.js";
import { type History, historyOf } from "./history.js";
import { checkMoves } from "./moves.js";
import { quote } from "./quote.js";
import { type AnyGame, normalizeMove, playAll, type Rules } from "./rules.js";
import { checkExtras, SAVE_EXTRAS, type SaveExtras } from "./save-extras.js";
import { checkKnown } from "./settings/check.js";
import { checkStart, setupOfSave } from "./setup.js";

/** The longest record or save, in characters of its JSON text. */
export const MAX_RECORD_BYTES: number = 2 ** 20;

/** The format that is written. Each version only added keys and values, so one reader opens them all. */
export const VERSION: number = 3;

/** A game's setup and moves, ready for `JSON.stringify`. */
export type Save<Setup> = Setup &
  SaveExtras & {
    /** The format's version. Every later release opens it. */
    readonly version: number;
    /** The name of the puzzle. */
    readonly game: string;
    readonly moves: readonly string[];
    /** The moves that can be redone, next first. */
    readonly undone?: readonly string[];
  };

/** What a save held. */
export interface Loaded<G> extends SaveExtras {
  readonly history: History<G>;
}

/** Writes a save, and refuses one that would be too large to open. */
export function toSave<G extends AnyGame>(
  rules: Rules<G>,
  { game, moves, undone }: History<G>,
  extras: SaveExtras,
): Save<G["setup"]> {
  checkKnown(checkObject("options", extras), [...SAVE_EXTRAS, "history"]);
  const save = {
    version: VERSION,
    game: rules.name,
    ...game.setup,
    moves,
    ...(undone.length > 0 && { undone }),
    ...checkExtras(extras, rules.settings),
  };
  checkSize(JSON.stringify(save));
  return save;
}

/** Checks a save, given as text or already parsed, and replays it. */
export function readSave<G extends AnyGame>(
  rules: Rules<G>,
  input: unknown,
): { loaded: Loaded<G>; version: number } {
  const save = checkObject("save", typeof input === "string" ? parse(input) : input);
  const version = checkEnvelope(rules, save);
  const moves = checkMoves("moves", save.moves ?? []);
  const undone = checkMoves("undone", save.undone ?? []);
  const first = rules.start(checkStart(rules, pick(save, rules.setupKeys)));
  const played = historyOf(rules, first, moves);
  if (undone.length > 0) playAll(rules, first, [...moves, ...undone]);
  const history = { ...played, undone: undone.map((move: string): string => normalizeMove(rules, move)) };
  return { loaded: { history, ...checkExtras(save, rules.settings) }, version };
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

/** Checks which puzzle and which format a save is of, and gives the format's version. */
function checkEnvelope<G extends AnyGame>(rules: Rules<G>, save: Options): number {
  requireKey(save, "version");
  const version = checkField("version", save.version, wholeNumber(1), "a whole number from 1");
  if (version > VERSION) {
    const message = `the save has format version ${version}, from a newer release; this one reads up to ${VERSION}`;
    throw new PuzzleError("save-too-new", { version, supported: VERSION }, message);
  }
  for (const name of Object.keys(setupOfSave(rules, save))) {
    if (rules.setupKeys.includes(name)) continue;
    const key = quote(name);
    const message = `the save has the unknown key ${key}; your own data goes in "meta"`;
    throw new PuzzleError("save-unknown-key", { key }, message);
  }
  requireKey(save, rules.requiredKeys[0]);
  return version;
}

function requireKey(save: Options, key: string): void {
  if (save[key] === undefined) throw new PuzzleError("save-missing-key", { key }, `the save has no "${key}"`);
}

/**
 * Tells a save, even one whose end is missing, from boards in any other format.
 * For a save it gives the name of its `game`, if it has one.
 */
export function detectSave(text: string): { readonly game: string | undefined } | undefined {
  const record = checkField("text", text, v.string(), "a text").trim();
  if (!record.startsWith("{") || /\n\{/.test(record)) return undefined;
  try {
    const { version, game } = JSON.parse(record);
    return version === undefined ? undefined : { game: typeof game === "string" ? game : undefined };
  } catch {
    return /"version"\s*:/.test(record) ? { game: /"game"\s*:\s*"([^"]+)"/.exec(record)?.[1] } : undefined;
  }
}
