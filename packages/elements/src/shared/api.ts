import type { Control } from "./controls.js";

/** An error of a core, as the elements report it. */
export interface ReportedError {
  readonly code: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly message: string;
}

/**
 * What led to a change. The page gave settings or a save: `"open"`. The solver set the par or the allowance:
 * `"fit"`. The rest are the player's, or a call of the button's method: `"new"` for another game or a reopened
 * one, `"move"` for anything played or taken back, and `"choice"` for a hint, or a preference such as Knight Mode.
 */
export type Cause = "open" | "fit" | "new" | "move" | "choice";

/** The events of both games. They bubble, and leave shadow roots. */
export interface PuzzleEventMap<Game, Save> {
  /** A game was dealt, opened or restarted. */
  "puzzle-start": CustomEvent<{ game: Game }>;
  /** A move was played or redone. */
  "puzzle-move": CustomEvent<{ game: Game; move: string }>;
  /** A move ended the game. `game.status` tells how. */
  "puzzle-end": CustomEvent<{ game: Game; moves: readonly string[] }>;
  /** Something worth storing changed: the position, its par, or a choice. */
  "puzzle-change": CustomEvent<{ game: Game; save: Save; cause: Cause }>;
  /** A setting or a save was refused. The game in progress, if any, goes on. */
  "puzzle-error": CustomEvent<{ error: ReportedError }>;
}

/** The properties that both games take. */
export interface PuzzleProperties<Save, Messages, Solver> {
  /** Fixes the board. Default: a random one. */
  seed?: string | number;
  /** A board of your own: its rows, or as an attribute the rows with `/` or spaces between. Default: a dealt one. */
  board?: string | readonly string[];
  /** The game so far. Set a save, or its JSON text, to open it; that wins over settings made at the same time. */
  save?: Save | string;
  /** Replaces any of the texts. Default: English. */
  messages?: Partial<Messages>;
  /**
   * The controls that the player has, as `"undo hint"` or an array. The others have no button and no key, though their
   * methods still work. With `"none"` there is only the board, to be played. Default: all.
   */
  controls?: string | readonly Control[];
  /** Hides the controls and ignores input, so that only your script moves. Default: `false`. */
  readonly: boolean;
  /** How fast animations run. Default: `1`. */
  speed: number;
  /** From the core's `createSolver()`, and yours to close. Default: the element loads its own on first need. */
  solver?: Solver;
}

/** Adds or removes a listener of one of those events. */
type Listen<Events, Options> = <Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => void,
  options?: boolean | Options,
) => void;

/** What both games do. */
export interface PuzzleElement<Game, Save> extends HTMLElement {
  /** The position now, or `undefined` while there is none: the first settings were refused, or wait for the solver. */
  readonly game: Game | undefined;
  /** Resolves once the latest changes are drawn, and a board with a `targetPar` is dealt. */
  readonly updateComplete: Promise<boolean>;
  /** Plays a move, as the core writes it. Throws a `PuzzleError` if it is illegal. */
  play(move: string): void;
  undo(): void;
  redo(): void;
  /** Goes back to the start of this board. Redo brings the moves back, and after another move `reopen` does. */
  restart(): void;
  /** Deals another board like this one. */
  newGame(): void;
  /** Brings back the last game that was replaced, passing over those in which nothing was played. */
  reopen(): void;
  /** Shows a hint and resolves with its move: `null` if there is none, or the position changed meanwhile. */
  hint(): Promise<string | null>;
  addEventListener: Listen<PuzzleEventMap<Game, Save>, AddEventListenerOptions> &
    HTMLElement["addEventListener"];
  removeEventListener: Listen<PuzzleEventMap<Game, Save>, EventListenerOptions> &
    HTMLElement["removeEventListener"];
}
