import { detectSave } from "@puzzles/colorfill-core/session";
import type { Puzzle, Session } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { readingOf } from "../batch/input.js";
import { isUsersFault, UsageError } from "../exit.js";
import { readSmallFile } from "../files.js";
import { note } from "../terminal/output.js";

/** A game to start from. */
export interface Opening {
  readonly session: Session;
  /** The save that it came from. A board in another format has none, so it is never written to. */
  readonly path?: string;
}

async function onlyBoard(puzzle: Puzzle, path: string, bytes: Buffer, flags: Flags): Promise<object> {
  const { readBoards } = await puzzle.loadFormats();
  const options = readingOf(flags, (text) => note(`${path}: ${text}`));
  let source: object | undefined;
  for await (const entry of readBoards([bytes], options)) {
    if (entry.error) throw entry.error;
    if (source)
      throw new UsageError(`line ${entry.line}: this is a second board, but only one can be played`);
    const { game, moves } = entry;
    source = moves.length === 0 ? game : { ...puzzle.createSession(game.setup).toSave(), moves };
  }
  return source!;
}

/** Opens a save, or a single board in any format. */
export async function loadGame(puzzle: Puzzle, path: string, flags: Flags): Promise<Opening> {
  const { bytes, text } = await readSmallFile(path);
  try {
    if (detectSave(text)) return { session: puzzle.createSession(text), path };
    return { session: puzzle.createSession(await onlyBoard(puzzle, path, bytes, flags)) };
  } catch (error) {
    throw isUsersFault(error) ? new UsageError(`${path}: ${error.message}`) : error;
  }
}
