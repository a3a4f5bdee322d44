import type { PlayedGame, Puzzle } from "@puzzles/kit/session";
import type { Option } from "commander";
import type { Example } from "../arguments/help.js";
import type { Seat, Table } from "../play/table.js";
import type { Style } from "../terminal/style.js";

/** A core's descriptor, with what the terminal adds to it. */
export interface TerminalPuzzle<Game extends PlayedGame = PlayedGame> extends Puzzle<Game> {
  draw(game: Game, style: Style): string[];
  /** The rows of a state of the game's search problem. */
  boardOf(state: unknown, game: Game): readonly string[];
  /** Gives no table if the player leaves before the game begins. */
  openTable(seat: Seat<Game>): Promise<Table | undefined>;
}

/** What the command knows of a game without loading its core, which would slow every start. */
export interface Listing {
  readonly summary: string;
  /** By subcommand; `play` is the game's own. */
  readonly examples: Readonly<Record<string, readonly Example[]>>;
  /** The game's own options, for each part of the work. */
  options(): Readonly<Record<"dealing" | "reading" | "solving", Option[]>>;
  /** The flag that takes rows, a file of them, or one of these names. */
  readonly rows: { readonly flag: "shape" | "goal"; readonly names: readonly string[] };
  load(): Promise<TerminalPuzzle>;
}
