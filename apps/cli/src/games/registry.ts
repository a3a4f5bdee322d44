import type { AnyGame } from "@puzzles/kit";
import type { View } from "../play/view.js";
import type { TerminalPuzzle } from "./puzzle.js";

interface BuiltInGame {
  readonly summary: string;
  load(): Promise<{ puzzle: TerminalPuzzle }>;
  loadView(): Promise<{ GameView: typeof View<AnyGame> }>;
}

/** The built-in games, by the names of their commands. Only the one that is named is loaded. */
export const GAMES: Readonly<Record<string, BuiltInGame>> = {
  colorfill: {
    summary: "flood a board with one colour in few moves",
    load: () => import("./colorfill/puzzle.js"),
    loadView: () => import("./colorfill/view.js"),
  },
  cogito: {
    summary: "shift rows and columns until they show the objective",
    load: () => import("./cogito/puzzle.js"),
    loadView: () => import("./cogito/view.js"),
  },
};

/** Loads a built-in game by its name, or a user's own puzzle by the path of its module. */
export async function loadPuzzle(name: string): Promise<TerminalPuzzle> {
  const game = GAMES[name];
  return game ? (await game.load()).puzzle : (await import("./own.js")).loadOwnPuzzle(name);
}
