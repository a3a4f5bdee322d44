import type { Engine } from "../engine.js";
import { PuzzleError } from "../errors.js";
import { checkObject } from "../fields.js";
import { createHistory } from "../history.js";
import { fromSave, type Loaded } from "../save.js";
import type { Fit, PlayedGame, Policy } from "./types.js";

/** A game to start from, and the solver's work that it still needs. */
export interface Opening<G> extends Loaded<G> {
  readonly fit?: Fit<G> | undefined;
}

/** Reads what a session is given: a save or its text, a game, or the options of `deal`. */
export function openingOf<G extends PlayedGame>(
  engine: Engine<G>,
  policy: Pick<Policy<G, never, never>, "deal" | "resume">,
  from: unknown,
): Opening<G> {
  const given = typeof from === "string" ? undefined : checkObject("options", from);
  // A record with moves but no version is refused as a save, so that its moves are not dropped in silence.
  if (!given || "version" in given || "moves" in given) {
    const loaded = fromSave(engine, from);
    return { ...loaded, fit: policy.resume?.(loaded.history) };
  }
  if ("setup" in given) return { history: createHistory(engine, given, []) };
  if (given.targetPar != null) {
    const message =
      "a session shows its board at once, so it takes no targetPar: open the game that deal gives";
    throw new PuzzleError("target-par-needs-deal", {}, message);
  }
  const { game, fit } = policy.deal(given);
  return { history: { game, moves: [], undone: [] }, fit };
}

/**
 * Tells a save, even one whose end is missing, from boards in any other format.
 * For a save it gives the name of its `game`, if it has one.
 */
export function detectSave(text: string): { readonly game: string | undefined } | undefined {
  const record = text.trim();
  if (!record.startsWith("{") || /\n\{/.test(record)) return undefined;
  try {
    const { version, game } = JSON.parse(record);
    return version === undefined ? undefined : { game: typeof game === "string" ? game : undefined };
  } catch {
    return /"version"\s*:/.test(record) ? { game: /"game"\s*:\s*"(\w+)"/.exec(record)?.[1] } : undefined;
  }
}
