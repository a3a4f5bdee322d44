import { accessSync, constants, copyFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { dirname, format, parse } from "node:path";
import { isDeepStrictEqual } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { fileError, UsageError } from "../exit.js";

/** `path` itself if no file has that name, or else the first free one with a number. */
function unusedPath(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? path : format({ dir, name: `${name}-${count}`, ext });
    if (!existsSync(candidate)) return candidate;
  }
}

/** A save as its moves, played or undone, and all else but its time. */
function partsOf(json: string): [line: string[], rest: object] {
  const { moves, undone = [], elapsedMs: _, ...rest } = JSON.parse(json);
  return [[...moves, ...undone], rest];
}

/** Whether a save holds all that the file does: the file is empty, or the same game at an earlier move. */
function supersedes(json: string, path: string): boolean {
  const { size } = statSync(path);
  if (size === 0) return true;
  // An earlier state is hardly longer, so a large file need not be read.
  if (size > 2 * Buffer.byteLength(json)) return false;
  try {
    const [[line, rest], [earlier, earlierRest]] = [partsOf(json), partsOf(readFileSync(path, "utf8"))];
    return isDeepStrictEqual([line.slice(0, earlier.length), rest], [earlier, earlierRest]);
  } catch {
    return false;
  }
}

function keepCopy(path: string): string {
  const { dir, name, ext } = parse(path);
  const copy = unusedPath(format({ dir, name: `${name}.old`, ext }));
  copyFileSync(path, copy, constants.COPYFILE_EXCL);
  return copy;
}

/** Throws unless a save can be written there. */
export function checkWritable(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
      throw new UsageError(`cannot write ${path}: it is not a regular file`);
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Where a game is saved: the file that was named last, or else a new one. */
export class SaveFile {
  constructor(
    private readonly game: string,
    private path: string | undefined,
  ) {}

  /** Replaces the file in one step, keeps a copy of what that would lose, and returns what to tell the player. */
  write(save: object, path: string = this.path ?? unusedPath(`${this.game}.json`)): string {
    checkWritable(path);
    const json = `${JSON.stringify(save)}\n`;
    try {
      const copy = existsSync(path) && !supersedes(json, path) ? keepCopy(path) : undefined;
      writeFileAtomic.sync(path, json);
      this.path = path;
      return `Saved to ${path}; go on with --resume.${copy ? ` What it held is kept as ${copy}.` : ""}`;
    } catch (error) {
      throw fileError("write", path, error);
    }
  }
}
