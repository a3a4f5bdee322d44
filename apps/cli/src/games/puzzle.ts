// What the command knows of a puzzle, and how it deals one from the flags.
import type { AnyGame, Puzzle } from "@puzzles/kit";
import type { PuzzleFormats } from "@puzzles/kit/session";
import { limitSettingsOf, seriesSeed } from "@puzzles/kit/settings";
import type { Flags } from "../arguments/flags.js";

export type Options = Readonly<Record<string, unknown>>;

/** A puzzle, with what the command adds to it. */
export interface TerminalPuzzle<Game extends AnyGame = AnyGame> extends Puzzle<Game> {
  /** The path of its module, for a user's own puzzle. That has no page in the browser, and takes typed lines. */
  readonly path?: string;
  /** For `--help`: some flags, and the board that they deal. */
  readonly examples: Readonly<Record<string, string>>;
  /** The settings that its readers take, for input that leaves them out. */
  readonly readingSettings: readonly string[];
  /** The formats that hold no move limit, so that dealing for them needs no solver. */
  readonly formatsWithoutLimit?: readonly string[];
  /** The key under which a game has its position. */
  readonly positionKey: "board" | "state";
  /** The position in a state of the puzzle's search problem. */
  positionOf(state: unknown, game: Game): unknown;
  /** Adapts the options of a deal to the moves that `--modes` asks for. */
  withModes?(options: Options, modes: string): Options;
  /** Gives options that have no seed a random one, where that takes more than adding it. */
  withSeed?(options: object): object;
  loadFormats(): Promise<PuzzleFormats<Game>>;
  draw(game: Game): string[];
}

/** The options that deal one board of the series that the flags describe. */
export function dealingOf(puzzle: TerminalPuzzle, flags: Flags, index: number = 0): Options {
  // The seed is kept apart, since `readSettings` would take an empty one for none.
  const { seed, ...settings } = flags.settings;
  const options = { ...puzzle.readSettings(settings), seed: seed && seriesSeed(seed, index) };
  const { modes } = flags.solverSettings;
  return modes && puzzle.withModes ? puzzle.withModes(options, modes) : options;
}

export function hasLimitFlag(puzzle: TerminalPuzzle, { settings }: Flags): boolean {
  return limitSettingsOf(puzzle.settings).some((name) => name in settings);
}

/** What a session can open. It shows its board at once, so one with a target par is dealt beforehand. */
export async function sourceOf(puzzle: TerminalPuzzle, options: Options): Promise<object> {
  return options.targetPar === undefined ? options : puzzle.dealFitted(options);
}

/** Deals a board without waiting for the solver to find its move limit. */
export async function dealUnfitted(puzzle: TerminalPuzzle, options: Options): Promise<AnyGame> {
  return puzzle.createSession(await sourceOf(puzzle, options)).getSnapshot().game;
}
