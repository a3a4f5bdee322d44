import type { PlayedGame, Session } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { isUsersFault } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import type { Lines } from "../terminal/lines.js";
import type { Style } from "../terminal/style.js";
import { printable, sentence } from "../terminal/text.js";
import type { SaveFile } from "./save-file.js";

/** What the terminal brings to a game. */
export interface Seat<Game extends PlayedGame = PlayedGame> {
  readonly puzzle: TerminalPuzzle<Game>;
  readonly session: Session<Game>;
  readonly flags: Flags;
  readonly file: SaveFile;
  /** The player's lines, or undefined where the terminal takes single keys. */
  readonly lines: Lines | undefined;
}

/** Something that a player can do besides moving. */
export interface Action {
  /** What is typed for it in plain text; the first is its name. */
  readonly words: readonly string[];
  /** Its keys. The first that the game does not need for a move is the one shown. */
  readonly keys: readonly string[];
  /** Whether it is listed just now. Default: always. */
  isOffered?(): boolean;
  run(argument: string | undefined): string | Promise<string>;
}

/** What a game brings to play in the terminal. */
export interface Table {
  readonly actions: readonly Action[];
  /** How to write a move, in a sentence. */
  readonly moveHelp: string;
  /** The whole game, as plain text. */
  describe(style: Style): string[];
  /** The whole screen. `legend` has a line for each action, and `message` is for the player. */
  render(style: Style, legend: readonly string[], message: string): string[];
  /** What to say of a game that is over, or "". */
  outcome(): string;
  /** Whether a game that is won ends plain-text play. */
  readonly endsOnWin: boolean;
  /** Whether a key is taken for making moves. */
  usesKey(key: string): boolean;
  pressKey(key: string): string;
  /** Whether a single character is a whole move. */
  isMove(text: string): boolean;
  playText(move: string): string;
}

/** Runs a step of play. A refusal becomes its message, and leaves the game as it was. */
export async function attempt(step: () => string | Promise<string>): Promise<string> {
  try {
    return printable(await step());
  } catch (error) {
    if (!isUsersFault(error)) throw error;
    return printable(sentence(error.message));
  }
}
