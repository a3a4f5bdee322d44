import * as v from "valibot";
import { checkField, OBJECT, type Options, pick, wholeNumber } from "./fields.js";
import { checkOptions, type Expectation } from "./settings/check.js";
import { limitSettingsOf, type Settings } from "./settings/table.js";

/** How often the player used each kind of help in one game. */
export interface Help {
  /** A hint counts once for each position at which it was given. */
  readonly hints: number;
  readonly undos: number;
  readonly restarts: number;
}

/** What a save can hold beside the game. A session fills these in by itself. By default none is stored. */
export interface SaveExtras {
  /** The time played so far, by the caller's clock. */
  readonly elapsedMs?: number;
  /** Any JSON value of the caller's. */
  readonly meta?: unknown;
  readonly help?: Help;
  /** Hashes of the positions at which a hint was given, so that none counts twice. */
  readonly hinted?: readonly number[];
  /** The moves and the time that a restart took back, for as long as redo can bring them back. */
  readonly restarted?: { readonly moveCount: number; readonly elapsedMs: number };
  /** The settings that ask for a move limit which the solver had not yet worked out. */
  readonly pending?: Options;
  /** Set this on a save from someone else, so that a win with its moves counts as helped. */
  readonly shared?: boolean;
}

const TIME: v.GenericSchema<number> = v.pipe(v.number(), v.finite(), v.minValue(0));
const COUNT: v.GenericSchema<number> = wholeNumber(0);

const EXTRAS: Readonly<Record<keyof SaveExtras, Expectation>> = {
  elapsedMs: [TIME, "a number from 0"],
  meta: [v.custom(isStorable), "a JSON value"],
  help: [
    v.strictObject({ hints: COUNT, undos: COUNT, restarts: COUNT }),
    "the counts of hints, undos and restarts",
  ],
  hinted: [v.array(v.number()), "a list of numbers"],
  restarted: [
    v.strictObject({ moveCount: wholeNumber(1), elapsedMs: TIME }),
    "the moveCount and elapsedMs before a restart",
  ],
  pending: [OBJECT, "an object"],
  shared: [v.boolean(), "true or false"],
};

/** The keys of {@link SaveExtras}. */
export const SAVE_EXTRAS: readonly string[] = Object.keys(EXTRAS);

/** Picks the extras out of a save or a caller's options, and checks them. `settings` are the puzzle's. */
export function checkExtras(given: object, settings: Settings): SaveExtras {
  const extras = pick(given, SAVE_EXTRAS);
  for (const [name, value] of Object.entries(extras))
    checkField(name, value, ...EXTRAS[name as keyof SaveExtras]);
  if (extras.pending) checkOptions(extras.pending, pick(settings, limitSettingsOf(settings)) as Settings);
  return extras;
}

/** Checks a time that the caller's clock supplied. */
export function checkElapsed(elapsedMs: unknown): number {
  return checkField("elapsedMs", elapsedMs, ...EXTRAS.elapsedMs) as number;
}

/** A `meta` must not keep the game from being saved, nor be something of which a save would keep nothing. */
function isStorable(value: unknown): boolean {
  try {
    return JSON.stringify(value) !== undefined && typeof Object(value).then !== "function";
  } catch {
    return false;
  }
}
