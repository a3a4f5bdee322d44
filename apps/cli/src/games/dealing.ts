import type { AnyGame } from "@puzzles/kit";
import { conflictsOf, seriesSeed } from "@puzzles/kit/settings";
import type { Flags } from "../arguments/flags.js";
import type { TerminalPuzzle } from "./types.js";

type Options = { readonly targetPar?: unknown; readonly [name: string]: unknown };

/** The options that deal one board of the series that the flags describe. */
export function dealingOf(puzzle: TerminalPuzzle, flags: Flags, index: number = 0): Options {
  // The seed is kept apart, since `readSettings` would take an empty one for none.
  const { seed, ...settings } = flags.settings;
  const options = { ...puzzle.readSettings(settings), seed: seed && seriesSeed(seed, index) };
  const { modes } = flags.solverSettings;
  return { ...(modes && puzzle.withModes ? puzzle.withModes(options, modes) : options) };
}

/** The names of the settings that decide the move limit. */
export function limitSettings({ settings }: TerminalPuzzle): string[] {
  return ["allowance", ...conflictsOf(settings, "allowance")];
}

export function hasLimitFlag(puzzle: TerminalPuzzle, { settings }: Flags): boolean {
  return limitSettings(puzzle).some((name) => name in settings);
}

/** What a session can open. It shows its board at once, so one with a target par is dealt beforehand. */
export async function sourceOf(puzzle: TerminalPuzzle, options: Options): Promise<object> {
  return options.targetPar === undefined ? options : puzzle.dealFitted(options);
}

/** Deals a board without waiting for the solver to find its move limit. */
export async function dealUnfitted(puzzle: TerminalPuzzle, options: Options): Promise<AnyGame> {
  return puzzle.createSession(await sourceOf(puzzle, options)).getSnapshot().game;
}
