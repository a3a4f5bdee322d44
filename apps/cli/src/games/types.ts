import type { AnyGame, Puzzle } from "@puzzles/kit";
import type { PuzzleFormats, Session } from "@puzzles/kit/session";
import type { Example, Flags } from "../arguments/flags.js";
import type { SaveFile } from "../play/save-file.js";
import type { Lines } from "../terminal/lines.js";
import type { Style } from "../terminal/style.js";

/** A puzzle, with what the command adds to it. */
export interface TerminalPuzzle<Game extends AnyGame = AnyGame> extends Omit<Puzzle<Game>, "draw"> {
  /** The path of its module, for a user's own puzzle. That has no page in the browser, and takes typed lines. */
  readonly path?: string;
  /** For `--help`, by subcommand; `play` is the puzzle's own. */
  readonly examples: Readonly<Record<string, readonly Example[]>>;
  /** The settings that its readers take, for input that leaves them out. */
  readonly readingSettings: readonly string[];
  /** The formats that hold no move limit, so that dealing for them needs no solver. */
  readonly formatsWithoutLimit?: readonly string[];
  /** The key under which a game has its position. */
  readonly positionKey: "board" | "state";
  /** The position in a state of the puzzle's search problem. */
  positionOf(state: unknown, game: Game): unknown;
  /** Adapts the options of a deal to the moves that `--modes` asks for. */
  withModes?(options: object, modes: string): object;
  /** Gives options that have no seed a random one, where that takes more than adding it. */
  withSeed?(options: object): object;
  loadFormats(): Promise<PuzzleFormats<Game>>;
  draw(game: Game, style: Style): string[];
  /** Gives no view if the player leaves before the game begins. */
  openView(context: PlayContext<Game>): Promise<TerminalView | undefined>;
}

/** What the terminal gives to a game. */
export interface PlayContext<Game extends AnyGame = AnyGame> {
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

/** A game that is played in plain text. */
export interface TerminalView {
  readonly actions: readonly Action[];
  /** How to write a move, in a sentence. */
  readonly moveHelp: string;
  /** Whether play in plain text goes on after a win. */
  readonly goesOnAfterWin?: boolean;
  /** The whole game, as lines of text. */
  describe(style: Style): string[];
  /** What to say of a game that is over, or "". */
  outcome(): string;
  /** Whether a line is a move, even if it is also an action's word. Default: none is. */
  isMove?(text: string): boolean;
  /** The move that a line stands for. Default: the line itself. */
  moveOf?(text: string): string;
}

/** A game that can also take the whole screen, and single keys. */
export interface KeyboardView extends TerminalView {
  /** The whole screen. `legend` has a line for each action, and `message` is for the player. */
  render(style: Style, legend: readonly string[], message: string): string[];
  /** Whether a key is taken for making moves. */
  usesKey(key: string): boolean;
  pressKey(key: string): string;
}
