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
import type { Flags } from "../arguments/flags.js";
import { fileError, isUsersFault, UsageError } from "../exit.js";
import type { AnyGame, AnyPuzzle, History, SaveExtras } from "../games/puzzle.js";
import { printable } from "../terminal/text.js";

/** A game to start from. */
export interface Opening<Game = AnyGame> extends SaveExtras {
  readonly history: History<Game>;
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

async function firstBoard(puzzle: AnyPuzzle, path: string, bytes: Buffer, flags: Flags): Promise<Opening> {
  const note = ({ message }: { message: string }): boolean =>
    process.stderr.write(`note: ${printable(`${path}: ${message}`)}\n`);
  let opening: Opening | undefined;
  for await (const entry of puzzle.read([bytes], flags, note)) {
    if (entry.error) throw entry.error;
    if (opening)
      throw new UsageError(`line ${entry.line}: this is a second board, but only one can be played`);
    opening = { history: puzzle.engine.createHistory(entry.game.setup, entry.moves) };
  }
  return opening!;
}

/** Opens a save, or a single board in any format. */
export async function loadGame(puzzle: AnyPuzzle, path: string, flags: Flags): Promise<Opening> {
  const bytes = await readSmallFile(path);
  const text = bytes.toString();
  try {
    if (!/^\s*\{/.test(text) || !text.includes('"version"'))
      return await firstBoard(puzzle, path, bytes, flags);
    return { ...puzzle.engine.fromSave(text), path };
  } catch (error) {
    throw isUsersFault(error) ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

/** A name in the current folder that no earlier save has. */
export function unusedPath(game: string): string {
  for (let count = 1; ; count++) {
    const path = count === 1 ? `${game}.json` : `${game}-${count}.json`;
    if (!existsSync(path)) return path;
  }
}

/** Writes beside the file and then renames, so that a crash leaves either the old save or the new. */
export function writeSave(path: string, save: object): void {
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
