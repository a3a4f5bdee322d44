import { detectSave } from "@puzzles/kit/session";
import { GAMES, type GameName, isGameName } from "./registry.js";

export type Entry = { game: GameName; label: string; save: string } | { error: string };

export interface Reading {
  entries: Entry[];
  notes: string[];
}

export const MAX_BYTES: number = 2 ** 20;

/** Reads pasted text or a file: boards in any of the cores' formats, or a save, which opens in its own game. */
export async function readGames(page: GameName, input: string | Uint8Array, rule: number): Promise<Reading> {
  const text = typeof input === "string" ? input : new TextDecoder().decode(input);
  const found = detectSave(text);
  const game = isGameName(found?.game) ? found.game : page;
  const { puzzle } = (await GAMES[game].load()).game;
  const entryOf = (label: string, place: string, save: string): Entry => {
    try {
      puzzle.createSession(save);
      return { game, label, save: JSON.stringify(JSON.parse(save)) };
    } catch (error) {
      return { error: place + (error as Error).message };
    }
  };
  if (found) return { entries: [entryOf("the save", "", text.trim())], notes: [] };
  const notes: string[] = [];
  const onNote = ({ message }: { message: string }): unknown => notes.push(message);
  const entries = (await puzzle.loadFormats()).parseBoards(input, { rule, onNote }).map((entry): Entry => {
    if (entry.error) return { error: entry.error.message };
    const { game, moves, line } = entry;
    const start = puzzle.createSession(puzzle.replay(game.setup, [])).toSave({ elapsedMs: undefined });
    return entryOf(`the board at line ${line}`, `line ${line}: `, JSON.stringify({ ...start, moves }));
  });
  return { entries, notes };
}
