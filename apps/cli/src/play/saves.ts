import {
  createReadStream,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { limits } from "@puzzles/colorfill-core";
import { detectSave } from "@puzzles/colorfill-core/session";
import type { Puzzle, Session } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { readingOf } from "../batch/input.js";
import { fileError, isUsersFault, UsageError } from "../exit.js";
import { printable } from "../terminal/text.js";

/** A game to start from. */
export interface Opening {
  readonly session: Session;
  /** The save that it came from. A board in another format has none, so it is never overwritten. */
  readonly path?: string;
}

async function readSmallFile(path: string): Promise<Buffer> {
  let bytes: Buffer;
  try {
    bytes = Buffer.concat(await createReadStream(path, { end: limits.recordBytes }).toArray());
  } catch (error) {
    throw fileError("read", path, error);
  }
  if (bytes.length <= limits.recordBytes) return bytes;
  throw new UsageError(`${path}: a save is over the limit of 1 MB`);
}

async function onlyBoard(puzzle: Puzzle, path: string, bytes: Buffer, flags: Flags): Promise<object> {
  const options = readingOf(flags, (text) =>
    process.stderr.write(`note: ${printable(`${path}: ${text}`)}\n`),
  );
  const [entry, second] = (await puzzle.loadFormats()).parseBoards(bytes, options);
  if (entry?.error || second?.error) throw entry?.error ?? second?.error;
  if (second) throw new UsageError(`line ${second.line}: this is a second board, but only one can be played`);
  const { game, setup, moves } = entry!;
  return moves.length === 0 ? game : { ...puzzle.createSession(setup).toSave(), moves };
}

/** Opens a save, or a single board in any format. */
export async function loadGame(puzzle: Puzzle, path: string, flags: Flags): Promise<Opening> {
  const bytes = await readSmallFile(path);
  const text = bytes.toString();
  try {
    if (detectSave(text)) return { session: puzzle.createSession(text), path };
    return { session: puzzle.createSession(await onlyBoard(puzzle, path, bytes, flags)) };
  } catch (error) {
    throw isUsersFault(error) ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

/** A name in the current folder that no earlier save has. */
function unusedPath(game: string): string {
  for (let count = 1; ; count++) {
    const path = count === 1 ? `${game}.json` : `${game}-${count}.json`;
    if (!existsSync(path)) return path;
  }
}

/** Writes beside the file and then renames, so that a crash leaves either the old save or the new. */
function writeSave(path: string, save: object): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  if (existsSync(target) && !statSync(target).isFile())
    throw new UsageError(`cannot write ${path}: it is not a regular file`);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, `${JSON.stringify(save)}\n`, { flush: true });
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw fileError("write", path, error);
  }
}

/** Where a game is saved: the file that was named last, or else a new one. */
export class SaveFile {
  constructor(
    private readonly game: string,
    private path: string | undefined,
  ) {}

  /** Returns what to tell the player. */
  write(save: object, path: string = this.path ?? unusedPath(this.game)): string {
    writeSave(path, save);
    this.path = path;
    return `Saved to ${path}; go on with --resume.`;
  }
}
