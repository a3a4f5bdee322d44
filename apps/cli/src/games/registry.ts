import type { TerminalPuzzle } from "./types.js";

/** The built-in games, by the names of their commands. Only the one that is named is loaded. */
export const GAMES: Readonly<Record<string, { summary: string; load(): Promise<TerminalPuzzle> }>> = {
  colorfill: {
    summary: "flood a board with one colour in few moves",
    load: async () => (await import("./colorfill/puzzle.js")).colorfill,
  },
  cogito: {
    summary: "shift rows and columns until they show the objective",
    load: async () => (await import("./cogito/puzzle.js")).cogito,
  },
};

/** Loads a built-in game by its name, or a user's own puzzle by the path of its module. */
export async function loadPuzzle(name: string): Promise<TerminalPuzzle> {
  return GAMES[name]?.load() ?? (await import("./own/puzzle.js")).loadOwnPuzzle(name);
}
