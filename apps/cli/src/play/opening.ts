import { detectSave, type Session } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { readingOf, refuseDealing } from "../batch/input.js";
import { isUsersFault, UsageError } from "../exit.js";
import { checkDecoded, readSmallFile } from "../files.js";
import type { TerminalPuzzle } from "../games/types.js";
import { note } from "../terminal/output.js";

/** A game to start from. */
export interface Opening {
  readonly session: Session;
  /** The save that it came from. A board in another format has none, so it is never written to. */
  readonly path?: string;
}

async function onlyBoard(puzzle: TerminalPuzzle, path: string, bytes: Buffer, flags: Flags): Promise<object> {
  const { readBoards } = await puzzle.loadFormats();
  let source: object | undefined;
  for await (const entry of readBoards([bytes], readingOf(puzzle, flags, path))) {
    if (entry.error) throw entry.error;
    if (source)
      throw new UsageError(`line ${entry.line}: this is a second board, but only one can be played`);
    const { game, moves } = entry;
    source = moves.length === 0 ? game : puzzle.createHistory(game.setup, moves);
  }
  return source!;
}

/** Opens a save, or a single board in any format. */
export async function loadGame(puzzle: TerminalPuzzle, path: string, flags: Flags): Promise<Opening> {
  refuseDealing(puzzle, flags, "--resume");
  const { bytes, text } = await readSmallFile(path);
  const isSave = detectSave(text) !== undefined;
  if (isSave) checkDecoded(path, bytes, text);
  if (isSave && Object.keys(flags.settings).length > 0)
    note(`${path} is a save, so it keeps its own settings`);
  try {
    if (isSave) return { session: puzzle.createSession(text), path };
    return { session: puzzle.createSession(await onlyBoard(puzzle, path, bytes, flags)) };
  } catch (error) {
    throw isUsersFault(error) ? new UsageError(`${path}: ${error.message}`) : error;
  }
}
